from typing import get_args

import numpy as np
import pytest
from pytest import approx

import physics
from app.features.measure.importing import measured_for
from app.features.measure.instruments import Instrument, Pin
from app.features.measure.plot import Reading
from app.features.measure.reading import unit_of, with_error
from physics.analysis.quantities import Probe, check_plots
from physics.analysis.tables import read_table
from physics.core.vectors import Vec3
from physics.scene.bench import Measured, Tool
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


def run_on(studio, steps):
    for _ in range(steps):
        studio.screen.lab.playback.step()
    studio.frame()


def test_earlier_runs_stay_beside_the_present_one_even_in_curves_that_are_added_later(studio):
    lab, dock = show(studio, physics.load("projectile-lab")), studio.screen.features.dock
    for angle, steps in ((45, 60), (50, 2), (60, 60)):
        run_on(studio, steps)
        lab.workspace.slide({"θ": angle})
        studio.frame()
    dock.graphs.add(Probe("kinetic energy", "ball"))
    run_on(studio, 5)
    assert [name for name, _ in dock.earlier.named()] == ["θ = 30°", "θ = 50°"] and len(dock.graphs.plots) == 3
    heights, _, energies = (plot.series(lab.run, dock.earlier.named()) for plot in dock.graphs.plots)
    assert [each.ys.max() for each in heights[:2]] == approx(32 / 9.81 * np.sin(np.radians([30, 50])) ** 2, abs=1e-3)
    assert [(each.style, len(each.ys)) for each in energies] == [("earlier", 61), ("earlier", 61), ("run", 6)]
    show(studio, physics.load("tower"))
    assert not dock.earlier.named()


@pytest.mark.parametrize("tool", get_args(Tool))
def test_every_tool_draws_on_any_curve(studio, tool):
    lab, dock = show(studio, physics.load("integrators")), studio.screen.features.dock
    dock.graphs.add(Probe("x", "nobody"))
    for steps, span in ((0, None), (1, None), (90, None), (0, (0.3, 0.3)), (0, (0.4, 0.1)), (0, (50, 60))):
        for plot in dock.graphs.plots:
            plot.reading = Reading(tool, span)
        run_on(studio, steps)
    assert not lab.messages.problem and [plot.reading.tool for plot in dock.graphs.plots] == [tool] * 3


def test_units_and_errors_are_written_as_a_report_would():
    assert [unit_of(("m/s", 1), ("s", n)) for n in (-1, 0, 1)] == ["m/s²", "m/s", "m"]
    assert [unit_of(("J", 0), ("s", -1)), unit_of(("N", 1), ("m/s", -2))] == ["1/s", "N·s²/m²"]
    assert [with_error(-4.90512, 0.01234), with_error(1234.5, 56)] == ["−4.905 ± 0.012", "1234 ± 56"]
    assert with_error(1.496e11, 2.3e8) == r"\fenced{()}{1.4960 ± 0.0023}×10^{11}"


def test_a_slider_is_swept_and_fitted_to_a_dropped_table(studio, tmp_path):
    lab, dock = show(studio, physics.load("projectile-lab")), studio.screen.features.dock
    angle = lab.workspace.scene.sliders[0]
    dock.studies.sweep(angle, Probe("x", "ball"), "when it first lands", 8, 2.0)
    dock.studies.study.work.result()
    studio.frame()
    swept = dock.studies.study.series
    assert swept.ys == approx(64 / 9.81 * np.sin(np.radians(2 * swept.xs)), abs=0.14) and len(swept.xs) == 8

    rows = [f"{t:.2f};{100 * (8 * np.sin(np.radians(52)) * t - 4.905 * t * t):.1f}" for t in np.arange(0, 1.2, 0.04)]
    (path := tmp_path / "Wurf ##1 %s.csv").write_text("Wurf\nt (s);y (cm)\n" + "\n".join(rows).replace(".", ","))
    studio.screen.drop(path)
    studio.photograph()
    assert dock.importer.showing
    plot, dock.importer.showing = dock.graphs.plots[0], False
    plot.measured = measured_for(plot, path.stem, *read_table(path))
    dock.studies.fit(angle, plot)
    assert dock.studies.study.work.result().value == approx(52, abs=0.02)
    studio.photograph()


def test_plots_instruments_and_the_view_are_saved_with_the_scene(studio, tmp_path):
    text = "# mine\ntitle: T\nbodies:\n  - {name: b, shape: sphere, position: [0, 2, 0]}  # the ball\n"
    (path := tmp_path / "mine.yaml").write_text(text)
    screen, lab, dock = studio.screen, studio.screen.lab, studio.screen.features.dock
    lab.workspace.open(path)
    run_on(studio, 3)
    screen.features.filing.save(path)
    assert path.read_text().replace("version: 1\n", "") == text

    lab.selection.select("b")
    lab.switches.strobe, lab.switches.labels, dock.diagram.axes = True, False, "velocity"
    for curve in (Probe("y", "b"), Probe("force y", "b", "weight")):
        dock.graphs.add(curve)
    dock.graphs.plots[0].reading = Reading("line", (0.0, 0.5))
    dock.graphs.plots[0].measured = Measured(points=[(0, 2), (0.1, 1.9)], shift=(0.01, 0))
    dock.instruments.items.append(Instrument("Ruler", [Pin("world", Vec3(0, 0, 0)), Pin("b", Vec3(0, 0.5, 0))]))
    dock.toggle_large()
    screen.viewpoint.camera.orbit(90, 30)
    screen.viewpoint.camera.pan(40, 10)
    studio.frame(5.0)

    def state():
        drawn = dock.graphs.plots, dock.instruments.items, dock.diagram, vars(lab.switches).copy()
        return drawn, dock.large, lab.selection.name

    before, eye = (
        state(),
        screen.viewpoint.camera.shot.axes[2],
    )
    target = screen.viewpoint.camera.shot.target
    screen.features.filing.save(path)
    assert "# the ball" in path.read_text() and not lab.guard.unsaved
    show(studio, physics.load("tower"))
    lab.workspace.open(path)
    studio.frame()
    shot = screen.viewpoint.camera.shot
    assert state() == before and [*shot.axes[2], *shot.target] == approx([*eye, *target], abs=2e-3)


def test_a_range_is_dragged_out_and_measurements_are_imported_in_a_real_window(launch, tmp_path):
    (path := tmp_path / "throw.csv").write_text("t,y\n0,0\n0.2,0.6\n0.4,0.82\n")
    app = launch("projectile-lab")
    app.until(lambda state: state["steps"] > 60)
    app.keys("space", "shift+m")
    app.click("##tool")
    app.keys(*["Down"] * 5, "Return")
    state = app.drag((700, 100), (750, 100), (850, 100))
    assert state["plots"][0]["tool"] == "parabola" and 0 < state["plots"][0]["range"][0] < state["plots"][0]["range"][1]
    for control in ("Compare, import and sweep", "Import measurements…"):
        app.click(control)
        app.do("mousemove", 1000, 690, "mousemove", 1270, 400, "click", "--repeat", 12, "--delay", 1, 5)
    app.type("##path", str(path))
    assert app.click("Lay it over the plot")["plots"][0]["measured"]["points"] == [[0, 0], [0.2, 0.6], [0.4, 0.82]]
