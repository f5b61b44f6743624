import numpy as np
from pytest import approx

from app.features.measure.chart import flat_limits
from app.features.measure.plot import Plot
from app.model.lab import Lab
from physics.analysis.quantities import Probe
from tests.scenery import G, ball, world


def series_of(quantity):
    lab = Lab(world(ball("b", 0.1, mass=2, velocity=(3, 0, 0))), "")
    for _ in range(30):
        lab.playback.step()
    return Plot(curves=[Probe(quantity, "b")]).series(lab.run)


def test_a_steady_force_is_a_level_line_from_the_very_start():
    assert series_of("net force")[0].ys == approx(np.full(31, 2 * G))
    assert flat_limits(series_of("ay")) == approx((-2 * G, 0)) and flat_limits(series_of("vz")) == (-1, 1)
    assert flat_limits(series_of("vy")) is None and flat_limits([]) is None
