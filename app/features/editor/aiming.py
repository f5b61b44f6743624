"""What the pointer means: the body under it, the feature that it snaps to, or a round place in the drawing plane."""

import math
from collections.abc import Container, Iterator
from typing import Any, NamedTuple

import numpy as np
from imgui_bundle import imgui

from app.model.run import Run
from app.render.sketch import edges_of
from app.render.spacing import round_step
from app.ui.pointer import Pointer
from physics.api.view import View
from physics.api.world import Hit
from physics.collision.queries import Probe
from physics.core.ndarrays import Floats
from physics.core.records.bodies import Mode
from physics.core.records.shapes import Form
from physics.core.vectors import Vec3, axes_of
from physics.scene.names import WORLD
from physics.scene.references import pulley_problem
from physics.shapes.polyhedron import CUBE, Polyhedron
from physics.shapes.shape import Shape

_REACH = 11.0  # pixels
_MOST_TRIED = 60
_PREFERENCE = {"centre": 0.0, "corner": 0.15, "middle of a face": 0.3, "middle of an edge": 0.45}  # of the reach
_UP = np.array([0.0, 1.0, 0.0])


class Aim(NamedTuple):
    hit: Hit  # on the world, in empty space
    feature: str = ""  # that it has snapped to

    @property
    def point(self) -> Floats:
        return self.hit.point

    @property
    def words(self) -> str:
        return (
            f"{self.feature} of {self.hit.body}"
            if self.feature
            else ""
            if self.hit.body == WORLD
            else f"on {self.hit.body}"
        )


def at(point: Floats, body: str = WORLD) -> Hit:
    return Hit(body, 1.0, point, _UP, 0.0)


def _pixels_of_reach() -> float:
    return _REACH * imgui.get_font_size() / 16


def _features(shape: Shape) -> Iterator[tuple[str, Floats]]:
    """In its own frame, besides its centre."""
    for part in shape.parts:
        yield from (
            (name, part.placed(point)) for name, point in [("middle of a face", np.zeros(3)), *_features(part.shape)]
        )
    if shape.form == Form.BOX or (shape.form == Form.HULL and shape.hull and not shape.parts):
        hull = shape.hull or Polyhedron(CUBE.vertices * shape.half, CUBE.polygons)
        yield from (("corner", corner) for corner in hull.vertices)
        yield from (("middle of a face", hull.vertices[list(face)].mean(axis=0)) for face in hull.polygons)
        yield from (("middle of an edge", edge.mean(axis=0)) for edge in edges_of(hull))
    elif Form.SPHERE < shape.form <= Form.CYLINDER:
        yield from (("middle of a face", _UP * shape.half[1] * way) for way in (1, -1))


