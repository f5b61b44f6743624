"""A mesh file that is waiting to be placed, and the choice of its unit and of its upward axis."""

from pathlib import Path
from typing import Any

import numpy as np
from imgui_bundle import imgui

from app.render import palette
from app.ui import widgets
from physics.shapes.mesh_files import read_mesh
from physics.shapes.polyhedron import ShapeError

_UNITS = {"m": 1.0, "cm": 0.01, "mm": 0.001, "inch": 0.0254}
_WIDTH = 4.15  # ems, of a button in a row of four


class MeshImport:
    """The choices outlast the file, since the next one usually comes from the same program."""

    def __init__(self) -> None:
        self.file: Path | None = None
        self.unit, self.up = "m", "y"
        self._measured: tuple[Path | None, np.ndarray | str] = (None, "")

    @property
    def keys(self) -> dict[str, Any]:
        """Of the body that it will become; none if there is no file."""
        if self.file is None:
            return {}
        return {"name": self.file.stem, "file": self.file, "scale": _UNITS[self.unit], "up": self.up}

    def _extents(self) -> np.ndarray | str:
        """In the file's own unit and axes; or why it can't be read."""
        if self.file and self._measured[0] is not self.file:
            try:
                self._measured = self.file, np.ptp(read_mesh(self.file).vertices, axis=0)
            except ShapeError as error:
                self._measured = self.file, f"{self.file.name}: {error}"
        return self._measured[1]

    def draw(self) -> None:
        imgui.separator_text("How the mesh was drawn")
        if isinstance(extents := self._extents(), str):
            widgets.wrapped(extents, palette.paler(palette.VERMILION, 0.55))
            return
        for i, unit in enumerate(_UNITS):
            if i:
                imgui.same_line()
            if widgets.button(unit, "The file's unit of length", on=self.unit == unit, width=_WIDTH):
                self.unit = unit
        for up, tip in (("y", "As in glTF and most games"), ("z", "As in CAD and 3D printing")):
            if widgets.button(f"{up.upper()} up", tip, on=self.up == up, width=_WIDTH):
                self.up = up
            imgui.same_line()
        imgui.new_line()
        wide, high, deep = extents[[0, 2, 1] if self.up == "z" else [0, 1, 2]] * _UNITS[self.unit]
        widgets.note(f"{wide:.4g} m wide, {high:.4g} m high, {deep:.4g} m deep")
