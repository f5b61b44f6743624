"""Any quantity against time or another quantity. It follows the timeline, and shows a lesson's formula."""

from collections.abc import Callable

import numpy as np
from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui, implot

from app.model.run import Run
from app.render import palette
from app.ui import theme, widgets
from physics.analysis.quantities import QUANTITIES, Probe
from physics.api.view import View
from physics.core.durations import TimeUnit, clock_for
from physics.core.ndarrays import Floats

_COLOURS = (palette.SKY_BLUE, palette.ORANGE, palette.GREEN, palette.PURPLE)
_MARKERS = (
    (implot.Marker_.circle, icons.ICON_FA_CIRCLE),
    (implot.Marker_.square, icons.ICON_FA_SQUARE),
    (implot.Marker_.diamond, icons.ICON_FA_DIAMOND),
    (implot.Marker_.up, icons.ICON_FA_CARET_UP),
)
_MOST_POINTS = 4000
TIME = Probe("time")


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
        "quantities", (15 * imgui.get_font_size(), 20 * imgui.get_font_size()), imgui.ChildFlags_.nav_flattened
    )
    if not name:
        widgets.note("Select a body for its quantities.")
    for group, (owner, subject) in enumerate(owners):
        widgets.coloured(subject or "The whole system", palette.SKY_BLUE)
        for i, (quantity, entry) in enumerate(QUANTITIES.items()):
            if entry.owner == owner and widgets.row(str(Probe(quantity)), False, 1000 * group + i):
                chosen = Probe(quantity, subject)
                imgui.close_current_popup()
    imgui.end_child()
    imgui.end_popup()
    return chosen


class Plot:
    def __init__(self) -> None:
        self.x = TIME
        self.curves: list[Probe] = []
        self.formula: tuple[Floats, Floats] | None = None  # points to draw over the curves

    def columns(self, run: Run) -> dict[Probe, Floats]:
        """Time, the x quantity and each curve, over the frames that all of them have."""
        series = {probe: run.history.series(probe)[1] for probe in (TIME, self.x, *self.curves)}
        shared = min(map(len, series.values()))
        return {probe: values[-shared:] for probe, values in series.items()}

    def _chart(self, columns: dict[Probe, Floats], now: int, clock: TimeUnit) -> float | None:
        """Returns the time that is pointed at."""
        pointed, timed = None, self.x == TIME
        x_label, x_unit = (f"time ({clock.name})", clock.seconds) if timed else (str(Probe(self.x.quantity)), 1.0)
        stride, fit = 1 + len(columns[TIME]) // _MOST_POINTS, implot.AxisFlags_.auto_fit
        implot.push_style_var(implot.StyleVar_.fit_padding, (0.04, 0.15))
        if implot.begin_plot(
            "##plot", (-1, 13 * imgui.get_font_size()), implot.Flags_.no_legend | implot.Flags_.no_menus
        ):
            units = {QUANTITIES[curve.quantity].unit for curve in self.curves}
            implot.setup_axes(x_label, ", ".join(sorted(units)), fit, fit)
            for i, curve in enumerate(self.curves):
                xs, ys, colour = columns[self.x] / x_unit, columns[curve], (*theme.legible(_COLOURS[i]), 1)
                implot.plot_line(
                    f"{i}", xs[::stride].copy(), ys[::stride].copy(), implot.Spec(line_color=colour, line_weight=2.5)
                )
                marker = implot.Spec(marker=_MARKERS[i][0], marker_size=5, marker_fill_color=colour, line_color=colour)
                implot.plot_scatter(f"{i} now", xs[now : now + 1], ys[now : now + 1], marker)
            if self.formula is not None:
                ink = imgui.get_style_color_vec4(imgui.Col_.text)
                implot.plot_scatter(
                    "formula",
                    self.formula[0] / x_unit,
                    self.formula[1],
                    implot.Spec(marker=implot.Marker_.cross, marker_size=5, line_color=ink),
                )
            if timed and implot.is_plot_hovered() and imgui.is_mouse_down(imgui.MouseButton_.left):
                pointed = implot.get_plot_mouse_pos().x * x_unit
            implot.end_plot()
        implot.pop_style_var()
        return pointed

    def draw(self, run: Run, selected: str | None, export: Callable[[dict[str, list[float]]], None]) -> int | None:
        """Returns the frame that the user points at in the chart, to rewind to."""
        pointed = None
        if self.curves:
            columns = self.columns(run)
            now = min(int(np.searchsorted(columns[TIME], run.world.time)), len(columns[TIME]) - 1)
            if (time := self._chart(columns, now, clock_for(run.world.settings.time_step))) is not None:
                pointed = run.view.calendar.step_at(max(time, 0.0))
            for i, curve in enumerate(list(self.curves)):
                if imgui.small_button(f"{icons.ICON_FA_XMARK}##{i}"):
                    self.curves.remove(curve)
                imgui.same_line()
                widgets.wrapped(f"{_MARKERS[i][1]} {curve}: {columns[curve][now]:.5g}", _COLOURS[i])
            if self.formula is not None:
                widgets.note("× the formula")
        imgui.begin_disabled(len(self.curves) == len(_COLOURS))
        if (added := _pick("Add a curve", run.view, selected)) and added not in self.curves:
            self.curves.append(added)
        imgui.end_disabled()
        imgui.same_line()
        if against := _pick("Against…", run.view, selected):
            self.x, self.formula = against, None
        imgui.same_line()
        if widgets.button("Save CSV", "Every frame of these curves, for a spreadsheet") and self.curves:
            export({str(probe): values.tolist() for probe, values in self.columns(run).items()})
        return pointed
