import numpy as np
import pytest

import physics
from app.model.switches import Switches
from app.render import palette, scenery
from physics.api.view import View
from tests.scenery import FLOOR, box, scene


def test_a_ghosts_moving_bodies_have_wires_where_it_has_them():
    crates = [box(f"crate {x}", (2, 1, 1), (x, 5, 0), rotation=(0, 0, 90), velocity=(1, 0, 0)) for x in (0, 4)]
    own, ghost = (physics.World(scene(FLOOR, *crates, gravity=False)) for _ in range(2))
    ghost.step(60)
    picture = scenery.running(View(own), 1.0, Switches(), None, View(ghost), 0.0)
    strokes = np.concatenate(picture.sketch.strokes[False])
    ends = strokes[np.isclose(strokes[:, 6:9], palette.GHOST).all(axis=1), :6].reshape(-1, 3)
    assert len(ends) == 2 * 12 * 2
    assert ends.min(axis=0) == pytest.approx((0.5, 4, -0.5)) and ends.max(axis=0) == pytest.approx((5.5, 6, 0.5))
