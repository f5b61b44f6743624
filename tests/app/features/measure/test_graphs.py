import pytest
from pytest import approx

import physics
from physics.analysis.quantities import Probe, check_plots
from tests.app.showing import show
from tests.scenery import ball, scene


def test_a_scenes_plots_open_with_it_and_show_its_ghost(studio):
    lab, dock = show(studio, physics.load("integrators")), studio.screen.features.dock
    for _ in range(40):
        lab.playback.step()
    studio.frame()
    phase, energy = dock.graphs.plots
    assert dock.open and (phase.x, phase.curves) == (Probe("x", "mass"), [Probe("vx", "mass")])
    ends = {each.style: each.ys[-1] for each in energy.series(lab.run)}
    assert ends == {"run": approx(0.35 * 1.007**40), "ghost": lab.run.ghost.view.world.energy.mechanical}


@pytest.mark.parametrize(
    ("curve", "words"),
    [({"quantity": "sped", "of": "b"}, "speed"), ({"quantity": "speed"}, "name the body")],
)
def test_a_plot_of_nothing_is_refused_with_the_remedy(curve, words):
    with pytest.raises(physics.SceneError, match=words):
        check_plots(physics.World(scene(ball("b", 1)) | {"plots": [{"curves": [curve]}]}).scene)
