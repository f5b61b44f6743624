"""The editor's right panel: every key of what is chosen, or of the world if nothing is."""

import math
from typing import Any

import numpy as np
from imgui_bundle import imgui

from app.features.editor.editing import Editing
from app.features.editor.fields import Kind, number_field, row_label
from app.features.editor.figures import plane_for, planes_of
from app.features.editor.form import VALLEY, Form, keys_of
from app.features.editor.materials import choose_material
from app.features.editor.operations import Held, tidy
from app.features.editor.programme import programme_panel
from app.features.editor.ramps import angle_of, is_ramp, with_angle
from app.features.editor.resting import reshape
from app.features.editor.slidable import NewSliders
from app.render import palette
from app.render.models import colour_of
from app.ui import widgets
from app.ui.theme import Fonts
from physics.api.view import View
from physics.core.frames import Frame
from physics.core.vectors import Vec3, from_degrees
from physics.scene.edits import Edit, RemoveJoint, SetBody, SetJoint, SetScene, SetWorld, SplitRepeat
from physics.scene.joints import JOINT_UNITS, Joint
from physics.scene.model import Body, Placed, Player, Settings
from physics.scene.names import WORLD
from physics.scene.parts import Part
from physics.scene.references import pulley_problem
from physics.scene.solids import GEOMETRY_KEYS, SHAPE_KEYS

_OWN_KEYS = {"name", "position", "rotation", "inside", "path", "label", "interior", "repeat"}  # never set on several
_STATED = ("name", "mass", "density", "friction", "bounce", "velocity", "static")  # what a problem gives
_PLACED = ("shape", *sorted(GEOMETRY_KEYS, key=lambda key: (key != "radius", key)), "position", "rotation")
_LEADING = (*_STATED, *_PLACED)
_OF_THE_ENGINE = {"collider", "collide", "layers", "mask", "opacity", "inside", "climbable"}
_OF_A_WORLD = (
    "gravity",
    "gravity_scale",
    "air",
    "air_density",
    "gravitation",
    "bounce",
    "collision",
    "time_step",
    "stars",
)
_OF_A_JOINT = ("name", "length", "spring", "motor", "limits", "breaks_at")
_TIP = "A number takes a unit, or arithmetic. Right-click it to make it a slider."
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


def _folded(form: Form, part: Part, title: str, keys: list[str]) -> dict[str, Any]:
    return form.draw(part, keys) if keys and imgui.collapsing_header(title) else {}


def _world(editing: Editing, fonts: Fonts, sliders: NewSliders) -> list[Edit]:
    with fonts.heading():
        imgui.text("World")
    scene = {} if editing.run.remote else Form().draw(editing.workspace.scene, ["title", "about"])
    scene |= programme_panel(editing)
    imgui.separator_text("Settings")
    settings = editing.run.world.settings
    changes = Form().draw(settings, list(_OF_A_WORLD))
    changes |= _folded(
        Form(), settings, "For the engine", [key for key in Settings.model_fields if key not in _OF_A_WORLD]
    )
    return [*[SetScene(sliders.named(scene))] * bool(scene), *[SetWorld(sliders.named(changes))] * bool(changes)]


def _joint(editing: Editing, name: str, spec: Joint, sliders: NewSliders) -> list[Edit]:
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
    form, shown = (
        Form(named, first=first, units=JOINT_UNITS.get(spec.kind, {})),
        spec.model_copy(update={"collide": spec.collides}),
    )
    changes = form.draw(shown, [key for key in _OF_A_JOINT if key in keys])
    changes |= _folded(form, shown, "Its ends, and more", [key for key in keys if key not in _OF_A_JOINT])
    return [SetJoint(name, sliders.named(changes))] if changes else []


def _with_what_hangs(editing: Editing, name: str, spec: Placed, changes: dict[str, Any]) -> list[Edit]:
    """A typed pose carries what hangs from a fixed thing, just as a dragged one does."""
    view = editing.run.view
    space = view.frame_of(int(view.bodies["space"][view.number_of(name)]))
    pose = Frame(Vec3(*changes.get("position", spec.position)), from_degrees(changes.get("rotation", spec.rotation)))
    made = Held.of(view, [name]).moved(view, view.frame_of(view.number_of(name)), space.outward(pose))
    return [SetBody(name, changes), *(edit for edit in made if edit.name != name)]


def _sections(view: View, name: str, spec: Placed, form: Form, keys: list[str]) -> tuple[dict[str, Any], list[Edit]]:
    """What a problem states, and then its shape. The rest folds away. Returns changed keys, and other edits."""
    if not isinstance(spec, Body):
        return form.draw(spec, keys), []
    unused = {"mass", "density", "velocity"} if spec.fixed and not view.world.settings.gravitation else set()
    changes, edits = form.draw(spec, ["name"]) | choose_material(spec), list[Edit]()
    changes |= form.draw(spec, [key for key in keys if key in _STATED[1:] and key not in unused])
    imgui.separator_text("Shape and place")
    if is_ramp(spec):
        row_label("angle", "Of its slope. What rests on it goes with it")
        if (angle := number_field("##angle", was := angle_of(spec), Kind(float, False, "deg", 0.1, 89.9), "°")) != was:
            changes["angle"] = angle
    changes |= form.draw(spec, [key for key in keys if key in _PLACED and key not in ("parts", "points", "vertices")])
    if not spec.fixed and not spec.inside:
        row_label("in the plane", "Keep it in the side view's plane")
        if widgets.checkbox("##plane", bool(planes := planes_of(view, name))) != bool(planes):
            edits.append(RemoveJoint(planes[0]) if planes else plane_for(view, name))
    changes |= _folded(
        form, spec, "Its points and parts", [key for key in keys if key in ("parts", "points", "vertices")]
    )
    more = [key for key in keys if key in unused or key not in {*_LEADING, *_OF_THE_ENGINE}]
    changes |= _folded(form, spec, "More", more)
    return changes | _folded(form, spec, "For the engine", [key for key in keys if key in _OF_THE_ENGINE]), edits


def _things(editing: Editing, name: str, spec: Placed, sliders: NewSliders) -> list[Edit]:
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
    form = Form({"inside": [WORLD, *carriers]}, locked, {"color": colour})
    shown = spec.model_copy(update={"mass": member.mass}) if weighed else spec
    changes, edits = _sections(run.view, name, shown, form, _keys_of(spec, editing.at_start))
    if "angle" in (changes := sliders.named(changes)):
        return with_angle(run.view, name, changes["angle"])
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
        return edits
    alike = [each for each in others if changes.keys() <= {*_keys_of(run.view.spec_of(each), False)} - _OWN_KEYS]
    return [SetBody(each, changes) for each in (name, *alike)]


def properties(editing: Editing, fonts: Fonts) -> None:
    """It makes the edits that the user asks for."""
    item, made = next(reversed(editing.chosen), None), list[Edit]()
    sliders = NewSliders(editing.programme, item.name if item else "")
    if item is None:
        made = _world(editing, fonts, sliders)
    else:
        with fonts.heading():
            widgets.wrapped(item.name)
        imgui.push_id(hash(item) % 2**31)  # so that half-typed text doesn't pass to the next thing chosen
        spec = editing.spec_of(item)
        with editing.refusing():
            made = (
                _joint(editing, item.name, spec, sliders)
                if isinstance(spec, Joint)
                else _things(editing, item.name, spec, sliders)
            )
        imgui.pop_id()
    widgets.note(_TIP)
    if made:
        reshape(editing, *sliders.edits, *made)
