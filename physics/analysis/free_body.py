"""What a free-body diagram shows of one body: its forces, resolved along axes, and their torques about a pivot."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from physics.api.view import View
from physics.core.ndarrays import Floats
from physics.core.records.bodies import Mode
from physics.core.vectors import Quat, axes_of
from physics.runtime.force import Force
from physics.runtime.free_body import INERTIAL, without_faint
from physics.scene.bench import Axes

_FAINT = 1e-4  # of the largest force: anything less is the solver's rounding
_FAINT_CONTACT = 1e-3  # and a contact's, which may not quite have settled
_ALIKE = 0.01  # two ways to one number


class FreeBody(NamedTuple):
    """Its vectors are along the world's axes, and each force's point is from the centre of mass."""

    forces: list[Force]
    net: Floats  # with those that are too faint to list
    mass: float
    velocity: Floats
    acceleration: Floats
    inertia: Floats
    angular_momentum: Floats  # about its centre of mass
    angular_acceleration: Floats
    turning: Floats  # the rate of change of that momentum
    level: Floats  # the axes of its space, as rows


def free_body(view: View, name: str, outside: bool = False) -> FreeBody:
    """As seen in the body's own space; or from `outside`, where there are no inertial forces."""
    body, number, step = view.world[name], view.number_of(name), view.world.settings.time_step
    row, spin = view.bodies[number], view.motions[number, 1]
    level = np.array(axes_of(view.frame_of(int(row["space"])).orientation))
    every = [
        replace(each, force=each.force @ level, point=each.point @ level, torque=each.torque @ level)
        for each in view.arrows_of(number)
        if not (outside and each.kind in INERTIAL)
    ]
    net, strong = sum((each.force for each in every), np.zeros(3)), without_faint(every, row["radius"], _FAINT_CONTACT)
    forces = without_faint(every, row["radius"], _FAINT)
    forces = [each for each in forces if each in strong or each.kind not in ("normal", "friction")]

    def momentum(age: str, spin: Floats) -> Floats:
        axes = row["principal"] @ np.array(axes_of(Quat(*row[f"{age}orientation"])))
        return (axes @ spin * row["inertia"]) @ axes

    velocity, acceleration = body.local_velocity @ level, body.acceleration
    if outside:
        velocity, acceleration = body.velocity, net / body.mass
    rate = (row["mode"] == Mode.AWAKE) / step
    turning = (momentum("", spin) - momentum("last_", row["last_spin"])) @ level * rate
    spinning = (spin - row["last_spin"]) @ level * rate
    momenta = body.inertia, body.inertia @ body.spin
    return FreeBody(forces, net, body.mass, velocity, acceleration, *momenta, spinning, turning, level)


def _unit(vector: Floats, otherwise: Floats) -> Floats:
    return vector / size if (size := float(np.linalg.norm(vector))) > 1e-9 else otherwise


def axes_for(seen: FreeBody, axes: Axes, degrees: float = 0.0) -> Floats:
    """As rows. A slope's y is along the greatest normal force. The velocity is x, with y as near to up as can be."""
    x, y, z = seen.level
    normals = [each.force for each in seen.forces if each.kind == "normal"]
    if axes == "turned":
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return np.array([cos * x + sin * y, cos * y - sin * x, z])
    if axes == "slope" and normals:
        out = max(normals, key=np.linalg.norm)
        out = _unit(out / (np.abs(out).max() or 1), y)
        along = _unit(np.round(y - out * (out @ y), 6), x)
        along = _unit(along - out * (along @ out), z) * (-1 if along @ x < -1e-6 else 1)
        return np.array([along, out, np.cross(along, out)])
    if axes == "velocity" and np.linalg.norm(seen.velocity) > 1e-9:
        along = _unit(seen.velocity, x)
        across = _unit(np.round(y - along * (along @ y), 6), x)
        return np.array([along, across, np.cross(along, across)])
    return seen.level


def balance(seen: FreeBody, axes: Floats) -> list[tuple[str, Floats]]:
    """Newton's second law along some axes: each force, then their sum, then m·a."""
    rows = [
        *((each.label, each.force) for each in seen.forces),
        ("net force", seen.net),
        ("m·a", seen.mass * seen.acceleration),
    ]
    return [(label, axes @ force) for label, force in rows]


class Lever(NamedTuple):
    arm: Floats  # from the pivot to the nearest point of the force's line of action, seen along the axis
    torque: float  # with any couple


class Moments(NamedTuple):
    """Newton's second law for turning, about an axis through a pivot."""

    levers: list[Lever]  # one for each force
    effects: dict[str, float]  # of the motion, which add up to the net torque
    inertia: float  # the I of I·α
    alpha: float

    @property
    def net(self) -> float:
        return sum(lever.torque for lever in self.levers)


def moments(seen: FreeBody, pivot: Floats, axis: Floats) -> Moments:
    """The pivot is from the centre of mass. If the body turns about it, I is about it, and I·α is all."""
    flat, levers = np.eye(3) - np.outer(axis, axis), []
    for each in seen.forces:
        arm, way = flat @ (each.point - pivot), flat @ each.force
        arm = arm - way * (arm @ way) / (way @ way) if way.any() else 0 * arm
        levers.append(Lever(arm, float(each.moment_about(pivot) @ axis)))
    inertia, alpha = float(axis @ seen.inertia @ axis), float(seen.angular_acceleration @ axis)
    own, carried = float(seen.turning @ axis), float(np.cross(-pivot, seen.mass * seen.acceleration) @ axis)
    about_pivot = inertia + seen.mass * float(pivot @ flat @ pivot)
    allowed = _ALIKE * (abs(own) + abs(carried)) + _FAINT * max((abs(lever.torque) for lever in levers), default=0.0)
    if abs(about_pivot * alpha - own - carried) <= allowed + 1e-12:
        return Moments(levers, {"I·α": about_pivot * alpha}, about_pivot, alpha)
    effects = {"I·α" if abs(inertia * alpha - own) <= allowed else "dL/dt": own}
    return Moments(levers, effects | ({"r × m·a": carried} if carried else {}), inertia, alpha)
