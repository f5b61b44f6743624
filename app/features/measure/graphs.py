"""The stack of plots: choosing their curves, and drawing them on one time axis. They follow the timeline."""

from collections.abc import Callable, Iterable
from string import ascii_uppercase

import numpy as np
from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui, implot

from app.features.measure.chart import Axis, chart, colour_of_series, pressed_at, sign_of
from app.features.measure.plot import TIME, Plot, Reading, Series
from app.features.measure.reading import choose_tool, read, show_results
from app.model.run import Run
from app.render import palette
from app.ui import widgets
from app.ui.formulas import in_tex
from app.ui.mathematics import formula
from physics.analysis.history import History
from physics.analysis.quantities import QUANTITIES, Probe
from physics.api.view import View
from physics.core.durations import clock_for
from physics.scene.bench import MOST_CURVES, MOST_PLOTS

_LEAST_HEIGHT = 9.5  # ems


def _pick(label: str, view: View, name: str | None) -> Probe | None:
    """A menu of the quantities of the selected body, of its joints, and of the system."""
    if widgets.button(label):
        imgui.open_popup(label)
    if not imgui.begin_popup(label):
        return None
    owners, chosen = [("system", "")], None
    if name:
        owners = [("body", name), *(("joint", joint) for joint in view.joints_of(name)[:6]), *owners]
    imgui.begin_child(
        "quantities", (20 * imgui.get_font_size(), 20 * imgui.get_font_size()), imgui.ChildFlags_.nav_flattened
    )
    if not name:
        widgets.note("Select a body for its quantities.")
    for group, (owner, subject) in enumerate(owners):
        widgets.coloured(subject or "The whole system", palette.SKY_BLUE)
        for i, (quantity, entry) in enumerate(QUANTITIES.items()):
            if entry.owner == owner and widgets.row(str(Probe(quantity)), False, 1000 * group + i):
                chosen = Probe(quantity, subject)
                imgui.close_current_popup()
        for i, force in enumerate(view.arrows_of(view.number_of(subject)) if owner == "body" else ()):
            for part, quantity in enumerate(("force", "force x", "force y", "force z")):
                if widgets.row(str(probe := Probe(quantity, subject, force.label)), False, -1 - 4 * i - part):
                    chosen = probe
                    imgui.close_current_popup()
    imgui.end_child()
    imgui.end_popup()
    return chosen


def _y_title(plot: Plot, height: float) -> str:
    """The quantity, if there is one and it fits; or else the units."""
    title, alone = str(Probe(plot.curves[0].quantity)), len({curve.quantity for curve in plot.curves}) == 1
    fits = imgui.calc_text_size(title).x < height - 3 * imgui.get_font_size()
    return title if alone and fits else ", ".join(sorted({curve.unit for curve in plot.curves}))


class Graphs:
    def __init__(self, plots: Iterable[Plot] = ()) -> None:
        self.plots = list(plots) or [Plot()]
        self._keys = 0.0  # the height of all but the charts, as last drawn

    def add(self, curve: Probe) -> None:
        """To the last plot, or to a new one below it if that has another unit or no room."""
        last = self.plots[-1]
        fits = len(last.curves) < MOST_CURVES and all(each.unit == curve.unit for each in last.curves)
        if not fits and len(self.plots) < MOST_PLOTS:
            self.plots.append(Plot(curves=[curve]))
        elif curve not in last.curves:
            last.curves = [*last.curves[: MOST_CURVES - 1], curve]

    def _axis(self, plot: Plot, run: Run, series: list[list[Series]]) -> Axis:
        if not plot.timed:
            return Axis(plot.x.quantity, plot.x.unit)
        clock = clock_for(time_step := run.world.settings.time_step)
        ends = [each.xs[[0, -1]] for other, own in zip(self.plots, series) if other.timed for each in own]
        first, last = (np.nanmin(ends), np.nanmax(ends)) if ends else (0.0, 0.0)
        room = 0.02 * (last - first) or time_step
        return Axis("time", clock.name, clock.seconds, (first - room, last + room))

    def _key(self, plot: Plot, series: list[Series]) -> None:
        choose_tool(plot.reading)
        for each in (each for each in series if each.style == "run"):
            text = f"{sign_of(each)} {each.name}: {each.present:.5g} {each.unit}"
            widgets.beside(text, 2.5)
            if imgui.small_button(f"{icons.ICON_FA_XMARK}##{each.curve}"):
                plot.measured = plot.measured if each.curve else None
                del plot.curves[each.curve]
            imgui.same_line()
            widgets.wrapped(text, colour_of_series(each))
        for each in {each.name: each for each in series if each.style in ("ghost", "measured")}.values():
            widgets.beside(text := f"{sign_of(each)} {each.name}")
            widgets.wrapped(text, colour_of_series(each))
        if plot.formula is not None:
            formula(f"× {in_tex(plot.law)}")

    def _plot(self, plot: Plot, series: list[Series], axis: Axis, height: float, named: bool) -> float | None:
        """Returns the time that is pointed at."""
        pointed, results, span = None, [], plot.reading.span
        with chart(series, axis, _y_title(plot, height), height, named) as shown:
            if shown and plot.reading.tool != "none":
                results = read(plot.reading, series, axis)
            elif shown and plot.timed:
                pointed = pressed_at(axis)
        self._key(plot, series)
        show_results(plot.reading, results, axis)
        for other in self.plots if plot.reading.span != span else ():
            if other.x == plot.x:
                other.reading.span = plot.reading.span
        return pointed

    def buttons(self, run: Run, selected: str | None, export: Callable[[dict[str, list[float]]], None]) -> None:
        if added := _pick("Add a curve", run.view, selected):
            self.add(added)
        imgui.same_line()
        if against := _pick("Against…", run.view, selected):
            plot = self.plots[-1]
            plot.x, plot.formula, plot.measured, plot.reading = against, None, None, Reading()
        imgui.same_line()
        if widgets.button("Save CSV", "Every frame of these curves, for a spreadsheet") and self.plots[0].curves:
            every = Plot(TIME, [probe for each in self.plots for probe in (each.x, *each.curves)])
            export({str(probe): values.tolist() for probe, values in every.columns(run.history).items()})

    def draw(self, run: Run, earlier: list[tuple[str, History]], room: float) -> int | None:
        """In about that height, if each chart can be read in its share. Returns a frame that the user points at."""
        self.plots = [plot for plot in self.plots if plot.curves] or self.plots[-1:]
        pointed, series = None, [plot.series(run, earlier) if plot.curves else [] for plot in self.plots]
        top, em, drawn = imgui.get_cursor_pos_y(), imgui.get_font_size(), 0.0
        height = round(max((room - self._keys) / len(self.plots), _LEAST_HEIGHT * em))
        aligned = implot.begin_aligned_plots("stack")
        for i, (plot, own) in enumerate(zip(self.plots, series)):
            if own:
                imgui.push_id(i)
                shared = self.plots[i + 1 :] and self.plots[i + 1].x == plot.x
                if (time := self._plot(plot, own, self._axis(plot, run, series), height, not shared)) is not None:
                    pointed = run.view.calendar.step_at(max(time, 0.0))
                imgui.pop_id()
                drawn += height
        if aligned:
            implot.end_aligned_plots()
        if earlier and drawn:
            widgets.note(
                "Earlier:  " + ";   ".join(f"{tag}: {name}" for tag, (name, _) in zip(ascii_uppercase, earlier))
            )
        needed = imgui.get_cursor_pos_y() - top - drawn  # a line that comes and goes must not shake the charts
        self._keys = needed if needed > self._keys or needed < self._keys - 2.5 * em else self._keys
        return pointed
