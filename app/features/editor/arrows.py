"""Velocities and forces as arrows that can be dragged."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from app.features.editor.dimensions import Dimension, polar
from app.features.editor.figures import snapped_angle
from app.features.editor.joining import in_space, pushed
from app.features.editor.operations import space_of
from app.render import palette
from app.render.sketch import Sketch
from app.render.spacing import round_step
from physics.api.view import View
from physics.api.world import Hit
from physics.core.ndarrays import Floats
from physics.core.tuning import STEP
from physics.core.vectors import Vec3, axes_of
from physics.scene.edits import Edit, SetBody, SetScene
from physics.scene.errors import refuse
from physics.scene.programme import Programme
from physics.scene.worked import formula_of


class Arrow(NamedTuple):
    name: str  # speed, or the force's
    unit: str
    start: Floats
    vector: Floats  # along the world's axes
    scale: float  # metres of arrow for each unit
    edits: Callable[[Floats], list[Edit]]

    @property
    def tip(self) -> Floats:
        return self.start + self.vector * self.scale

    def toward(self, point: Floats, snapping: bool) -> Floats:
        """The vector whose arrow ends about there: of a round size, and from the side at a round angle."""
        vector = (point - self.start) / self.scale
        size = float(np.linalg.norm(vector))
        if not snapping or not size:
            return vector
        if abs(vector[2]) < 1e-6 * size:
            turn = math.radians(snapped_angle(math.degrees(math.atan2(vector[1], vector[0]))))
            vector = size * np.array([math.cos(turn), math.sin(turn), 0.0])
        step = round_step(size / 10)
        return vector * (round(size / step) * step / size)

    @property
    def dimensions(self) -> list[Dimension]:
        return polar(self.name, self.unit, self.start, self.vector, self.scale, self.edits)

    def draw(self, sketch: Sketch) -> None:
        sketch.arrows(self.start, self.vector * self.scale, palette.INK if self.unit == "m/s" else palette.GREEN)


def _pace(view: View) -> float:
    """Seconds of the scene in one of watching."""
    return view.world.settings.time_step / STEP


def velocity_arrow(view: View, name: str, height: float) -> Arrow:
    """`height` is half of the view's. Raises SceneError."""
    if math.isinf((body := view.world[name]).mass):
        raise refuse("That can't move. Start on a free body, to give it a velocity.")
    scale = 0.3 * _pace(view) * min(height / 4, 1.0)
    outward = np.array(axes_of(space_of(view, name).orientation))
    return Arrow(
        "speed",
        "m/s",
        body.centre_of_mass,
        body.local_velocity @ outward,
        scale,
        lambda vector: [SetBody(name, {"velocity": in_space(view, name, vector)})],
    )


def _force_scale(view: View, name: str, height: float) -> float:
    return height / 25 / view.members[view.number_of(name)].mass


def new_force_arrow(view: View, programme: Programme, spot: Hit, height: float) -> Arrow:
    """Raises SceneError."""
    pushed(view, programme, spot)
    return Arrow(
        "force",
        "N",
        spot.point,
        np.zeros(3),
        _force_scale(view, spot.body, height),
        lambda vector: [pushed(view, programme, spot, vector)],
    )


def force_arrows(view: View, programme: Programme, name: str, height: float) -> Iterator[Arrow]:
    """Those of a body's forces that are plain numbers, in the world's frame."""
    body, pose, forces = view.world[name], view.frame_of(view.number_of(name)), programme.forces

    def changed(i: int, vector: Floats) -> list[Edit]:
        return [
            SetScene(
                {"forces": [*forces[:i], forces[i].given() | {"force": in_space(view, name, vector)}, *forces[i + 1 :]]}
            )
        ]

    for i, force in enumerate(forces):
        if force.body == name and force.frame == "world" and not body.inside and not any(map(formula_of, force.force)):
            start = body.centre_of_mass if force.at is None else np.array(pose.at(Vec3(*force.at)).position)
            yield Arrow(
                force.name or "force",
                "N",
                start,
                np.array(force.force),
                _force_scale(view, name, height),
                partial(changed, i),
            )