class Aiming:
    def __init__(self, run: Run, pointer: Pointer) -> None:
        self._run, self._pointer, self.camera = run, pointer, pointer.camera
        self.snapping = True

    @property
    def flat(self) -> bool:
        return self.camera.is_side_on

    @property
    def reach(self) -> float:
        """In metres, in the middle of the view."""
        return _pixels_of_reach() * 2 * self.camera.height / self.camera.viewport[3]

    @property
    def step(self) -> float:
        """Of the grid that drawing snaps to."""
        return round_step(self.reach)

    def rounded(self, value: Any, share: float = 1.0) -> Any:
        step = self.step * share if self.snapping else self.step / 100
        return np.round(np.round(np.asarray(value) / step) * step, 9) + 0.0

    @property
    def point(self) -> Floats:
        """Of the pointer, in the drawing plane."""
        return self.through(np.zeros(3)) * (1, 1, 0)

    def through(self, place: Floats) -> Floats:
        return self._pointer.in_plane(place)

    def bodies_at(self, point: Floats, leeway: float = 0.0) -> list[str]:
        """Seen from the side, the smallest first."""
        view, found = self._run.view, []
        rows, places = view.bodies, view.bodies["position"]
        near = np.linalg.norm((places - point)[:, :2], axis=1) < rows["radius"] + leeway
        numbers = np.flatnonzero(near & (rows["space"] == 0) & (rows["mode"] != Mode.REMOVED))
        for number in numbers[rows["radius"][numbers].argsort()][:_MOST_TRIED].tolist():
            span = float(rows["radius"][number]) + 2 * leeway
            start = Vec3(float(point[0]), float(point[1]), float(places[number, 2]) + span)
            if view.members[number].collider and view.cast_at(
                number, Probe(start, start, leeway, Vec3(0.0, 0.0, -2 * span))
            ):
                found.append(view.members[number].spec.name)
        return found

    def body(self, but: str = "") -> Hit | None:
        """What is under the pointer. From the side, a near miss of something smaller counts."""
        if not self.flat:
            return self._pointer.hit()
        world, point = self._run.world, self.point
        names = [name for name in self.bodies_at(point, 0.4 * self.reach) if name != but]
        return at(point + (0, 0, world[names[0]].position[2]), names[0]) if names else self._pointer.speck()

    def spot(self) -> Hit:
        return self.body() or (at(self.point) if self.flat else self._pointer.empty_spot())

    def _nearest(self, hit: Hit) -> Aim | None:
        view, pointer = self._run.view, np.array([*imgui.get_io().mouse_pos])
        member, pose = view.members[number := view.number_of(hit.body)], view.frame_of(number)
        if member.shape is None:
            return None
        axes, best, least = np.array(axes_of(pose.orientation)), None, math.inf
        reach, centre = _pixels_of_reach(), view.world[hit.body].centre_of_mass
        for name, point in [
            ("centre", centre),
            *((name, point @ axes + pose.position) for name, point in _features(member.shape)),
        ]:
            point = np.array([*point[:2], centre[2]]) if self.flat else point
            hidden = not self.flat and name != "centre" and math.dist(point, hit.point) > 6 * self.reach
            if (seen := self.camera.project(point)) and not hidden:
                handicap = _PREFERENCE[name] * reach
                if (miss := math.dist(seen, pointer) + handicap) < (least if best else reach + handicap):
                    best, least = Aim(hit._replace(point=point), name), miss
        small = member.shape.radius < 2.5 * self.reach
        round_here = member.shape.form == Form.SPHERE or (self.flat and is_wheel(view, hit.body))
        return best or (
            Aim(hit._replace(point=centre), "centre") if (small or round_here) and not member.shape.inner else None
        )

    def anchor(self, start: Floats | None = None) -> Aim:
        """For an end of a joint. Anywhere on a ball is its centre. In 3D, empty space is as far away as a `start`."""
        if (hit := self.body()) is None and self.flat:
            near = self.bodies_at(self.point, self.reach)
            found = self._nearest(at(self.point, near[0])) if near and self.snapping else None
            return found if found and found.feature != "centre" else Aim(at(self.placed(self.point)[0]))
        if hit is None:
            return Aim(self._pointer.empty_spot() if start is None else at(self.through(start)))
        return (self._nearest(hit) if self.snapping else None) or Aim(hit)

    def corner(self) -> Floats:
        """For a shape that is being drawn: another's corner, or else the grid."""
        near = self.bodies_at(self.point, self.reach) if self.snapping else []
        corners = (
            found for name in near if (found := self._nearest(at(self.point, name))) and found.feature == "corner"
        )
        return next((found.point * (1, 1, 0) for found in corners), self.rounded(self.point))

    def placed(self, point: Floats, skipped: Container[str] = ()) -> tuple[Floats, Floats | None]:
        """For a centre: on the grid, or plumb with a pulley's rim or another's centre. Returns that too."""
        view, plumbs, place = self._run.view, [], np.array([*self.rounded(point[:2]), point[2]])
        rows = view.bodies
        near = np.abs(rows["position"][:, 0] - point[0]) < rows["radius"] + self.reach
        for number in np.flatnonzero(near & (rows["space"] == 0) & (rows["mode"] != Mode.REMOVED))[
            :_MOST_TRIED
        ].tolist():
            member, centre = view.members[number], rows["position"][number]
            if member.shape and member.spec.name not in skipped and member.shape.radius < self.camera.height:
                sides = (-1, 1) if is_wheel(view, member.spec.name) else () if member.fixed else (0,)
                plumbs += [centre + (side * member.shape.half[0], 0, 0) for side in sides]
        plumb = min(plumbs, key=lambda each: abs(each[0] - point[0]), default=None)
        if plumb is None or not self.snapping or abs(plumb[0] - point[0]) > 0.8 * self.reach:
            return place, None
        return np.array([plumb[0], *place[1:]]), plumb


def is_wheel(view: View, name: str) -> bool:
    """A cylinder that faces the side view."""
    number = view.number_of(name)
    return pulley_problem(view.members[number].spec) is None and abs(view.bodies["axes"][number, 1, 2]) > 0.999
