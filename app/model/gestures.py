"""The edits that firing a ball and steering a body come to. They read a world and change nothing."""

from itertools import count

import numpy as np

from physics.api.view import View
from physics.core.ndarrays import Floats
from physics.core.records.bodies import Mode
from physics.core.tuning import GRAVITY
from physics.core.vectors import Vec3
from physics.scene.edits import AddBody, ApplyForce
from physics.scene.model import Body

_FLIGHT_TIME = 0.6  # s, of a fired ball to its target
_STEERED_SPEED = 4.0  # m/s: the top speed of a body whose drive has no force of its own


def fired(view: View, eye: Floats, direction: Floats, distance: float, radius: float) -> AddBody:
    """A ball that suits the scene's masses, on an arc that ends a distance away along a line of sight."""
    world, rows = view.world, view.bodies
    masses = rows["mass"][(rows["fixed"] == 0) & (rows["mode"] != Mode.REMOVED)]
    fall = GRAVITY * world.settings.gravity_scale * world.settings.gravity * _FLIGHT_TIME / 2
    return AddBody({
        "name": next(name for number in count(1) if (name := f"shot {number}") not in world),
        "shape": "sphere",
        "radius": radius,
        "mass": 2 * float(np.median(masses)) if len(masses) else 1.0,
        "position": Vec3(*eye + direction * 0.3 * distance),
        "velocity": Vec3(*direction * 0.7 * distance / _FLIGHT_TIME + (0, fall, 0)),
        "color": "#3b4656",
    })  # fmt: skip


def steered(view: View, preferred: str | None, heading: Floats) -> ApplyForce | None:
    """A push on the preferred body if it has a drive, or else on the first that has."""
    specs = [member.spec for member in view.members if not member.fixed and member.spec.name in view.world]
    driven = [(spec, spec.drive) for spec in specs if isinstance(spec, Body) and spec.drive]
    if not driven:
        return None
    spec, drive = max(driven, key=lambda pair: pair[0].name == preferred)
    strength = float(np.linalg.norm(drive.force)) or _STEERED_SPEED * (drive.resistance or spec.mass)
    return ApplyForce(spec.name, Vec3(*heading * strength))
