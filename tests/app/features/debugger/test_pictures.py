import numpy as np

from app.model.cursor import Cursor
from physics.api.view import View
from tests.app.showing import show
from tests.physics.explain.examples import one_of_each_kind


def test_every_kind_of_event_and_every_stage_has_a_picture(studio):
    for kind, (made, entry) in one_of_each_kind().items():
        lab = show(studio, made)
        lab.debug.cursor = Cursor(entry.recording, (), entry.index)
        studio.frame()
        sketch = studio.screen.features.director.picture(View(made), lab.debug.cursor, lab.debug.cursor.entry).sketch
        assert sum(map(len, sketch.strokes[False] + sketch.strokes[True])) + len(sketch.labels) > 0, kind
        assert all(np.isfinite(rows).all() for rows in sketch.strokes[False] + sketch.fills), kind
        studio.screen.features.director.look_across(lab.debug.cursor.entry)
        lab.debug.cursor.whole_stage = True
        studio.frame()
