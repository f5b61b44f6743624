"""What a student's integrator asks of the engine: the accelerations, with the bodies put wherever it likes."""

from physics.core.bodies import is_due, members_in
from physics.core.records.arrays import Arrays
from physics.core.records.motion import Motion
from physics.dynamics.forces.gravitation import attract_due
from physics.dynamics.schemes.slopes import Sample, remember, sample_all, takes_plain_slice, try_ahead
from physics.native import Table, kernel, stage


@kernel
def _put_where_tried(w: Arrays, part: int, ahead: float) -> None:
    """The bodies that it doesn't move coast, and all turn at their spin."""
    for i in members_in(w, part):
        index = w.islands.members[i]
        if is_due(w, index):
            trial = w.schemes.trials[index]
            w.motions[index] = trial.motion
            try_ahead(w, index, ahead)
            if takes_plain_slice(w, index):
                w.bodies[index].position = trial.tried_position
                w.motions[index] = Motion(trial.tried_velocity, w.motions[index].angular)
    if w.settings.gravitation > 0.0:
        attract_due(w, part)


@stage(reads="bodies motions islands paces", writes="schemes")
def begin_trials(w: Arrays, part: int, numbers: Table[int]) -> int:
    """Remember where bodies are. Writes out those that the student's integrator moves, and returns how many."""
    count = 0
    for i in members_in(w, part):
        if is_due(w, w.islands.members[i]):
            remember(w, w.islands.members[i])
        if takes_plain_slice(w, w.islands.members[i]):
            numbers[count] = w.islands.members[i]
            count += 1
    return count


@stage(
    reads="settings mouse clock body_count mobilities shapes hulls meshes joints spaces liquid_count liquids islands"
    " paces solver",
    writes="flags bodies motions script gravitation schemes ledger stand_ins",
)
def try_places(w: Arrays, part: int, sample: Sample, forces: bool) -> None:
    """Put bodies at their trials' places, and with `forces` find each trial's slope there."""
    _put_where_tried(w, part, sample.ahead)
    if forces:
        sample_all(w, part, sample)
