"""The stack of plots: choosing their curves, and drawing them on one time axis. They follow the timeline."""

from collections.abc import Callable, Iterable

import numpy as np
from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui, implot

from app.features.measure.chart import Axis, chart, colour_of_series, pressed_at, sign_of
from app.features.measure.plot import TIME, Plot, Series
from app.model.run import Run
from app.render import palette
from app.ui import widgets
from physics.analysis.quantities import QUANTITIES, Probe
from physics.api.view import View
from physics.core.durations import clock_for
from physics.scene.bench import MOST_CURVES, MOST_PLOTS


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


def _y_title(plot: Plot) -> str:
    units = ", ".join(sorted({curve.unit for curve in plot.curves}))
    return str(Probe(plot.curves[0].quantity)) if len({curve.quantity for curve in plot.curves}) == 1 else units


class Graphs:
    def __init__(self, plots: Iterable[Plot] = ()) -> None:
        self.plots = list(plots) or [Plot()]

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
        for each in (each for each in series if each.style == "run"):
            if imgui.small_button(f"{icons.ICON_FA_XMARK}##{each.curve}"):
                del plot.curves[each.curve]
            imgui.same_line()
            widgets.wrapped(f"{sign_of(each)} {each.name}: {each.ys[each.now]:.5g} {each.unit}", colour_of_series(each))
        for each in {each.name: each for each in series if each.style != "run"}.values():
            widgets.wrapped(f"{sign_of(each)} {each.name}", colour_of_series(each))

    def _buttons(self, run: Run, selected: str | None, export: Callable[[dict[str, list[float]]], None]) -> None:
        plot = self.plots[-1]
        if added := _pick("Add a curve", run.view, selected):
            self.add(added)
        imgui.same_line()
        if against := _pick("Against…", run.view, selected):
            plot.x, plot.formula = against, None
        imgui.same_line()
        if widgets.button("Save CSV", "Every frame of these curves, for a spreadsheet") and self.plots[0].curves:
            every = Plot(TIME, [probe for each in self.plots for probe in (each.x, *each.curves)])
            export({str(probe): values.tolist() for probe, values in every.columns(run.history).items()})

    def draw(self, run: Run, selected: str | None, export: Callable[[dict[str, list[float]]], None]) -> int | None:
        """Returns the frame that the user points at in a chart, to rewind to."""
        self.plots = [plot for plot in self.plots[:-1] if plot.curves] + self.plots[-1:]
        pointed, series = None, [plot.series(run) if plot.curves else [] for plot in self.plots]
        aligned = implot.begin_aligned_plots("stack")
        for i, (plot, own) in enumerate(zip(self.plots, series)):
            if own:
                imgui.push_id(i)
                axis, height = self._axis(plot, run, series), (13 if len(series) == 1 else 12) * imgui.get_font_size()
                with chart(own, axis, _y_title(plot), height) as shown:
                    if shown and plot.timed and (time := pressed_at(axis)) is not None:
                        pointed = run.view.calendar.step_at(max(time, 0.0))
                self._key(plot, own)
                imgui.pop_id()
        if aligned:
            implot.end_aligned_plots()
        self._buttons(run, selected, export)
        return pointed
