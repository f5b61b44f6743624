"""The selected body: its numbers, its switches, its joints, and breakpoints on it."""

import math

import numpy as np
from imgui_bundle import imgui

from app.features.measure.rounding import decimals, fixed
from app.model.watch import Watch
from app.render import palette
from app.ui import widgets
from app.ui.theme import Fonts
from physics import Body, Joint
from physics.analysis.breakpoints import Breakpoint
from physics.api.view import View
from physics.scene import model
from physics.scene.edits import AddJoint, Edit, RemoveBody, RemoveJoint, SetBody, SetJoint
from physics.scene.worked import formula_of, program_of

_MOST_JOINTS = 6
_MOST_CONTACTS = 6
_MOST_PARTNERS = 200


def _triple(values: np.ndarray, unit: str, places: int = 3) -> str:
    return f"{', '.join(fixed(value, places) for value in values)} {unit}"


def _numbers(body: Body, size: float) -> None:
    widgets.reading("position", _triple(body.position, "m", decimals(10 * size, 3)))
    if np.isfinite(body.mass):
        widgets.reading("velocity", _triple(body.velocity, "m/s"))
        widgets.reading("speed", f"{fixed(math.hypot(*body.velocity), 3)} m/s{', asleep' * body.asleep}")
        widgets.reading("spin", _triple(body.spin, "rad/s"))
        widgets.reading("mass", f"{body.mass:g} kg")


def _materials(view: View, name: str) -> None:
    """The coefficients in force at each of its contacts, however they came to be."""
    for other, material in list(view.materials_of(view.number_of(name)).items())[:_MOST_CONTACTS]:
        at_rest = f" ({material.static_friction:.3g} at rest)" * (material.static_friction != material.friction)
        rest = f"rolling {material.rolling_friction:.3g}, bounce {material.bounce:.3g}"
        widgets.note(f"With {other}: friction {material.friction:.3g}{at_rest}, {rest}")


def _joint(joint: Joint) -> list[Edit]:
    spec, edits = joint.description, list[Edit]()
    if widgets.checkbox("##on", spec.enabled, "Switch the joint on or off") != spec.enabled:
        edits.append(SetJoint(joint.name, {"enabled": not spec.enabled}))
    imgui.same_line()
    widgets.wrapped(f"{joint.name}: {spec.kind}, {joint.status}", palette.paler(palette.JOINTS[spec.kind], 0.3))
    if tensions := joint.tensions:
        widgets.reading("tension", f"{', '.join(f'{tension:.4g}' for tension in tensions)} N")
    else:
        widgets.reading("force", f"{np.linalg.norm(joint.force):.4g} N")
    if spec.kind == "slider":
        widgets.reading("travel", f"{fixed(joint.travel, 3)} m")
    if spec.kind == "hinge":
        widgets.reading("angle", f"{joint.angle:.1f}°")
    if spec.motor:
        shown = "%.2f m/s" if spec.kind == "slider" else "%.2f rad/s"
        dragged, speed = imgui.drag_float("motor", spec.motor.speed, 0.02, format=shown)
        if dragged:
            edits.append(SetJoint(joint.name, {"motor": spec.motor.given() | {"speed": speed}}))
    if program_of(spec.length):
        widgets.reading("length", f"{formula_of(spec.length)}")
    elif spec.length is not None:
        dragged, length = imgui.drag_float("length", spec.length, 0.005, 0.01, 1e4, "%.2f m")
        if dragged:
            edits.append(SetJoint(joint.name, {"length": length}))
    return edits


class Inspector:
    def __init__(self, watch: Watch) -> None:
        self._watch, self._impulse = watch, 1.0

    def _breakpoints(self, view: View, name: str) -> None:
        imgui.separator_text("Stop when it")
        wanted = None
        if widgets.button("touches…"):
            imgui.open_popup("partner")
        if imgui.begin_popup("partner"):
            imgui.dummy((10 * imgui.get_font_size(), 0))
            names = [member.spec.name for member in view.members[:_MOST_PARTNERS] if member.shape]
            for i, other in enumerate([None, *(other for other in names if other != name and other in view.world)]):
                if widgets.row(other or "anything", False, i):
                    wanted = Breakpoint(name, "touches", other)
            imgui.end_popup()
        for condition in ("sleeps", "wakes"):
            imgui.same_line()
            if widgets.button(condition):
                wanted = Breakpoint(name, condition)
        if widgets.button("takes an impulse over"):
            wanted = Breakpoint(name, "impulse", impulse=float(f"{self._impulse:.3g}"))
        imgui.same_line()
        imgui.set_next_item_width(-1)
        self._impulse = imgui.drag_float("##impulse", self._impulse, 0.02, 0, 1e9, "%.3g N·s")[1]
        if wanted:
            self._watch.add(wanted)

    def draw(self, view: View, name: str, fonts: Fonts) -> list[Edit]:
        body, edits = view.world[name], list[Edit]()
        spec = body.description
        with fonts.heading():
            widgets.wrapped(name)
        _numbers(body, view.bodies["radius"][view.number_of(name)])
        _materials(view, name)
        if isinstance(spec, model.Body):
            for key, tip in (
                ("static", "Hold it still"),
                ("gravity", "Give it weight"),
                ("collide", "Let it touch others"),
            ):
                locked = key == "collide" and not view.world.settings.collision
                imgui.begin_disabled(locked)
                if widgets.checkbox(key, shown := getattr(spec, key) and not locked, tip) != shown:
                    edits.append(SetBody(name, {key: not shown}))
                imgui.end_disabled()
                imgui.same_line()
            imgui.new_line()
        joints = [view.world.joint(joint) for joint in view.joints_of(name)]
        planes = [joint for joint in joints if joint.description.kind == "plane"]
        if (
            isinstance(spec, model.Body)
            and not spec.fixed
            and widgets.checkbox("held to a plane", bool(planes), "Keep it in the side view's plane") != bool(planes)
        ):
            edits.append(
                RemoveJoint(planes[0].name) if planes else AddJoint({"kind": "plane", "a": "world", "b": name})
            )
        for i, joint in enumerate([joint for joint in joints if joint not in planes][:_MOST_JOINTS]):
            imgui.push_id(i)
            imgui.separator()
            edits += _joint(joint)
            imgui.pop_id()
        self._breakpoints(view, name)
        imgui.separator()
        if widgets.button("Delete", "Rewinding or Reset brings it back"):
            edits.append(RemoveBody(name))
        return edits
