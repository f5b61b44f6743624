"""The same edits that change a running world, made to a scene's description instead."""

from typing import Any

from physics.scene import edits
from physics.scene.contents import Contents, Entry, contents_of
from physics.scene.errors import Location, refuse, suggestion
from physics.scene.model import GEOMETRY_KEYS, JOINT_KIND_KEYS, KINDS, Joint, Scene
from physics.scene.names import PLAYER
from physics.scene.parts import Part, validate


def written_at(holder: Any, location: Location) -> Any:
    for step in location:
        holder = holder[step] if isinstance(step, int) else getattr(holder, step)
    return holder


def _put(holder: Any, location: Location, value: Any) -> Any:
    """A copy with a value at a location, unchecked. None removes it from a list."""
    if not location:
        return value
    step = location[0]
    inner = _put(written_at(holder, (step,)), location[1:], value)
    if isinstance(step, int):
        return (*holder[:step], *[inner] * (inner is not None), *holder[step + 1 :])
    return holder.model_copy(update={step: inner})


def merged(spec: Part, changes: dict[str, Any]) -> dict[str, Any]:
    """A body's or a joint's keys after a change. Another shape or kind drops the keys of the old one."""
    kept = spec.given()
    for kind, its_keys in (("shape", GEOMETRY_KEYS), ("kind", JOINT_KIND_KEYS)):
        if changes.get(kind, kept.get(kind)) != kept.get(kind):
            kept = {key: value for key, value in kept.items() if key not in its_keys}
    return kept | changes


def _find(entries: list[Entry], name: str) -> Entry:
    for entry in entries:
        if entry.spec.name == name:
            return entry
    raise refuse(f"nothing is named '{name}'; {suggestion(name, (entry.spec.name for entry in entries))}")


def _append(scene: Scene, at: Location, part: Part) -> Scene:
    return _put(scene, at, (*written_at(scene, at), part))


def _renamed(scene: Scene, old: Contents) -> Scene:
    """Joints and `inside` keys follow the things that they name."""
    things = contents_of(scene).things
    now = {(entry.location, entry.suffix): entry.spec.name for entry in things}
    first = {entry.location: entry.spec.name for entry in reversed(things)}  # for what a repeat has made or unmade
    names = {e.spec.name: now.get((e.location, e.suffix)) or first.get(e.location, e.spec.name) for e in old.things}
    for entries, keys in ((old.joints, ("a", "b")), (old.things, ("inside",))):
        for entry in entries:
            part = written_at(scene, entry.location)
            for key in keys:
                if (was := getattr(entry.spec, key)) in names and names[was] != was and getattr(part, key):
                    part = part.model_copy(update={key: names[was].removesuffix(entry.suffix * (key != "inside"))})
                    scene = _put(scene, entry.location, part)
    return scene


def _set_thing(scene: Scene, contents: Contents, entry: Entry, changes: dict[str, Any]) -> Scene:
    """A change to one copy of a repeat is made to them all; a new position shifts them together."""
    part, changes = written_at(scene, entry.location), dict(changes)
    if changes.get("position") is not None and part.position != entry.spec.position:
        wanted = entry.spec.changed({"position": changes["position"]}).position
        changes["position"] = [round(a + b - c, 9) for a, b, c in zip(part.position, wanted, entry.spec.position)]
    spec = validate(type(part), merged(part, changes))
    if "inside" in changes and len(entry.location) > 2:  # it was listed in an interior, and now moves out to the top
        return _append(_put(scene, entry.location, None), ("bodies",), spec)
    scene = _put(scene, entry.location, spec)
    return _renamed(scene, contents) if changes.keys() & {"name", "repeat"} else scene


def _without(scene: Scene, contents: Contents, entry: Entry) -> Scene:
    """What is inside it goes too, with every joint on any of them."""
    gone, size = {each.spec.name for each in contents.things if each.location == entry.location}, 0
    while size != (size := len(gone)):
        gone |= {each.spec.name for each in contents.things if each.spec.inside in gone}
    doomed = {each.location for each in contents.things if each.spec.name in gone}
    doomed |= {each.location for each in contents.joints if gone & {each.spec.a, each.spec.b}}
    for location in sorted(doomed, reverse=True):
        scene = _put(scene, location, None)
    return scene


def _split(scene: Scene, contents: Contents, entry: Entry) -> Scene:
    part, (*at, place) = written_at(scene, entry.location), entry.location
    copies = [each for each in contents.things if each.location == entry.location]
    if part.interior or len(copies) != len(contents_of(Scene(bodies=(part,))).things):
        raise refuse("a repeat with an interior, or inside a repeated one, can't be split; edit the file instead")
    bodies = written_at(scene, tuple(at))
    singles = [each.spec.model_copy(update={"inside": part.inside}) for each in copies]
    return _put(scene, tuple(at), (*bodies[:place], *singles, *bodies[int(place) + 1 :]))


def _revised(scene: Scene, edit: edits.Edit) -> Scene:
    contents = contents_of(scene)
    match edit:
        case edits.SetWorld(changes):
            return _put(scene, ("world",), scene.world.changed(changes))
        case edits.SetScene(changes):
            return scene.changed(changes)
        case edits.AddBody(keys, group):
            spec = validate(KINDS[group], keys)
            return _put(scene, (PLAYER,), spec) if group == PLAYER else _append(scene, (group,), spec)
        case edits.SetBody(name, changes):
            return _set_thing(scene, contents, _find(contents.things, name), changes)
        case edits.SetSpace(name, changes):
            at = (*_find(contents.things, name).location, "interior")
            if not getattr(written_at(scene, at[:-1]), "interior", None):
                raise refuse(f"'{name}' has no interior; give it one first")
            return _put(scene, at, written_at(scene, at).changed(changes))
        case edits.RemoveBody(name):
            return _without(scene, contents, _find(contents.things, name))
        case edits.SplitRepeat(name):
            return _split(scene, contents, _find(contents.things, name))
        case edits.AddJoint(keys):
            return _append(scene, ("joints",), validate(Joint, keys))
        case edits.SetJoint(name, changes):
            at = _find(contents.joints, name).location
            return _put(scene, at, validate(Joint, merged(written_at(scene, at), changes)))
        case edits.RemoveJoint(name):
            return _put(scene, _find(contents.joints, name).location, None)
    raise refuse("only a running scene can be pushed, pulled or walked in; press Play first")


def revise(scene: Scene, *made: edits.Edit) -> Scene:
    """Raises SceneError if the result is not a valid scene."""
    for edit in made:
        scene = _revised(scene, edit)
    return scene.changed({})
