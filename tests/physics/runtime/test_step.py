"""Each stage's stated inputs and outputs are its real ones."""

import inspect
import re
from collections import defaultdict
from functools import partial

import pytest

import physics
from physics.core.records.arrays import Arrays
from physics.native.kernels import CHOICES, KERNELS
from physics.native.layout import WORD, dtype_of, fields_of, offset_of
from physics.runtime import warmup
from tests.physics.native.episodes import EPISODES

STAGES = [stage for group in warmup._GROUPS for stage in group]


def fields_used(function, seen):
    """By a kernel and all that it calls."""
    if function in seen:
        return set()
    seen.add(function)
    if function in CHOICES:
        used, called = set(), CHOICES[function].functions
    else:
        used = set(re.findall(r"\bw\.(\w+)", inspect.getsource(function)))
        named = (function.__globals__.get(name) for name in function.__code__.co_names)
        called = [each for each in named if inspect.isfunction(each) and (each in KERNELS or each in CHOICES)]
    return used.union(*(fields_used(each, seen) for each in called)) - {"trace"}


def contents(storage):
    found = defaultdict(bytes)
    for name, hint in fields_of(Arrays).items():
        start = offset_of(Arrays, name) // WORD
        found[name] = storage._root[start : start + dtype_of(hint).itemsize // WORD].tobytes()
    for name, table in storage._tables.items():
        found[name.split(".")[0]] += table[:40].tobytes()
    return found


def fields_changed(made, steps, changed):
    storage, run = made._state.storage, made._stepper._run

    def watched(stage, *arguments):
        before, result = contents(storage), run[stage](*arguments)
        changed[stage] |= {name for name, now in contents(storage).items() if now != before[name]} - {"trace"}
        return result

    made._stepper._run = {stage: partial(watched, stage) for stage in STAGES}
    made.step(steps)


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)
def test_a_stage_names_every_field_that_it_uses_and_no_other(stage):
    assert stage.reads | stage.writes == fields_used(stage.function, set()) and not stage.reads & stage.writes


def test_a_stage_changes_only_its_outputs(tmp_path):
    changed = defaultdict(set)
    for name in ("bounce", "ragdoll", "sticky", "docking", "wet heap", "sleep", "flung"):
        EPISODES[name].write(tmp_path / "moment.yaml")
        made = physics.load(tmp_path / "moment.yaml")
        if EPISODES[name].meddle:
            EPISODES[name].meddle(made)
        fields_changed(made, min(EPISODES[name].steps, 4), changed)
    assert len(changed) > 12
    assert not {stage.name: fields - stage.writes for stage, fields in changed.items() if fields - stage.writes}
