"""A slice by a student's integrator. Its answer is reached by the usual kick, drift and kick."""

from typing import Any

import numpy as np

from physics.core import events
from physics.core.bodies import time_at
from physics.core.ndarrays import Floats
from physics.dynamics.schemes.slopes import Sample
from physics.dynamics.schemes.stand_in import begin_trials, try_places
from physics.native import address_of
from physics.runtime.exercises import integrator
from physics.runtime.exercises.answers import Malformed, numbers
from physics.runtime.exercises.exercise import Answer
from physics.runtime.stand_ins.questions import Posed
from physics.runtime.storage import Storage


def pose_slice(storage: Storage, part: int) -> Posed | None:
    """None if the integrator has no body to move."""
    w, trials, listed = storage.w, storage["schemes.trials"], np.zeros(storage.w.body_count, np.int64)
    if not len(moved := listed[: begin_trials.run(storage.address, part, address_of(listed))]):
        return None
    t, h = float(time_at(w, w.clock.start)), w.clock.h
    x, v = trials["position"][moved], trials["motion"][moved, 0]

    def put(places: Floats, velocities: Floats, sample: Sample, forces: bool = True) -> Floats:
        trials["tried_position"][moved], trials["tried_velocity"][moved] = places, velocities
        try_places.run(storage.address, part, sample, forces)
        return trials["slope"][moved, 0]

    def acceleration(time: Any, places: Any, velocities: Any) -> Floats:
        try:
            when = Sample(float(numbers(time, "t", ())) - t, 0.0, 0.0)
            return put(numbers(places, "x", x.shape), numbers(velocities, "v", x.shape), when)
        except Malformed as error:
            raise ValueError(f"acceleration(t, x, v) was given {error}") from None

    def deliver(answer: Answer) -> None:
        """The forces at each end go into the ledger. What else the answer calls for shows as energy from nowhere."""
        drifting = (answer["x"] - x) / h
        trials["rest_before"][moved] = drifting - v - put(x, v, Sample(0.0, h / 2, 0.0)) * h / 2
        trials["rest_after"][moved] = (
            answer["v"] - drifting - put(answer["x"], answer["v"], Sample(h, 0.0, h / 2)) * h / 2
        )
        trials["mean"][moved] = (answer["v"] - v) / h
        put(x, v, Sample(0.0, 0.0, 0.0), forces=False)

    arguments, space = (acceleration, t, x, v, h), int(storage["bodies"]["space"][moved[0]])
    return Posed(
        arguments,
        moved.tolist(),
        lambda: integrator.expect(*arguments),
        deliver,
        lambda call: events.OwnStep(call, space),
    )
