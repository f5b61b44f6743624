"""Whether a scene's names agree, and whether it is too large. The data may still hold other mistakes."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from physics.scene.errors import Location, Problem, refuse, suggestion
from physics.scene.limits import MOST_BODIES, MOST_JOINTS
from physics.scene.units import convert

WORLD, PLAYER = "world", "player"
GROUPS = ("bodies", "lights", "cameras", "liquids")
_MOST_SUGGESTED = 20  # each suggestion compares every name


def _get(holder: Any, name: str) -> Any:
    return holder.get(name) if isinstance(holder, dict) else getattr(holder, name, None)


def _text(holder: Any, name: str) -> str | None:
    return str(value) if isinstance(value := _get(holder, name), str | int | float) else None


def _listed(holder: Any, name: str) -> list[Any]:
    return list(items) if isinstance(items := _get(holder, name), list | tuple) else []


def copies_of(thing: Any) -> int:
    if _get(thing, "repeat") is None:
        return 1
    copies = 1
    for row in _listed(thing, "repeat") or [_get(thing, "repeat")]:
        with suppress(ValueError, OverflowError):  # the model names that mistake
            copies *= max(int(min(convert(_text(row, "count") or "", ""), 1e12)), 1)
    return copies


def suffixes(thing: Any) -> list[str]:
    """What each copy of a repeated body adds to its name, and to every name inside it."""
    return [f" {n}" for n in range(1, copies_of(thing) + 1)] if _get(thing, "repeat") else [""]


def _count(space: Any, groups: tuple[str, ...], known: dict[int, int]) -> int:
    """`known` spares counting an interior again for each alias of it."""
    if id(space) not in known:
        own = sum(copies_of(thing) for group in groups for thing in _listed(space, group))
        carriers = (body for body in _listed(space, "bodies") if _get(body, "interior"))
        known[id(space)] = own + sum(
            copies_of(body) * _count(_get(body, "interior"), groups, known) for body in carriers
        )
    return known[id(space)]


def _walk(space: Any, at: Location, inside: str | None, suffix: str) -> Iterator[tuple[Any, Location, str | None, str]]:
    """Each thing and joint, with its location, the body that it is inside, and its suffix."""
    for group in (*GROUPS, "joints"):
        for i, thing in enumerate(_listed(space, group)):
            for own in suffixes(thing):
                yield thing, (*at, group, i), inside or _text(thing, "inside"), suffix + own
                if interior := _get(thing, "interior"):
                    carrier = f"{_text(thing, 'name')}{suffix}{own}"
                    yield from _walk(interior, (*at, group, i, "interior"), carrier, suffix + own)
    if not at and (player := _get(space, PLAYER)) is not None:
        yield {"name": PLAYER}, (PLAYER,), _text(player, "inside"), ""


def _containment(homes: dict[str, tuple[str | None, Location]], carriers: set[str]) -> Iterator[Problem]:
    reaches_world: set[str | None] = {None, WORLD}
    for name, (inside, at) in homes.items():
        if inside not in carriers and inside not in reaches_world:
            yield Problem(
                (*at, "inside"), f"no body named '{inside}' has an interior; {suggestion(inside or '', carriers)}"
            )
            continue
        chain = {name}
        while inside in carriers and inside not in reaches_world and inside not in chain:
            chain.add(inside)
            inside = homes[inside][0]
        if inside in chain:
            yield Problem((*at, "inside"), f"'{inside}' would be inside itself; take one of them out")
        reaches_world |= chain & carriers


def name_problems(scene: Any, also: Callable[[dict[str, Any]], dict[str, str]]) -> list[Problem]:
    """`also` is asked about each thing or joint that is still plain data, for mistakes among its own keys."""
    for groups, most in ((GROUPS, MOST_BODIES), (("joints",), MOST_JOINTS)):
        if (count := _count(scene, groups, {})) > most:
            raise refuse(f"there are {count:,}, and the limit is {most:,}; use fewer", groups[0])
    problems, joints, carriers = [], [], set()
    joint_names: set[str] = set()
    homes: dict[str, tuple[str | None, Location]] = {WORLD: (None, ())}
    for thing, at, inside, suffix in _walk(scene, (), None, ""):
        if isinstance(thing, dict):
            problems += [Problem((*at, key), message) for key, message in also(thing).items()]
        is_joint = at[-2:-1] == ("joints",)
        if is_joint:
            joints.append((thing, at, suffix))
        if len(at) > 2 and _get(thing, "inside"):
            problems.append(Problem((*at, "inside"), "it is listed in an interior already; remove this key"))
        if (name := _text(thing, "name")) is None:
            continue
        if (name := name + suffix) in (joint_names if is_joint else homes):
            problems.append(Problem((*at, "name"), f"'{name}' is taken; choose another name"))
        elif is_joint:
            joint_names.add(name)
        else:
            homes[name] = (None if inside == WORLD else inside, at)
            if _get(thing, "interior") is not None:
                carriers.add(name)
    problems += _containment(homes, carriers)
    for joint, at, suffix in joints:
        sides: dict[Location, str] = {
            (side,): name + suffix for side in "ab" if (name := _text(joint, side)) not in (None, WORLD) and name
        }
        for i, item in enumerate(_listed(joint, "over")):
            if name := item if isinstance(item, str) else _text(item, "pulley"):
                sides["over", i] = name + suffix
        for side, name in sides.items():
            if name not in homes:
                advice = suggestion(name, homes) if len(problems) < _MOST_SUGGESTED else "name a body"
                problems.append(Problem((*at, *side), f"nothing is named '{name}'; {advice}"))
            elif homes[name][1] == (PLAYER,):
                problems.append(Problem((*at, *side), "the player can't be jointed; name a body"))
        if len({homes[name][0] for name in sides.values() if name in homes}) > 1:
            problems.append(Problem((*at, "b"), "the two sides are in different spaces; put them in one"))
    return list(dict.fromkeys(problems))
