"""How any force acts on a body: it changes the motion, and goes into the ledger and the trace."""

from physics.core.events import Kicked
from physics.core.ledger import enter
from physics.core.records.arrays import Arrays
from physics.core.records.motion import Motion
from physics.core.tracing import record
from physics.core.vectors import ZERO, Vec3, dot, times
from physics.native import CALLER, inlined, struct


@struct
class Kick:
    """Half a substep for one body, while the forces act in turn."""

    body: int
    first_entry: int  # of its forces in the ledger
    duration: float
    after_drift: bool
    sampling: bool  # it only finds the forces at one `time`, for a textbook integrator
    time: float
    before: Motion
    now: Motion  # after the forces so far


@inlined
def _note(w: Arrays, kick: Kick, kind: int, impulse: Vec3, moment: Vec3) -> None:
    at = kick.first_entry + kind
    enter(w, w.ledger.forces[at], impulse, moment)
    if w.ledger.metered:
        w.ledger.latest[at] = Motion(w.ledger.latest[at].linear + impulse, w.ledger.latest[at].angular + moment)


@inlined
def exert(w: Arrays, kick: Kick, kind: int, change: Vec3, site: int = CALLER) -> None:
    """Change the velocity, by F / m × the kick's duration."""
    mass, velocity = w.bodies[kick.body].mass, kick.now.linear
    record(w, Kicked(kick.body, dot(change, change) > 0.0, kind, change * mass, kick.duration, mass, velocity), site)
    _note(w, kick, kind, change * mass, ZERO)
    kick.now = Motion(velocity + change, kick.now.angular)


@inlined
def exert_moment(w: Arrays, kick: Kick, kind: int, moment: Vec3) -> None:
    """Change the angular momentum, by torque × the kick's duration."""
    _note(w, kick, kind, ZERO, moment)
    kick.now = Motion(kick.now.linear, kick.now.angular + times(w.mobilities[kick.body].angular, moment))


@inlined
def gain_so_far(w: Arrays, kick: Kick) -> Vec3:
    """The velocity that the other forces add in this kick, with what contacts and joints added last time."""
    return kick.now.linear - kick.before.linear + w.bodies[kick.body].support * kick.duration
