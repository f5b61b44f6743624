"""A rope is drawn as long as it is, and goes round its pulleys."""

import numpy as np
import pytest
from pytest import approx

from app.render import palette
from app.render.joints import draw_joints
from app.render.poses import drawn_layer
from app.render.scenery import own_colours
from app.render.sketch import Sketch
from physics.api.view import View
from tests.scenery import after, ball, box, floor, rope, wheel


def drawn(made):
    """The strokes of its ropes, as pairs of points."""
    view, sketch = View(made), Sketch()
    draw_joints(sketch, view, drawn_layer(view, 1.0, own_colours(view)))
    rows = np.concatenate([np.zeros((0, 12)), *sketch.strokes[True]])
    return rows[np.isclose(rows[:, 6:9], palette.JOINTS["rope"]).all(axis=1), :6].reshape(-1, 2, 3)


def length_of(strokes):
    return np.linalg.norm(strokes[:, 1] - strokes[:, 0], axis=1).sum()


@pytest.mark.parametrize("end", [(2, 0, 0), (1, -1, 1), (0, -1.5, 0), (0, 0, 0.01)])
def test_a_slack_rope_sags_by_its_slack(end):
    strokes = drawn(after(0, ball("b", 0.001, end), joints=[rope("world", "b", length=3)]))
    assert length_of(strokes) == approx(3, rel=0.01) and strokes[..., 1].max() == approx(0)


def test_a_rope_wraps_its_pulley_and_sags_once_a_weight_has_landed():
    weights = box("a", (0.2, 0.2, 0.2), (-0.3, 0.5, 0)), box("b", (0.2, 0.2, 0.2), (0.3, 0.5, 0), mass=3)
    parts = floor(), wheel("pulley", 0.3, (0, 2, 0), static=True), *weights
    for seconds in (0.2, 0.55):
        strokes = drawn(after(seconds, *parts, joints=[rope("a", "b", over="pulley")]))
        assert length_of(strokes) == approx(3 + 0.3 * np.pi, rel=0.01)
        assert strokes[..., 1].max() == approx(2.3, abs=0.01)
        assert (np.ptp(np.abs(strokes[strokes[..., 1] < 1.9][:, 0])) > 0.1) == (seconds > 0.5)


def test_a_broken_rope_is_gone():
    assert not len(drawn(after(0.1, ball("b", 0.1, (0, -1, 0)), joints=[rope("world", "b", breaks_at=1)])))
