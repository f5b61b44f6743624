import sys

import numpy as np
import pytest

from tests.app.showing import show
from tests.scenery import ball, world


@pytest.mark.skipif(sys.platform != "linux", reason="only there is a font for these scripts installed with the tests")
@pytest.mark.parametrize("names", [("小球", "木块"), ("おもり", "ボール"), ("상자", "바닥")])
def test_east_asian_names_have_glyphs(studio, names):
    """Without them, both names are the same row of question marks."""
    pictures = []
    for name in names:
        show(studio, world(ball(name, 0.5))).selection.select(name)
        pictures.append(np.asarray(studio.photograph()))
    assert (pictures[0] != pictures[1]).any(axis=2).sum() > 100
