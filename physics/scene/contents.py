"""A scene's things and joints as two flat lists: repeats written out, and interiors' contents brought up."""

from collections.abc import Iterator
from itertools import count, product
from typing import Any, NamedTuple

from physics.scene.errors import Location
from physics.scene.joints import Joint
from physics.scene.model import Body, Interior, Placed, Route, Scene
from physics.scene.names import GROUPS, PLAYER, WORLD, suffixes


class Entry(NamedTuple):
    spec: Any  # with its full name and its `inside`; with no `repeat`, and nothing listed in its interior
    location: Location  # of what it was made from
    suffix: str = ""  # that repeats added to its name


class Contents(NamedTuple):
    things: list[Entry]
    joints: list[Entry]  # each has a name


def _shifted(body: Body, position: tuple[float, ...]) -> Route | None:
    """Its path, for a copy that starts elsewhere."""
    if body.path is None:
        return None
    points = [
        point.changed(
            {
                "position": point.position
                and [x + new - old for x, new, old in zip(point.position, position, body.position)]
            }
        )
        for point in body.path.waypoints
    ]
    return body.path.changed({"waypoints": points})


def _copies(body: Placed) -> Iterator[tuple[str, dict[str, Any]]]:
    """The first direction of a repeat changes fastest."""
    if not (isinstance(body, Body) and body.repeat):
        yield "", {}
        return
    rows = body.repeat[::-1]
    for suffix, places in zip(suffixes(body), product(*(range(row.count) for row in rows))):
        position = tuple(x + sum(n * row.step[i] for n, row in zip(places, rows)) for i, x in enumerate(body.position))
        yield suffix, {"position": position, "repeat": (), "path": _shifted(body, position)}


def _gather(space: Scene | Interior, at: Location, inside: str | None, suffix: str, found: Contents) -> None:
    for i, joint in enumerate(space.joints):
        names: dict[str, Any] = {
            key: name + suffix for key in ("a", "b", "name") if (name := getattr(joint, key)) not in (None, WORLD)
        }
        if joint.over:
            names["over"] = tuple(each.model_copy(update={"pulley": each.pulley + suffix}) for each in joint.over)
        found.joints.append(Entry(joint.model_copy(update=names) if suffix else joint, (*at, "joints", i), suffix))
    for group in GROUPS:
        for i, thing in enumerate(getattr(space, group, ())):
            for own, changes in _copies(thing):
                name, interior = thing.name + suffix + own, getattr(thing, "interior", None)
                if inside or own:
                    changes |= {"name": name, "inside": inside or thing.inside}
                if interior:
                    changes["interior"] = interior.model_copy(update={"bodies": (), "joints": ()})
                found.things.append(
                    Entry(thing.model_copy(update=changes) if changes else thing, (*at, group, i), suffix + own)
                )
                if interior:
                    _gather(interior, (*at, group, i, "interior"), name, suffix + own, found)


def free_joint_name(first: int, taken: Any) -> str:
    return next(name for number in count(first) if (name := f"joint {number}") not in taken)


def contents_of(scene: Scene) -> Contents:
    found = Contents([], [])
    _gather(scene, (), None, "", found)
    if scene.player:
        found.things.append(Entry(scene.player, (PLAYER,)))
    taken = {entry.spec.name for entry in found.joints}
    for i, entry in enumerate(found.joints):
        joint: Joint = entry.spec
        if joint.name is None:
            taken.add(name := free_joint_name(i + 1, taken))
            found.joints[i] = entry._replace(spec=joint.model_copy(update={"name": name}))
    return found
