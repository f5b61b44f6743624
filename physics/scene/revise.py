"""A scene's description as something that edits can be made to. It keeps the form in which it was written."""

from collections.abc import Mapping
from typing import Any

from physics.scene.contents import Contents, Entry, contents_of
from physics.scene.editable import Described, Keys, Running
from physics.scene.edits import Edit
from physics.scene.errors import Location, refuse, suggestion
from physics.scene.joints import Joint
from physics.scene.model import Placed, Scene, Settings, group_of
from physics.scene.names import PLAYER
from physics.scene.parts import Part
from physics.scene.references import check_names, following, threaded
from physics.scene.sliders import slider_values
from physics.scene.worked import with_sliders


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


def _find(entries: list[Entry], name: str) -> Entry:
    for entry in entries:
        if entry.spec.name == name:
            return entry
    raise refuse(f"nothing is named '{name}'; {suggestion(name, (entry.spec.name for entry in entries))}")


def _append(scene: Scene, at: Location, part: Part) -> Scene:
    return _put(scene, at, (*written_at(scene, at), part))


def _followed(scene: Scene, names: Mapping[str, str | None]) -> Scene:
    return scene.model_copy(update=following(scene, names))


def _rethreaded(scene: Scene, joints: list[Entry], names: Mapping[str, str | None]) -> Scene:
    for rope, at, suffix in joints:
        if any(each.pulley in names for each in rope.over):
            own = {old.removesuffix(suffix): new and new.removesuffix(suffix) for old, new in names.items()}
            scene = _put(scene, (*at, "over"), threaded(written_at(scene, at), own))
    return scene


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
    renamed = {was: now for was, now in names.items() if was != now}
    return _followed(_rethreaded(scene, old.joints, renamed), renamed)


def _without(scene: Scene, contents: Contents, entry: Entry) -> Scene:
    """What is inside it goes too, with every joint on any of them."""
    gone, size = {each.spec.name for each in contents.things if each.location == entry.location}, 0
    while size != (size := len(gone)):
        gone |= {each.spec.name for each in contents.things if each.spec.inside in gone}
    doomed = {each.location for each in contents.things if each.spec.name in gone}
    doomed |= {each.location for each in contents.joints if gone & {each.spec.a, each.spec.b}}
    loops = (each for each in contents.joints if each.spec.a == each.spec.b)  # which are nothing without a pulley
    doomed |= {each.location for each in loops if not threaded(each.spec, dict.fromkeys(gone))}
    scene = _rethreaded(scene, contents.joints, dict.fromkeys(gone))
    for location in sorted(doomed, reverse=True):
        scene = _put(scene, location, None)
    return _followed(
        scene, dict.fromkeys(gone | {each.spec.name for each in contents.joints if each.location in doomed})
    )


def _split(scene: Scene, contents: Contents, entry: Entry) -> Scene:
    part, (*at, place) = written_at(scene, entry.location), entry.location
    copies = [each for each in contents.things if each.location == entry.location]
    if part.interior or len(copies) != len(contents_of(Scene(bodies=(part,))).things):
        raise refuse("a repeat with an interior, or inside a repeated one, can't be split; edit the file instead")
    bodies = written_at(scene, tuple(at))
    singles = [each.spec.model_copy(update={"inside": part.inside}) for each in copies]
    return _put(scene, tuple(at), (*bodies[:place], *singles, *bodies[int(place) + 1 :]))


class _Draft:
    """The scene is not checked as a whole until all edits are made."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    def settings(self) -> Settings:
        return self.scene.world

    def replace_settings(self, settings: Settings) -> None:
        self.scene = _put(self.scene, ("world",), settings)

    def change_scene(self, changes: Keys) -> None:
        self.scene = self.scene.changed(changes)

    def thing(self, name: str) -> Placed:
        return written_at(self.scene, _find(contents_of(self.scene).things, name).location)

    def add_thing(self, spec: Placed) -> None:
        group = group_of(spec)
        self.scene = _put(self.scene, (PLAYER,), spec) if group == PLAYER else _append(self.scene, (group,), spec)

    def replace_thing(self, name: str, spec: Placed, changes: Keys) -> None:
        """A change to one copy of a repeat is made to them all; a new position shifts them together."""
        contents = contents_of(self.scene)
        copy, at, _ = _find(contents.things, name)
        if changes.get("position") is not None and (first := written_at(self.scene, at).position) != copy.position:
            shifted = [round(a + b - c, 9) for a, b, c in zip(first, spec.position, copy.position)]
            spec = spec.changed({"position": shifted})
        if "inside" in changes and len(at) > 2:  # it was listed in an interior, and now moves out to the top
            self.scene = _append(_put(self.scene, at, None), ("bodies",), spec)
            return
        self.scene = _put(self.scene, at, spec)
        if changes.keys() & {"name", "repeat"}:
            self.scene = _renamed(self.scene, contents)

    def remove_thing(self, name: str) -> None:
        contents = contents_of(self.scene)
        self.scene = _without(self.scene, contents, _find(contents.things, name))

    def _joint_at(self, name: str) -> Location:
        return _find(contents_of(self.scene).joints, name).location

    def joint_keys(self, name: str, changes: Keys) -> Keys:
        return written_at(self.scene, self._joint_at(name)).given()

    def add_joint(self, spec: Joint) -> None:
        self.scene = _append(self.scene, ("joints",), spec)

    def replace_joint(self, name: str, spec: Joint, changes: Keys) -> None:
        self.scene = _followed(_put(self.scene, self._joint_at(name), spec), {name: spec.name or name})

    def remove_joint(self, name: str) -> None:
        self.scene = _followed(_put(self.scene, self._joint_at(name), None), {name: None})

    def running(self) -> Running:
        raise refuse("only a running scene can be pushed, pulled or walked in; press Play first")

    def described(self) -> Described:
        return self

    def split(self, name: str) -> None:
        contents = contents_of(self.scene)
        self.scene = _split(self.scene, contents, _find(contents.things, name))


def revise(scene: Scene, *made: Edit) -> Scene:
    """Raises SceneError if the result is not a valid scene."""
    draft = _Draft(scene)
    for edit in made:
        with with_sliders(slider_values(draft.scene.sliders)):
            edit.make(draft)
    check_names(scene := draft.scene.changed({}))
    return scene
