"""The names in a programme: whether they fit the scene, and what becomes of them when things are renamed or removed."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from physics.scene.contents import contents_of
from physics.scene.edits import merged
from physics.scene.errors import Location, Problem, SceneError, refuse, suggestion
from physics.scene.joints import Joint, Pulley
from physics.scene.model import Body, Scene, Settings
from physics.scene.overrides import change_to, owner_of, setting_of
from physics.scene.parts import Part, validate
from physics.scene.programme import Programme, TimedEvent
from physics.scene.sliders import slider_values
from physics.scene.solids import ShapeKind
from physics.scene.worked import with_sliders

_NAMING = {"pairs": ("a", "b"), "forces": ("body",), "events": ("remove", "body", "against")}
LISTS = frozenset(_NAMING)
Known = Mapping[str, Part]  # bodies and the like, joints and forces, by name


def _body_problem(name: str, known: Known, moving: bool) -> str | None:
    if not isinstance(body := known.get(name), Body):
        return f"no body is named '{name}'; {suggestion(name, (n for n in known if isinstance(known[n], Body)))}"
    return f"'{name}' is static or on a path, so forces don't move it" if moving and body.fixed else None


def _setting_problem(key: str, value: Any, known: Known) -> str | None:
    try:
        if owner := owner_of(key, known):
            part = known[owner[0]]
            validate(type(part), merged(part.given_beside(owner[1][:1]), change_to(part, owner[1], value)))
        elif setting := setting_of(key):
            if setting == "time_step":
                return "an event can't change the length of a step"
            validate(Settings, {setting: value})
        else:
            choices = [*Settings.model_fields, *known]
            return f"this is not a world key, or a name and its key; {suggestion(key.split('.')[0], choices)}"
    except SceneError as error:
        return error.problems[0].message
    return None


def _problems(programme: Programme, known: Known) -> Iterator[tuple[Location, str | None]]:
    paired = set()
    for i, pair in enumerate(programme.pairs):
        for side in "ab":
            yield ("pairs", i, side), _body_problem(getattr(pair, side), known, moving=False)
        if len(both := frozenset((pair.a, pair.b))) == 1 or both in paired:
            yield ("pairs", i, "b"), "name two different bodies, and list each pair once"
        paired.add(both)
    named: dict[str, Part] = dict(known)
    for i, force in enumerate(programme.forces):
        yield ("forces", i, "body"), _body_problem(force.body, known, moving=False)
        if force.name and named.setdefault(force.name, force) is not force:
            yield ("forces", i, "name"), f"'{force.name}' is taken; choose another name"
    freed = {owner[0] for event in programme.events for key in event.set or () if (owner := owner_of(key, named))}
    for i, force in enumerate(programme.forces):
        if force.body not in freed:
            yield ("forces", i, "body"), _body_problem(force.body, known, moving=True)
    for i, event in enumerate(programme.events):
        if event.remove is not None and event.remove not in named:
            yield ("events", i, "remove"), f"nothing is named '{event.remove}'; {suggestion(event.remove, named)}"
        for side in ("body", "against"):
            if (name := getattr(event, side)) is not None:
                yield ("events", i, side), _body_problem(name, known, moving=name not in freed)
        for key, value in (event.set or {}).items():
            yield ("events", i, "set", key), _setting_problem(key, value, named)


def check_programme(programme: Programme, known: Known) -> None:
    """Raises SceneError with every problem."""
    with with_sliders(slider_values(programme.sliders)):
        found = islice((Problem(at, message) for at, message in _problems(programme, known) if message), 20)
        if problems := dict.fromkeys(found):
            raise SceneError(problems)


def _following(part: Part, keys: tuple[str, ...], names: Mapping[str, str | None]) -> Part | None:
    changes: dict[str, Any] = {key: names[name] for key in keys if (name := getattr(part, key)) in names}
    if None in changes.values():
        return None
    if isinstance(part, TimedEvent) and part.set:
        changes["set"] = {}
        for key, value in part.set.items():
            if not (owner := owner_of(key, names)):
                changes["set"][key] = value
            elif (name := names[owner[0]]) is not None:
                changes["set"][name + key.removeprefix(owner[0])] = value
        if not changes["set"]:
            return None
    return part.model_copy(update=changes) if changes else part


def following(programme: Programme, names: Mapping[str, str | None]) -> dict[str, Any]:
    """Its lists, once these things have new names. With None they are gone, and so is whatever names them."""
    names = dict(names) | {f.name: None for f in programme.forces if f.name and names.get(f.body, "") is None}
    return {
        group: tuple(kept for part in parts if (kept := _following(part, keys, names)))
        for group, keys in _NAMING.items()
        if (parts := getattr(programme, group))
    }


def pulley_problem(spec: Part) -> str | None:
    return None if getattr(spec, "shape", None) == ShapeKind.CYLINDER else "a pulley must be a cylinder; name one"


def threaded(rope: Joint, names: Mapping[str, str | None]) -> tuple[Pulley, ...]:
    """Its pulleys, once these have new names or are gone."""
    return tuple(
        each.model_copy(update={"pulley": name}) for each in rope.over if (name := names.get(each.pulley, each.pulley))
    )


def check_names(scene: Scene) -> None:
    things, joints = contents_of(scene)
    bodies = {entry.spec.name: entry.spec for entry in things}
    for rope, at, _ in joints:
        for i, each in enumerate(rope.over):
            if problem := pulley_problem(bodies[each.pulley]):
                raise refuse(problem, *at, "over", i)
    if any(getattr(scene, group) for group in _NAMING):
        check_programme(scene, {entry.spec.name: entry.spec for entry in joints} | bodies)
