"""What a free-body diagram shows of one body: the solver's forces on it, and the motion that they give it."""

from typing import NamedTuple

import numpy as np

from physics.api.handles import Body
from physics.api.view import View
from physics.core.ndarrays import Floats
from physics.core.vectors import axes_of

_INERTIAL = ("linear", "centrifugal", "coriolis", "euler")
_FAINT = 1e-4  # of the largest force: anything less is the solver's rounding


class FreeBody(NamedTuple):
    """Its vectors are along the world's axes."""

    forces: dict[str, Floats]  # by source
    velocity: Floats
    acceleration: Floats
    angular_momentum: Floats  # about its centre of mass


def _acting_on(body: Body) -> dict[str, Floats]:
    forces = body.forces
    least = _FAINT * max(float(np.linalg.norm(force)) for force in forces.values())
    return {source: force for source, force in forces.items() if np.linalg.norm(force) > least}


def _axes_of_space(view: View, name: str) -> Floats:
    return np.array(axes_of(view.frame_of(int(view.bodies["space"][view.number_of(name)])).orientation))


def free_body(view: View, name: str, outside: bool = False) -> FreeBody:
    """As seen in the body's own space; or from `outside`, where there are no inertial forces."""
    body = view.world[name]
    forces, angular_momentum = _acting_on(body), body.inertia @ body.spin
    if not outside:
        return FreeBody(forces, body.local_velocity @ _axes_of_space(view, name), body.acceleration, angular_momentum)
    real = {source: force for source, force in forces.items() if source not in _INERTIAL}
    return FreeBody(real, body.velocity, sum(real.values(), np.zeros(3)) / body.mass, angular_momentum)


def balance(view: View, name: str) -> dict[str, Floats]:
    """Newton's second law, along the axes of the body's space: each force, then their sum, then m·a."""
    body, axes = view.world[name], _axes_of_space(view, name)
    totals = {"net force": sum(body.forces.values(), np.zeros(3)), "m·a": body.mass * body.acceleration}
    return {source: axes @ force for source, force in (_acting_on(body) | totals).items()}
