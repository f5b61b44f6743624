import numpy as np
import pytest

from app.features.measure.instruments import Instrument
from tests.app.showing import show
from tests.scenery import ball, world


def test_instruments_read_true_and_follow_their_bodies(studio):
    lab = show(studio, world(ball("b", 0.1, velocity=(3, 0, 0)), gravity=False))
    dock, points = studio.screen.features.dock, [("world", (0, 4, 0)), ("world", (3, 4, 0)), ("b", (0, 0, 0))]
    for kind, pins in (("Ruler", points[::2]), ("Protractor", points), ("Photogate", [("world", (1.5, 0, 0))])):
        dock.instruments.items.append(Instrument(kind))
        for name, point in pins:
            dock.instruments.place(lab.run.world, name, np.array(point))
    for _ in range(60):
        lab.playback.step()
    dock.show_only("instruments")
    studio.frame()
    ruler, protractor, gate = dock.instruments.items
    assert (ruler.reading(lab.run.world), protractor.reading(lab.run.world)) == ("5.000 m", "90.0°")
    assert gate.passages(lab.run) == [("b", pytest.approx(1.4 / 3), pytest.approx(0.2 / 3))]
    lab.playback.seek(10)
    assert gate.passages(lab.run) == []
