"""The ledger has one entry for all of a body's gravitation, and one for all of a scene's forces. This shares each out.

Each source is worked out again for the middle of the step. What is left over goes to the largest that varies.
"""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from physics.core.programs import Circumstances
from physics.core.records.bodies import Mode
from physics.core.vectors import times
from physics.dynamics.forces.formula import circumstances, push_vector
from physics.runtime.force import Force
from physics.runtime.state import State
from physics.scene.worked import program_of

_MOST_ATTRACTORS = 8
_ROUGHEST = 0.25  # of a force: any more that is left over stands by itself


def _settled(whole: Force, shares: list[Force], varying: list[int]) -> list[Force]:
    if not shares:
        return [whole]
    at = max(varying or range(len(shares)), key=lambda i: float(np.linalg.norm(shares[i].force)))
    largest, left = shares[at], whole.force - np.sum([each.force for each in shares], axis=0)
    turn = whole.moment_about(largest.point) - np.sum([each.moment_about(largest.point) for each in shares], axis=0)
    if len(shares) > 1 and np.linalg.norm(left) > _ROUGHEST * np.linalg.norm(largest.force):
        return [*shares, replace(whole, force=left, point=largest.point, torque=turn)]
    shares[at] = replace(largest, force=largest.force + left, torque=largest.torque + turn)
    return shares


def attractions(state: State, number: int, whole: Force) -> list[Force]:
    rows = state.storage.used("bodies")
    others = np.flatnonzero((rows["core"] > 0) & (rows["space"] == 0) & (rows["mode"] <= Mode.STUCK))
    others, middles = others[others != number], (rows["position"] + rows["last_position"]) / 2
    toward = middles[others] - middles[number]
    apart = np.maximum(np.linalg.norm(toward, axis=1), np.maximum(rows["core"][others], rows["core"][number]))
    pulls = toward * (state.settings.constant * rows["mass"][number] * (rows["mass"][others] / apart**3))[:, None]
    order, shares = np.argsort(-np.linalg.norm(pulls, axis=1)), []
    for i in order[:_MOST_ATTRACTORS]:
        name = state.roster.members[others[i]].spec.name
        shares.append(replace(whole, source=name, partner=name, label=f"gravitation from {name}", force=pulls[i]))
    if len(rest := order[_MOST_ATTRACTORS:]):
        shares.append(replace(whole, label="gravitation from the rest", force=pulls[rest].sum(axis=0)))
    return _settled(whole, shares, [])


def scene_forces(state: State, number: int, whole: Force) -> list[Force]:
    w, step, end = state.storage.w, state.settings.time_step, state.t_at(state.steps)
    body, name = w.bodies[number], state.roster.members[number].spec.name
    own = [(at, spec) for at, spec in enumerate(state.programme.forces, 1) if spec.body == name]
    shares, varying = list[Force](), []
    for at, spec in own:
        push = w.script.pushes[at]
        first, last = max(push.start, end - step), min(push.end, end)
        if last - first <= 1e-9 * step:
            continue
        now = circumstances(body, (first + last) / 2, (w.motions[number].linear + body.last_velocity) / 2)
        now = Circumstances(now[0], now[1] + (body.last_position - body.position) / 2, *now[2:])
        with suppress(ArithmeticError, ValueError, TypeError):  # a formula that has failed gives nothing
            force, torque = (np.array(push_vector(w, body, push, i, now)) * (last - first) / step for i in (0, 3))
            if np.isfinite([force, torque]).all():
                label = spec.name or "applied force" + f" {at}" * (len(own) > 1)
                varying += [len(shares)] * (spec.frame == "body" or any(map(program_of, spec.force + spec.torque)))
                point = np.array(times(body.axes, push.arm))
                shares.append(replace(whole, source=spec.name, label=label, force=force, point=point, torque=torque))
    return _settled(whole, shares, varying)
