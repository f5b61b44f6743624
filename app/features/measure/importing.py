"""Laying real measurements over a plot: choosing a CSV file and its columns, and shifting them into place."""

from pathlib import Path

import numpy as np
from imgui_bundle import imgui

from app.features.measure.plot import Plot
from app.render import palette
from app.ui import widgets
from app.ui.modal import PathField, modal
from physics import SceneError
from physics.analysis.quantities import Probe
from physics.analysis.tables import Column, read_table
from physics.scene.bench import MOST_MEASURED, Measured
from physics.scene.errors import refuse
from physics.scene.parts import validate

TITLE = "Import measurements"
SUFFIXES = (".csv", ".tsv")  # of a dropped file. A .txt may as well be a scene


def measured_for(plot: Plot, name: str, x: Column, y: Column) -> Measured:
    """In the units of the plot's first curve. A long table is thinned evenly. Raises SceneError."""
    points = np.column_stack([x.in_unit(plot.x.unit), y.in_unit(plot.curves[0].unit)])
    if not len(points := points[np.isfinite(points).all(axis=1)]):
        raise refuse(f"no row has both '{x.name}' and '{y.name}'; choose other columns")
    kept = points[:: -(-len(points) // MOST_MEASURED)].tolist()
    return validate(Measured, {"name": name[:200], "points": [[float(f"{n:.12g}") for n in point] for point in kept]})


def _pick(label: str, chosen: int, names: list[str]) -> int:
    numbered = [f"{i}. {name}" for i, name in enumerate(names, 1)]
    imgui.set_next_item_width(20 * imgui.get_font_size())
    return numbered.index(widgets.text_choice(label, numbered[min(chosen, len(names) - 1)], numbered))


class Importer:
    def __init__(self) -> None:
        self.showing = False
        self._path = PathField("Type a path, or drop a file on the window", "*.csv *.tsv *.txt")
        self._remark, self._columns = "", list[Column]()
        self._x, self._y, self._curve = 0, 1, 0
        self._file, self._thousands = Path(), False

    def take(self, path: Path) -> None:
        self.showing, self._path.text, self._x, self._y, self._file = True, str(path), 0, 1, path
        self._read(thousands=False)

    def _read(self, thousands: bool) -> None:
        try:
            self._remark, self._columns, self._thousands = "", read_table(self._file, thousands), thousands
        except SceneError as error:
            self._remark, self._columns = str(error), []

    def _ask(self) -> None:
        if doubt := self._columns[0].doubt:
            widgets.wrapped(f"The table doesn't show whether the mark in {doubt} is a decimal one.", palette.YELLOW, 30)
            if widgets.checkbox("It sets off thousands", self._thousands) != self._thousands:
                self._read(not self._thousands)

    def _choices(self, curves: list[tuple[Plot, Probe]]) -> None:
        names = list(map(str, self._columns))
        self._x, self._y = _pick("Across", self._x, names), _pick("Up", self._y, names)
        self._curve = _pick("Beside", self._curve, [f"{curve} against {plot.x}" for plot, curve in curves])
        widgets.note(f"{len(self._columns[0].values):,} rows. A column with no unit is taken to have the plot's.")
        if unread := [cell for i in {self._x, self._y} for cell in self._columns[i].unread]:
            left_out = f"Left out, as no numbers: {', '.join(cell[:20] for cell in unread[:3])}"
            widgets.wrapped(left_out + f" and {len(unread) - 3:,} more" * (len(unread) > 3), palette.YELLOW, 30)
        if widgets.button("Lay it over the plot", on=True):
            plot, curve = curves[self._curve]
            plot.curves = [curve, *(other for other in plot.curves if other != curve)]
            try:
                plot.measured = measured_for(plot, self._file.stem, self._columns[self._x], self._columns[self._y])
                self.showing, self._remark = False, ""
            except SceneError as error:
                self._remark = str(error)

    def _content(self, plots: list[Plot]) -> None:
        widgets.wrapped("CSV from Tracker, phyphox, Logger Pro or a spreadsheet.", width=30)
        if (path := self._path.draw("Read")) is not None:
            self.take(path)
        if not (curves := [(plot, curve) for plot in plots for curve in plot.curves]):
            widgets.wrapped("First add the curve that they are measurements of.", palette.YELLOW, 30)
        elif self._columns:
            self._ask()
        if curves and self._columns:
            self._choices(curves)
        if self._remark:
            widgets.wrapped(self._remark, palette.paler(palette.VERMILION, 0.55), 30)

    def draw(self, plots: list[Plot]) -> None:
        self.showing = modal(TITLE, self.showing, lambda: self._content(plots), "Cancel") and self.showing
        if not self.showing:
            self._path.stop_browsing()


def adjust(plot: Plot) -> None:
    """A real experiment seldom has the scene's zero of time or of place."""
    if not (measured := plot.measured):
        return
    widgets.wrapped(f"Shift {measured.name} by")
    shift, spans = list(measured.shift), np.ptp(measured.points, axis=0)
    for i, unit in enumerate((plot.x.unit, plot.curves[0].unit)):
        imgui.set_next_item_width(6 * imgui.get_font_size())
        moved, value = imgui.drag_float(f"##shift {i}", shift[i], float(spans[i] or 1) / 500, format=f"%.5g {unit}")
        shift[i] = float(f"{value:.6g}") if moved and abs(value) < 1e30 else shift[i]
        imgui.same_line()
    if tuple(shift) != measured.shift:
        plot.measured = measured.model_copy(update={"shift": tuple(shift)})
    if widgets.button("Remove"):
        plot.measured = None
