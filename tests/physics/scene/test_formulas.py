"""Formulas and sliders in scenes."""

import pytest
from pytest import approx

import physics
from physics.core.programs import VARIABLES, Circumstances, Instruction, Op, run_program
from physics.core.vectors import Vec3
from physics.scene.advice import advice_on
from physics.scene.edits import SetBody
from physics.scene.files.plain import plain
from physics.scene.files.reader import open_scene
from physics.scene.files.writer import save_scene
from physics.scene.formulas import FUNCTIONS, evaluate
from physics.scene.model import Scene
from physics.scene.overrides import override
from physics.scene.parts import validate
from physics.scene.revise import revise
from physics.scene.translate import translate
from physics.scene.worked import work_out
from tests.scenery import ball, floor, scene, world

TEXT = """\
title: =not a formula
sliders:
  - {name: θ, min: 0, max: 90, value: 30}   # the slope
  - {name: µ, min: 0, max: 1, value: 0.5}
bodies:
  - {name: b, shape: box, position: [=2·sin(θ), 0, 0], friction: =μ, repeat: {count: =θ/15, step: [2, 0, 0]}}
forces:
  - body: b 1
    force: [FORCE, 0, 0]
"""


def written(folder, force="=-µ*vx"):
    (path := folder / "scene.yaml").write_text(TEXT.replace("FORCE", f'"{force}"'), encoding="utf-8")
    return path


def test_sliders_move_everything_that_uses_them(tmp_path):
    made = physics.load(written(tmp_path), sliders={"θ": 90})
    assert made.scene.title == "=not a formula" and made.sliders == {"θ": 90, "µ": 0.5}
    assert len(made.bodies) == 6 and made["b 1"].position[0] == approx(2)
    assert override(made.scene, "µ", "0.25").bodies[0].friction == 0.25


def test_formulas_outlast_edits_and_saving(tmp_path):
    file = open_scene(written(tmp_path))
    edited = revise(file.scene(), SetBody("b 1", {"mass": "=θ/10"}))
    text = save_scene(edited, file.path, file).decode()
    assert all(part in text for part in ("=2·sin(θ)", "count: =θ/15", "=θ/10", "# the slope", "=-µ*vx"))
    assert plain(validate(Scene, plain(edited))) == plain(edited) and edited.slid({"θ": 60}).bodies[0].mass == 6


@pytest.mark.parametrize(
    ("force", "message"),
    [
        ("=-k*x", "'k' is not a slider"),
        ("=sine(t)", "did you mean 'sin'"),
        ("=sqrt(t, 2)", "doesn't take 2"),
        ("=2*(t", "can't be worked out"),
        ("=1/0 + t", "division by zero"),
        ("=1e300*1e300", "not a finite number"),
        ("=t.real", "not arithmetic"),
        ("=__import__('os').getcwd()", "can't be worked out"),
        ("=" + "t+(" * 90 + "t" + ")" * 90, "nested too deeply"),
    ],
)
def test_a_wrong_formula_is_refused_with_its_line(force, message, tmp_path):
    with pytest.raises(physics.SceneError, match=f"line 9: forces\\[0\\].force: .*{message}"):
        physics.load(written(tmp_path, force))


FORMULAS = [
    *(f"{name}(t, x)" if name in ("min", "max", "atan2") else f"{name}(t)" for name in FUNCTIONS),
    *(
        "-t^2 + x/m - vy*vz",
        "x % t + x // t",
        "y if 0 < t <= 0.3 else z",
        "(t > 1 or x) + (t >= 1 and y) + (not t)",
        "(t != x) + (t == t)",
    ),
]


@pytest.mark.parametrize("formula", FORMULAS)
def test_the_stack_machine_agrees_with_a_formula_worked_out_at_once(formula):
    values = dict(zip(VARIABLES, (0.3, -1.7, 2, 3, 4, 5, 6, 7)))
    program = [*translate(formula, {}, set(VARIABLES)), Instruction(Op.END, 0)]
    assert run_program(program, 0, Circumstances(0.3, Vec3(-1.7, 2, 3), Vec3(4, 5, 6), 7)) == approx(
        evaluate(formula, values)
    )


def test_a_slider_that_clashes_with_a_variable_is_refused():
    with pytest.raises(physics.SceneError, match="rename the slider"):
        world(
            ball("b", 1), sliders=[dict(name="x", min=0, max=1, value=1)], forces=[dict(body="b", force=("=-x", 0, 0))]
        )


def test_a_bounce_that_can_never_act_is_pointed_out():
    def advice(*others, **keys):
        return [
            problem.message for problem in advice_on(validate(Scene, scene(ball("b", 1, bounce=0.8), *others, **keys)))
        ]

    assert (
        "combine: stated" in advice(floor())[0]
        and "give 'floor' a bounce" in advice(floor(bounce=0), combine="stated")[0]
    )
    assert advice() == advice(floor(), combine="stated") == advice(floor(bounce=1)) == advice(floor(), bounce=0.5) == []


def test_two_formulas_of_time_are_equal_if_they_are_the_same():
    first, same, other = (work_out(text, ("t",)) for text in ("=2*t", "=2*t", "=3*t"))
    assert first == same and first != other and first != 0.0 and first != "0" and work_out("=1+1") == 2
