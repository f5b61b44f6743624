"""A student's functions drive the world, and whatever goes wrong in them leaves it whole."""

import json
import math

import numpy as np
import pytest
from pytest import approx

import physics
from physics.analysis.timeline import Timeline
from physics.api.view import View
from physics.runtime.exercises import patience
from physics.runtime.exercises.code import Code
from physics.runtime.exercises.kinds import EXERCISES
from tests.physics.runtime.exercises import solutions
from tests.physics.runtime.exercises.coursework import EVERYTHING, MISTAKES, RIGHT, line_of, written
from tests.scenery import G, ball, box, floor, scene, world


def states(made):
    return np.array([[*each.position, *each.velocity, *each.spin] for each in made.bodies])


def driven(keys, *functions, steps=0):
    (made := physics.World(keys)).use_code(functions)
    made.step(steps)
    return made


@pytest.mark.parametrize("name", EXERCISES)
def test_a_right_function_gives_the_engines_world_and_a_wrong_one_another(name, tmp_path):
    engine = states(driven(EVERYTHING, steps=20))
    assert states(driven(EVERYTHING, getattr(solutions, name), steps=20)) == approx(engine, abs=1e-3)
    ruined = {
        "integrator": lambda acceleration, t, x, v, dt: (x + v * dt, v),
        "broad_phase": lambda lower, upper: [],
        "collision_impulse": lambda *given: 1.3 * solutions.collision_impulse(*given),
        "friction_impulse": lambda *given: np.zeros(3),
        "rod_pass": lambda *given: np.zeros(len(given[2])),
    }.get(name, lambda *given: ((0, 1, 0), -1))
    (view := View(physics.World(EVERYTHING))).use_code(Code({name: ruined}))
    view.world.step(20)
    assert abs(states(view.world) - engine).max() > 0.2


def test_a_students_euler_is_exactly_euler():
    def integrator(acceleration, t, x, v, dt):
        return x + v * dt, v + acceleration(t, x, v) * dt

    spring = dict(kind="distance", a="world", b="b", anchor_a=(-2, 0, 0), length=2, spring=dict(stiffness=9))
    keys = scene(ball("b", 0.1, (0.5, 0, 0)), joints=[spring], gravity=False, time_step=0.05, substeps=1)
    made, phase = driven(keys, integrator, steps=40), 0.5 * (1 + 0.15j) ** 40
    assert (made["b"].position[0], made["b"].velocity[0]) == approx((phase.real, -3 * phase.imag), abs=1e-9)
    assert [(each.kind, "your own functions" in each.remedy) for each in made.warnings] == [("energy", True)]


def test_a_students_impulse_is_the_one_that_is_given_even_if_it_adds_energy():
    def collision_impulse(a, b, normal, bounce):
        return 7.0

    pair = ball("a", 0.5, (-1.1, 0, 0), velocity=(2, 0, 0)), ball("b", 0.5, mass=2)
    made = driven(scene(*pair, gravity=False, bounce=0.5), collision_impulse, steps=10)
    assert (made["a"].velocity[0], made["b"].velocity[0]) == approx((-5, 3.5))


def test_with_every_function_a_stack_stands_and_a_block_slides_as_coulomb_says():
    crates = [box(f"crate {i}", (1, 1, 1), (0.05 * i, 0.5 + i, 0), rotation=(0, 20 * i, 0)) for i in range(2)]
    slider = box("slider", (1, 0.4, 1), (4, 0.2, 0), velocity=(2, 0, 0), friction=0.5)
    (made := world(floor(friction=0.5), *crates, slider)).use_code(RIGHT)
    made.step(40)
    assert made["crate 1"].position == approx((0.05, 1.5, 0), abs=1e-3)
    assert made["slider"].position[0] - 4 == approx(2**2 / (2 * 0.5 * G), rel=2e-3) and not made.warnings[1:]


def test_a_trace_tells_of_each_call_with_the_students_source_and_changes_nothing(tmp_path):
    path = written(tmp_path, *MISTAKES["collision_impulse"][0][:2])
    traced, plain = physics.World(EVERYTHING), physics.World(EVERYTHING)
    traced.use_code(path), plain.use_code(path), plain.step(2)
    path.write_text("saved since")
    events = [*traced.trace_step(), *traced.trace_step()]
    assert (states(traced) == states(plain)).all()
    told = [json.loads(json.dumps(event.as_dict(), allow_nan=False)) | {"source": event.source} for event in events]
    own = {each["exercise"]: each for each in reversed(told) if "exercise" in each}
    assert own.keys() == EXERCISES.keys() and all(f"def {name}(" in own[name]["source"] for name in own)
    assert {each["exercise"] for each in told if each.get("fault")} == {"collision_impulse"}
    wrong = own["collision_impulse"]
    assert wrong["line"] == line_of(RIGHT, "-(1 + bounce)") and wrong["inputs"]["a.inverse_mass"] == 0
    bounce = wrong["inputs"]["bounce"]
    assert wrong["answer"]["j"] == approx(wrong["expected"]["j"] * bounce / (1 + bounce))


