"""A scene's timed events, made as edits."""

import math
from collections.abc import Iterator
from typing import Any

from physics.core.events import Happened
from physics.core.tracing import record
from physics.core.vectors import ZERO, Vec3
from physics.runtime import live
from physics.runtime.present import present_spec
from physics.runtime.state import State
from physics.runtime.trouble import Trouble
from physics.scene.edits import ApplyImpulse, Edit, RemoveBody, RemoveJoint, SetBody, SetJoint, SetScene, SetWorld
from physics.scene.errors import SceneError
from physics.scene.names import WORLD
from physics.scene.overrides import change_to, owner_of, setting_of
from physics.scene.programme import TimedEvent


def next_event(state: State) -> float:
    """The scene's t at which one is due."""
    return min((event.at for event in state.programme.events), default=math.inf)


def _setting(state: State, key: str, value: Any) -> Edit:
    forces = {force.name: force for force in state.programme.forces if force.name}
    if not (owner := owner_of(key, {*state.roster.numbers, *state.linkage.slots, *forces} - {WORLD})):
        return SetWorld({setting_of(key) or key: value})
    name, path = owner
    if name in state.roster.numbers:
        return SetBody(name, change_to(present_spec(state, state.roster.numbers[name]), path, value))
    if name in state.linkage.slots:
        return SetJoint(name, change_to(state.linkage.find(name)[1].spec, path, value))
    changed = forces[name].given() | change_to(forces[name], path, value)
    return SetScene({"forces": [changed if force.name == name else force for force in state.programme.forces]})


def _edits(state: State, event: TimedEvent) -> Iterator[Edit]:
    for key, value in (event.set or {}).items():
        yield _setting(state, key, value)
    if event.remove in state.roster.numbers:
        yield RemoveBody(event.remove)
    elif event.remove in state.linkage.slots:
        yield RemoveJoint(event.remove)
    elif event.remove is not None:
        yield SetScene({"forces": [force for force in state.programme.forces if force.name != event.remove]})
    for name, way in ((event.body, 1), (event.against, -1)):
        if name is not None and event.impulse is not None:
            yield ApplyImpulse(name, Vec3(*event.impulse) * way)


def _record(state: State, edit: Edit) -> None:
    body = state.roster.numbers.get(getattr(edit, "name", WORLD), 0)
    record(state.storage.w, Happened(body, len(state.happenings) - 1, Vec3(*getattr(edit, "impulse", ZERO))))


def make_events(state: State, until: float) -> None:
    """Those that are due by this t: by time, and then as they are listed. One that can't be made is a warning."""
    while (due := next_event(state)) <= until:
        events = list(state.programme.events)
        state.happenings.append(event := events.pop([each.at for each in events].index(due)))
        state.programme = state.programme.model_copy(update={"events": tuple(events)})
        try:
            for edit in _edits(state, event):
                _record(state, edit)
                live.apply(state, edit, within_step=True)
        except SceneError as error:
            problem = f"the event at {event.at:g} s could not be made: {error}"
            names = tuple(filter(None, (event.body, event.against, event.remove)))
            state.troubles += (Trouble("event", state.time, names, problem, "Change the event, or remove it"),)
