import random

import numpy as np
from pytest import approx

from physics.core import events as ev
from physics.explain.trace import recording_of
from tests.scenery import ball, world


def test_an_islands_impacts_come_in_the_order_of_their_moments():
    rng, keys = random.Random(3), dict(bounce=1, friction=0)
    places = np.cumsum([0.2 + rng.uniform(0, 0.002) for _ in range(60)])
    row = [ball(f"b{i}", 0.1, (x, 0, 0), velocity=(rng.uniform(-1, 1), 0, 0), **keys) for i, x in enumerate(places)]
    made = world(*row, gravity=False, time_step=1 / 240, substeps=1)
    speeds = sorted(each.velocity[0] for each in made.bodies)
    recording = recording_of(made.trace_step())
    moments = [recording.data_at(at).ahead for at in recording.find(ev.Impact)]
    assert len(moments) > 30 and moments == sorted(moments)
    assert sorted(each.velocity[0] for each in made.bodies) == approx(speeds, abs=1e-6)  # equal balls only swap them