@pytest.mark.parametrize(
    ("body", "line", "said"),
    [
        ("d = b - a\n    return d[3], 0", 4, "raised IndexError: index 3 is out of bounds"),
        ("raise SystemExit(3)", 3, "raised SystemExit: 3"),
        ("assert r < 0, 'too big'", 3, "raised AssertionError: too big"),
        ("pass", 3, "returned None, and must return (normal, overlap)"),
        (
            "if r:\n        return b[:2], 0\n    return b, 0",
            4,
            "2 numbers in a list or array for normal, which must be 3",
        ),
        ("return 0.1, b", 3, "one number for normal"),
        ("return b, 'deep'", 3, "'deep' for overlap, which must be one number"),
        ("return b, 1j", 3, "1j for overlap"),
        ("return 0 * b, 0", 3, "[0, 0, 0] for normal"),
        ("d = np.sqrt(-b @ b)\n    e = d + 1\n    return b, e", 3, "NaN in overlap, which this line made"),
        ("x = 1\n    return b, float('inf')", 4, "infinity in overlap"),
        ("x = 1\n    while x:\n        x += 1", 4, "was stopped after"),
        (
            "while True:\n        try:\n            [0 for _ in iter(int, 1)]\n        except:\n            pass",
            3,
            "stopped",
        ),
    ],
)
def test_a_failure_names_its_line_and_leaves_the_world_as_it_was(body, line, said, tmp_path, monkeypatch):
    monkeypatch.setattr(patience, "LONGEST_CALL", 0.05 if "stopped" in said else 60)
    (path := tmp_path / "mine.py").write_text(f"import numpy as np\ndef sphere_sphere(a, r, b, s):\n    {body}\n")
    made, twin = physics.World(EVERYTHING), physics.World(EVERYTHING)
    made.use_code(path)
    with pytest.raises(physics.SceneError) as raised:
        made.step()
    assert str(raised.value).startswith(f"{path}, line {line}: sphere_sphere ") and said in str(raised.value)
    made.use_code()
    made.step(5), twin.step(5)
    assert made.steps == 5 and (states(made) == states(twin)).all()


def test_a_bad_argument_to_the_acceleration_is_the_students_line_too():
    def integrator(acceleration, t, x, v, dt):
        return x, acceleration(t, x[0], v)

    with pytest.raises(
        physics.SceneError, match=r"was given 3 numbers .* for x, which must be an array of 1×3"
    ) as raised:
        driven(scene(ball("b", 0.1)), integrator, steps=1)
    assert raised.value.line == integrator.__code__.co_firstlineno + 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("def broad_phase(lower, upper)\n    return []", "line 1: this is not valid Python: expected ':'"),
        ("x = 1\nimport nothing_of_the_kind", "line 2: the file raised ModuleNotFoundError"),
        ("def broadphase(lower, upper): pass", "named for an exercise; did you mean 'broad_phase'?"),
        ("", "named for an exercise; choose from integrator"),
        ("\n\ndef broad_phase(boxes): pass", "line 3: this must take 2 arguments: broad_phase(lower, upper)"),
    ],
)
def test_a_file_that_cannot_be_run_says_why(text, said, tmp_path):
    (path := tmp_path / "mine.py").write_text(text)
    with pytest.raises(physics.SceneError) as raised:
        physics.World().use_code(path)
    assert said in str(raised.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_editors_save_it_and_its_main_part_is_not_run(encoding, tmp_path, capsys):
    text = "# für Übung 2\ndef broad_phase(lower, upper):\n\tprint('é')\n\treturn []\n"
    text += "if __name__ == '__main__':\n\t1 / 0\n"
    (path := tmp_path / "mine.py").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    (made := world(ball("b", 0.1))).use_code(path)
    made.step()
    assert capsys.readouterr() == ("", "é\n")


def test_code_goes_with_a_snapshot_and_so_into_replays_and_stays_through_a_save(tmp_path):
    def broad_phase(lower, upper):
        return []

    timeline = Timeline(made := driven(scene(floor(), ball("b", 0.5, (0, 0.5, 0))), broad_phase))
    for _ in range(30):
        timeline.step()
    assert [twin["b"].position[1] for twin in timeline.replay(0)][-1] == made["b"].position[1] == approx(0.5 - G / 8)
    made.save(tmp_path / "moment.yaml")
    made["b"].set(position=(0, 0.5, 0), velocity=(0, 0, 0))
    made.step(30)
    assert made["b"].position[1] < 0 and "broad" not in (tmp_path / "moment.yaml").read_text()


def test_a_force_may_be_a_python_function_of_time_place_and_velocity(tmp_path):
    made = world(ball("b", 0.1, (1, 0, 0), mass=2), ball("top", 0.5, (9, 0, 0)), gravity=False)
    made.add_force(name="spring", body="b", force=lambda t, x, v: -18 * x - 0.4 * v)
    made.add_force(body="top", torque=lambda t, x, v: (0, 0.2 * t, 0))
    made.step(120)
    rate = math.sqrt(9 - 0.01)
    assert made["b"].position[0] == approx(math.exp(-0.2) * (math.cos(2 * rate) + math.sin(2 * rate) / 10 / rate), 1e-4)
    assert made["top"].spin == approx((0, 4, 0)) and not made.warnings
    assert made["b"].forces["applied"] == approx(-18 * made["b"].position, rel=0.02)
    with pytest.raises(physics.SceneError, match="a Python function can't be saved"):
        made.save(tmp_path / "moment.yaml")
    made.remove_force("spring")
    made.step(60)
    assert made["top"].spin == approx((0, 9, 0))


@pytest.mark.parametrize(
    ("force", "error"), [(lambda t, x, v: (0, 1 / (t < 0.1), 0), ZeroDivisionError), (lambda t, x, v: 3, ValueError)]
)
def test_what_a_force_raises_reaches_the_program_after_a_whole_step(force, error):
    made = physics.World(scene(ball("b", 0.1), forces=[{"body": "b", "force": force}], gravity=False))
    with pytest.raises(error):
        made.step(60)
    assert made["b"].velocity[1] == approx(made.time) and made.steps < 7
