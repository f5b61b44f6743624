"""The tools that add a thing: by a click in 3D, and in the side view by a drag or through points."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from app.features.editor.aiming import Aiming
from app.features.editor.figures import (
    DRAGGED,
    ROUND,
    TRACED,
    added,
    dragged_out,
    polygon,
    settled,
    simplified,
    spaced,
    track,
)
from app.features.editor.form import VALLEY
from app.features.editor.importing import MeshImport
from app.features.editor.operations import placed, tidy
from app.model.run import Run
from app.render import palette
from app.render.poses import turned
from app.render.sketch import Sketch
from app.render.spacing import round_step
from physics.api.world import Hit
from physics.core.ndarrays import Floats
from physics.core.vectors import from_degrees
from physics.scene.edits import Edit
from physics.scene.names import PLAYER

_GEM = [(0.5, 0, 0), (-0.5, 0, 0), (0, 0.5, 0), (0, -0.5, 0), (0, 0, 0.5), (0, 0, -0.5)]
_WHEEL = {"shape": "cylinder", "rotation": (90, 0, 0)}
_DUMBBELL = [
    {"shape": "cylinder", "radius": 0.06, "height": 1, "rotation": (0, 0, 90)},
    *({"shape": "sphere", "radius": 0.25, "position": (x, 0, 0)} for x in (-0.6, 0.6)),
]
THINGS: dict[str, tuple[str, dict[str, Any]]] = {
    "box": ("bodies", {"shape": "box"}),
    "ball": ("bodies", {"shape": "sphere"}),
    "wheel": ("bodies", _WHEEL | {"height": 0.3}),
    "ramp": ("bodies", {"shape": "ramp", "size": (3, round(3 * math.tan(math.pi / 6), 9), 2), "static": True}),
    "polygon": ("bodies", {"shape": "hull", "vertices": _GEM}),
    "track": ("bodies", {"shape": "track", "points": VALLEY}),
    "pulley": ("bodies", _WHEEL | {"radius": 0.3, "height": 0.15, "static": True}),
    "hoop": ("bodies", _WHEEL | {"inner_radius": 0.45, "height": 0.3}),
    **{shape: ("bodies", {"shape": shape}) for shape in ("capsule", "cylinder", "pyramid")},
    "cone": ("bodies", {"shape": "cone", "height": 1}),
    "mesh": ("bodies", {"shape": "mesh"}),
    "parts": ("bodies", {"shape": "compound", "parts": _DUMBBELL}),
    "light": ("lights", {}),
    "camera": ("cameras", {}),
    "liquid": ("liquids", {"size": (4, 1.5, 4)}),
    PLAYER: (PLAYER, {}),
}


class Drawing:
    """Each of its gestures returns the edits that it comes to, or none while it goes on. They raise SceneError."""

    def __init__(self, tool: str, run: Run, aiming: Aiming, importing: MeshImport, grid: Callable[[], float]) -> None:
        self.tool, self._run, self._aiming, self._importing, self._grid = tool, run, aiming, importing, grid
        self._start: Floats | None = None  # of a drag
        self._points: list[Floats] = []  # that were clicked
        self._path: list[Floats] = []  # of the pointer, in this drag

    @property
    def prompt(self) -> str:
        if not self._aiming.flat or self.tool not in DRAGGED + TRACED:
            return f"Click where the {self.tool} goes. Hold Shift to place several; Esc cancels"
        if self.tool in TRACED:
            return "Click each point, and then the last again, or press Enter. Or draw it in one stroke"
        way = {"box": "from corner to corner", "ramp": "from its foot to its top"}.get(self.tool, "from its centre")
        return f"Drag the {self.tool} out {way}, or click. Hold Shift for several"

    @property
    def _reach(self) -> float:
        return self._aiming.reach * self._aiming.snapping

    def press(self) -> bool:
        """Returns whether it takes the drag."""
        aiming = self._aiming
        if takes := aiming.flat and self.tool in DRAGGED + TRACED:
            self._start = aiming.placed(aiming.point)[0] if self.tool in ROUND else aiming.corner()
            self._path = [aiming.point]
        return takes

    def drag(self) -> None:
        if math.dist(self._aiming.point, self._path[-1]) > 0.3 * self._aiming.reach:
            self._path.append(self._aiming.point)

    def _keys(self) -> dict[str, Any]:
        """As it has been dragged out so far; or else of a size that suits the view, about the pointer."""
        aiming, start = self._aiming, self._start
        if start is not None and len(self._path) > 1:
            radius = float(aiming.rounded(math.dist(start, aiming.point), 0.5))
            end = start + (radius, 0, 0) if self.tool in ROUND else aiming.corner()
            if np.abs(end - start)[: 1 if self.tool in ROUND else 2].min() > 1e-6:
                return dragged_out(self.tool, start, end, aiming.snapping)
        centre, unit = (
            aiming.placed(aiming.point if start is None else self._path[0])[0],
            round_step(2.5 * aiming.reach),
        )
        if self.tool == "ramp":
            return dragged_out("ramp", centre, centre + 15 * unit * np.array([1, math.tan(math.pi / 6), 0]), True)
        corner = unit * np.array([1, self.tool == "box", 0]) * (1 if self.tool in ("box", "ball") else 2)
        return dragged_out(self.tool, centre - corner * (self.tool == "box"), centre + corner, True)

    def finish(self) -> list[Edit]:
        """Of a polygon or a track."""
        points, self._points = self._points, []
        return (
            added(self._run.view, self.tool, (polygon if self.tool == "polygon" else track)(points), self._reach)
            if points
            else []
        )

    def _trace(self, dragged: bool, start: Floats) -> list[Edit]:
        reach, path = self._aiming.reach, np.array(self._path)
        if dragged and not self._points and len(path) > 2:
            self._points = spaced(path, 5 * reach) if self.tool == "track" else simplified(path, 0.6 * reach)
            if self.tool == "polygon" and math.dist(path[0], path[-1]) < 2 * reach:
                del self._points[-1]
            return self.finish()
        if any(math.dist(start, each) < reach for each in self._points[-1:] + self._points[: self.tool == "polygon"]):
            return self.finish()
        self._points.append(start)
        return []

    def release(self, dragged: bool) -> list[Edit]:
        start, view = self._start, self._run.view
        try:
            if start is None:
                return self.click(self._aiming.spot())
            return (
                self._trace(dragged, start)
                if self.tool in TRACED
                else added(view, self.tool, self._keys(), self._reach)
            )
        finally:
            self._start = None

    def click(self, spot: Hit) -> list[Edit]:
        """One of its usual size."""
        (group, keys), view = THINGS[self.tool], self._run.view
        keys = keys | (self._importing.keys or {"name": self.tool})
        if self._aiming.flat and group == "bodies":
            return added(
                view,
                keys.pop("name"),
                keys | {"position": tidy(self._aiming.rounded(spot.point) * (1, 1, 0))},
                self._reach,
            )
        return [placed(view, group, keys, spot, self._grid())]

    def draw(self, sketch: Sketch) -> None:
        aiming = self._aiming
        if aiming.flat and self.tool in TRACED:
            free = self._start is not None and not self._points and len(self._path) > 2
            points = self._path if free else [*self._points, aiming.corner()]
            sketch.path([*points, points[0 if self.tool == "polygon" else -1]], palette.BLUE, 2.5)
            sketch.dots(self._points + points[-1:], palette.WHITE, 6)
            if self._points and (side := points[-1] - points[-2]).any():
                sketch.label(
                    points[-1],
                    f"{np.linalg.norm(side):.3g} m at {math.degrees(math.atan2(side[1], side[0])):.0f}°",
                    palette.BLUE,
                )
        elif aiming.flat and self.tool in DRAGGED:
            keys, member = settled(self._run.view, self._keys(), self._reach)
            pose = np.array([*keys["position"], *from_degrees(keys.get("rotation") or (0, 0, 0))])
            pose[:3] += turned(pose, member.shape.centre_of_mass if member.shape else np.zeros(3))
            sketch.outline(member, pose, palette.BLUE, 2.5)
            sketch.label(pose[:3], _measurements(keys), palette.BLUE)
            if self._start is None and (plumb := aiming.placed(aiming.point)[1]) is not None:
                sketch.dashes(plumb, pose[:3], palette.BLUE, 1.5)


def _measurements(keys: dict[str, Any]) -> str:
    if "radius" in keys:
        return f"radius {keys['radius']:.4g} m"
    width, height, _ = keys["size"]
    angle = f"{math.degrees(math.atan2(height, width)):.3g}°, " * (keys["shape"] == "ramp")
    return f"{angle}{width:.4g} × {height:.3g} m"
