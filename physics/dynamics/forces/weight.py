"""Weight."""

from physics.core.records.arrays import Arrays
from physics.dynamics.forces.exert import Kick, exert
from physics.native import inlined


@inlined
def weight(kind: int, w: Arrays, kick: Kick) -> None:
    """Δv = m·g / m × h/2. The mass cancels, so everything falls alike."""
    body = w.bodies[kick.body]
    if body.falls:
        exert(w, kick, kind, w.spaces[body.space].gravity * kick.duration)
