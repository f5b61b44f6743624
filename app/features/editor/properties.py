"""The editor's right panel: every key of what is chosen, or of the world if nothing is."""

import math
from typing import Any

import numpy as np
from imgui_bundle import imgui

from app.features.editor.editing import Editing, Item
from app.features.editor.form import VALLEY, Form, keys_of
from app.features.editor.operations import Held, tidy
from app.features.editor.programme import programme_panel
from app.render import palette
from app.render.models import colour_of
from app.ui import widgets
from app.ui.theme import Fonts
from physics.core.frames import Frame
from physics.core.vectors import Vec3, from_degrees
from physics.scene.edits import Edit, SetBody, SetJoint, SetScene, SetWorld, SplitRepeat
from physics.scene.joints import JOINT_UNITS, Joint
from physics.scene.model import Body, Placed, Player, Settings
from physics.scene.names import WORLD
from physics.scene.references import pulley_problem
from physics.scene.solids import GEOMETRY_KEYS, SHAPE_KEYS

_OWN_KEYS = {"name", "position", "rotation", "inside", "path", "label", "interior", "repeat"}  # never set on several
_LEADING = (
    "name",
    "shape",
    *sorted(GEOMETRY_KEYS, key=lambda key: (key != "radius", key)),
    "position",
    "rotation",
    "static",
    "mass",
    "density",
    "velocity",
    "spin",
)
_FIRST_BY_KIND: dict[str, dict[str, Any]] = {
    "slider": {"limits": (-1, 1), "motor": {"speed": 1, "max_force": 100}, "spring": {"stiffness": 20}},
    "hinge": {"spring": {"stiffness": 5}},
}
_TRAILING = ("label", "inside", "path", "repeat", "interior", "script")


def _keys_of(spec: Placed, at_start: bool) -> list[str]:
    fields, hidden = type(spec).model_fields, {"state"} | ({"repeat"} if not at_start else set())
    hidden |= fields.keys() - keys_of(spec)
    hidden |= {key for key, info in fields.items() if info.annotation is type(None)}
    hidden |= {"name"} if isinstance(spec, Player) else set()
    ordered = [*_LEADING, *(key for key in fields if key not in _LEADING + _TRAILING), *_TRAILING]
    return [key for key in ordered if key in fields and key not in hidden]


def _world(editing: Editing, fonts: Fonts) -> list[Edit]:
    with fonts.heading():
        imgui.text("World")
    edits: list[Edit] = []
    if editing.at_start and (changes := Form().draw(editing.workspace.scene, ["title", "about"])):
        edits.append(SetScene(changes))
    if changes := programme_panel(editing):
        edits.append(SetScene(changes))
    imgui.separator_text("Settings")
    if changes := Form().draw(editing.run.world.settings, list(Settings.model_fields)):
        edits.append(SetWorld(changes))
    return edits


def _joint(editing: Editing, name: str, spec: Joint) -> list[Edit]:
    view, joint = editing.run.view, editing.run.world.joint(name)
    widgets.wrapped(
        f"Status: {joint.status}", palette.paler(palette.GREEN if joint.status == "active" else palette.ORANGE, 0.4)
    )
    if not editing.at_start:
        widgets.reading("force", f"{np.linalg.norm(joint.force):.4g} N")
    if spec.kind == "hinge":
        widgets.reading("angle now", f"{joint.angle:.1f}° = {math.radians(joint.angle):.3f} rad")
    names = [WORLD, *(view.members[number].spec.name for number in view.present()[1:])]
    keys = ["name", *(key for key in keys_of(spec) if key != "name")]
    pulleys = [name for name in names[1:] if pulley_problem(view.world[name].description) is None] or names
    first = view.joint_spec(name).given() | {"axis": spec.direction}
    first |= {"over": {"pulley": pulleys[0]}} | _FIRST_BY_KIND.get(spec.kind, {})
    named = {"a": names, "b": names, "pulley": pulleys}
    changes = Form(named, first=first, units=JOINT_UNITS.get(spec.kind, {})).draw(
        spec.model_copy(update={"collide": spec.collides}), keys
    )
    return [SetJoint(name, changes)] if changes else []


def _with_what_hangs(editing: Editing, name: str, spec: Placed, changes: dict[str, Any]) -> list[Edit]:
    """A typed pose carries what hangs from a fixed thing, just as a dragged one does."""
    view = editing.run.view
    space = view.frame_of(int(view.bodies["space"][view.number_of(name)]))
    pose = Frame(Vec3(*changes.get("position", spec.position)), from_degrees(changes.get("rotation", spec.rotation)))
    made = Held.of(view, [name]).moved(view, view.frame_of(view.number_of(name)), space.outward(pose))
    return [SetBody(name, changes), *(edit for edit in made if edit.name != name)]


def _things(editing: Editing, name: str, spec: Placed) -> list[Edit]:
    run, number = editing.run, editing.run.view.number_of(name)
    others = [item.name for item in editing.chosen[:-1] if item.kind == "thing"]
    if others:
        widgets.note(f"And {len(others)} more. A change of material or shape goes to them all.")
    if editing.at_start and isinstance(spec, Body) and spec.repeat:
        widgets.note("One of a repeat: a change goes to every copy.")
        if widgets.button("Split into single bodies"):
            return [SplitRepeat(name)]
    carriers = [run.view.members[each].spec.name for each in run.view.carriers if each != number]
    colour = "#" + "".join(f"{round(255 * part):02x}" for part in colour_of(run.view.members[number], number))
    locked = (
        {}
        if run.world.settings.collision
        else {"collide": "The world's collision is off. This keeps its value for later"}
    )
    member = run.view.members[number]
    weighed = isinstance(spec, Body) and "mass" not in spec.model_fields_set  # by its density or its parts
    changes = Form({"inside": [WORLD, *carriers]}, locked, {"color": colour}).draw(
        spec.model_copy(update={"mass": member.mass}) if weighed else spec, _keys_of(spec, editing.at_start)
    )
    if changes.get("shape") == "track":
        changes["points"] = VALLEY
    if changes.get("shape") == "compound" and isinstance(spec, Body):  # its first part is what it was
        kept = {key: value for key, value in spec.given().items() if key in SHAPE_KEYS[spec.shape] | {"shape"}}
        changes["parts"] = [{"shape": "box"} if spec.shape == "track" else kept]
    if changes.get("shape") in ("hull", "mesh") and (shape := run.view.members[number].shape):
        vertices, triangles = shape.surface(12)  # it starts as the shape that it was
        changes |= {"vertices": [tidy(row) for row in vertices]} | (
            {"triangles": triangles.tolist()} if changes["shape"] == "mesh" else {}
        )
    pose = [*changes.get("position", ()), *changes.get("rotation", ())]
    if pose and not spec.path and not any(isinstance(part, str) for part in pose):
        return _with_what_hangs(editing, name, spec, changes)
    if not changes:
        return []
    alike = [each for each in others if changes.keys() <= {*_keys_of(run.view.spec_of(each), False)} - _OWN_KEYS]
    return [SetBody(each, changes) for each in (name, *alike)]


def properties(editing: Editing, fonts: Fonts) -> list[Edit]:
    if not editing.chosen:
        return _world(editing, fonts)
    item: Item = editing.chosen[-1]
    with fonts.heading():
        widgets.wrapped(item.name)
    imgui.push_id(hash(item) % 2**31)  # so that half-typed text doesn't pass to the next thing chosen
    spec = editing.spec_of(item)
    edits = _joint(editing, item.name, spec) if isinstance(spec, Joint) else _things(editing, item.name, spec)
    imgui.pop_id()
    return edits
