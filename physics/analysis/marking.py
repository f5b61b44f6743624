"""Marking one function: run each of its exercise's cases, and compare every call with the engine."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from physics.api.view import View
from physics.api.world import World
from physics.runtime.exercises.code import Code, CodeError
from physics.runtime.exercises.exercise import Case, Exercise

_EXTRAS = ("spin", "rotation", "velocity", "mass")


class Failure(NamedTuple):
    case: Case
    message: str
    line: int | None = None
    call: dict[str, Any] | None = None  # its inputs and both answers, if it gave one
    endless: bool = False
    late: bool = False  # it was not the first call, so its numbers are no longer round


class Mark(NamedTuple):
    exercise: str
    passed: int
    cases: int
    failure: Failure | None  # the smallest


def cases_of(exercise: Exercise) -> list[Case]:
    """The same each time."""
    return list(exercise.cases(Random(exercise.name)))


def try_case(code: Code, case: Case) -> Failure | None:
    """The first call that goes wrong."""
    world = World(case.scene)
    world._quiet, view = True, View(world)
    view.use_code(code, comparing=True)
    earlier = 0
    for _ in range(case.steps):
        error = None
        try:
            world.step()
        except CodeError as raised:
            error = raised
        if call := next((call for call in view.calls if call.fault), None):
            return Failure(case, call.verdict, None, call.as_dict(), late=earlier > 0 or call is not view.calls[0])
        earlier += len(view.calls)
        if error:
            return Failure(case, error.message, error.line, None, error.endless, late=earlier > 0)
    return None


def _simpler(scene: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """With one body fewer, or one key."""
    bodies = scene["bodies"]
    for i, body in reversed(list(enumerate(bodies))):
        others = {
            group: [each for each in scene[group] if body["name"] not in (each.get(key) for key in ("a", "b", "body"))]
            for group in scene.keys() & {"joints", "forces"}
        }
        yield scene | others | {"bodies": bodies[:i] + bodies[i + 1 :]}
    for i, body in enumerate(bodies):
        for key in (key for key in _EXTRAS if key in body):
            yield scene | {"bodies": [*bodies[:i], {k: v for k, v in body.items() if k != key}, *bodies[i + 1 :]]}


def _shrunk(failure: Failure, attempt: Callable[[Case], Failure | None]) -> Failure:
    """Take away whatever it still fails without."""
    while not failure.endless:
        tries = (attempt(failure.case._replace(scene=scene)) for scene in _simpler(failure.case.scene))
        if (smaller := next((each for each in tries if each and each.late <= failure.late), None)) is None:
            break
        failure = smaller
    return failure


def mark(code: Code, exercise: Exercise, starting: Callable[[Mark], None] = lambda _: None) -> Mark:
    """`starting` is told before each case what the mark would be if that one never ended."""
    code, cases, passed, failures = code.only(exercise.name), cases_of(exercise), 0, list[Failure]()

    def attempt(case: Case) -> Failure | None:
        starting(Mark(exercise.name, passed, len(cases), Failure(case, "", endless=True)))
        return try_case(code, case)

    for case in cases:
        if failure := attempt(case):
            failures.append(failure)
            if failure.endless:
                break
        passed += failure is None
    smallest = min(failures, key=lambda each: (len(each.case.scene["bodies"]), each.late), default=None)
    return Mark(exercise.name, passed, len(cases), smallest and _shrunk(smallest, attempt))
