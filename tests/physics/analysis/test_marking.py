import numpy as np
import pytest

import physics
from physics.analysis.examiner import examine
from physics.analysis.marking import cases_of, mark
from physics.api.view import View
from physics.runtime.exercises.code import Code
from physics.runtime.exercises.kinds import EXERCISES, starting_file
from tests.physics.runtime.exercises import solutions
from tests.physics.runtime.exercises.coursework import MISTAKES, RIGHT, line_of, written


@pytest.mark.parametrize("name", EXERCISES)
def test_a_right_solution_passes_and_every_case_calls_it(name):
    code, cases = Code.open(RIGHT).only(name), cases_of(EXERCISES[name])
    assert mark(code, EXERCISES[name]) == (name, len(cases), len(cases), None)
    for case in cases:
        view, calls = View(physics.World(case.scene)), 0
        view.use_code(code, comparing=True)
        for _ in range(case.steps):
            view.world.step()
            calls += len(view.calls)
        assert calls, case.name


@pytest.mark.parametrize(("name", "number"), [(name, number) for name in EXERCISES for number in (0, 1)])
def test_a_typical_mistake_fails_at_the_plainest_case_that_shows_it(name, number, tmp_path):
    right, wrong, case, said = MISTAKES[name][number]
    found = mark(Code.open(path := written(tmp_path, right, wrong)), EXERCISES[name])
    assert found.passed < found.cases and found.failure.case.name.startswith(case) and said in found.failure.message
    if "NaN" in said:
        assert found.failure.line == line_of(
            path, "between / distance" if name == "sphere_sphere" else "outside @ axes"
        )


def test_a_failing_case_is_shrunk_to_the_bodies_that_matter():
    def broad_phase(lower, upper):
        return solutions.broad_phase(lower[:7], upper[:7])

    failure = mark(Code.of([broad_phase]), EXERCISES["broad_phase"]).failure
    assert len(failure.case.scene["bodies"]) == 8

    def broad_phase(lower, upper):
        return [(i, j) for i, j in solutions.broad_phase(lower, upper) if not 1.3 < (upper - lower)[j, 0] < 1.6]

    failure = mark(Code.of([broad_phase]), EXERCISES["broad_phase"]).failure
    assert "at random" in failure.case.name and len(failure.case.scene["bodies"]) == 2


def midpoint(acceleration, t, x, v, dt):
    half = v + acceleration(t, x, v) * dt / 2
    return x + half * dt, v + acceleration(t + dt / 2, x + v * dt / 2, half) * dt


def ralston(acceleration, t, x, v, dt):
    first, late = acceleration(t, x, v), 2 * dt / 3
    second = acceleration(t + late, x + v * late, v + first * late)
    return x + (v + 3 * (v + first * late)) * dt / 4, v + (first + 3 * second) * dt / 4


def drift_kick_drift(acceleration, t, x, v, dt):
    x += v * dt / 2
    v += acceleration(t + dt / 2, x, v + acceleration(t + dt / 2, x, v) * dt / 2) * dt
    return [x + v * dt / 2, v.tolist()]


def last_axis_or_first_gap(centre_a, axes_a, half_a, centre_b, axes_b, half_b):
    best = None, np.inf
    for axis in [*np.cross(axes_b[:, None], axes_a).reshape(9, 3), *axes_b, *axes_a]:
        if (size := np.linalg.norm(axis)) > 1e-4:
            axis = axis / size * (1 if (centre_b - centre_a) @ axis > 0 else -1)
            overlap = abs(axes_a @ axis) @ half_a + abs(axes_b @ axis) @ half_b - (centre_b - centre_a) @ axis
            best = (axis, overlap) if overlap <= best[1] + 1e-9 else best
            if overlap < 0:
                break
    return best


@pytest.mark.parametrize(
    ("name", "function"),
    [
        *(("integrator", method) for method in (midpoint, ralston, drift_kick_drift)),
        ("broad_phase", lambda *boxes: {(j, i) for i, j in solutions.broad_phase(*boxes)}),
        ("broad_phase", lambda *boxes: ([i, j] for i, j in reversed(2 * solutions.broad_phase(*boxes)))),
        ("broad_phase", lambda low, up: np.argwhere(np.triu(((low < up[:, None]) & (low[:, None] < up)).all(2), 1))),
        ("box_box", last_axis_or_first_gap),
    ],
)
def test_any_right_answer_is_accepted(name, function):
    assert mark(Code({name: function}), EXERCISES[name]).failure is None


def test_the_starting_file_runs_and_holds_no_solution(tmp_path):
    (path := tmp_path / "start.py").write_text(starting_file(list(EXERCISES.values())), encoding="utf-8")
    code = Code.open(path)
    for name, exercise in EXERCISES.items():
        assert exercise.summary in code.functions[name].__doc__ and exercise.preset in physics.presets()
        (world := physics.load(exercise.preset)).use_code([code.functions[name]])
        with pytest.raises(physics.SceneError, match=f"start.py, line \\d+: {name} is not written yet"):
            world.step(120)


def test_a_function_that_hangs_or_ends_the_process_costs_only_its_own_mark(tmp_path):
    path = written(tmp_path, "    between = centre_b - centre_a\n", "    import os; os._exit(0)\n")
    text = path.read_text().replace("    pairs = comb", "    import time; time.sleep(999)\n    pairs = comb")
    path.write_text(text[: text.index("def box_box")])
    report = examine(str(path), longest=4)
    said = {each.exercise: each.failure and each.failure.message for each in report.marks}
    assert report.status == 1 and said == {
        "integrator": None,
        "broad_phase": "broad_phase was stopped after 4 s; does it ever end?",
        "sphere_sphere": "sphere_sphere ended the program",
        "sphere_box": None,
    }
