"""The editor's lists of sliders, forces, timed events and pairs."""

import math
from itertools import combinations, count
from typing import Any

import yaml
from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from app.features.editor.editing import Editing
from app.features.editor.fields import text_field
from app.features.editor.form import Form, keys_of
from app.ui import widgets
from physics.scene.files.plain import plain
from physics.scene.model import Body
from physics.scene.names import WORLD
from physics.scene.parts import Part
from physics.scene.programme import Force, Pairing, Programme, TimedEvent
from physics.scene.sliders import slider_values

_MOST_SHOWN = 100
_DEEDS = ("impulse", "remove", "set")


def _setting(text: str) -> dict[str, Any]:
    """From `key = value`. What is no YAML stays text, for the model to say why."""
    key, _, value = (part.strip() for part in text.partition("="))
    try:
        return {key: value if value.startswith("=") else yaml.load(value, yaml.CBaseLoader)}
    except yaml.YAMLError:
        return {key: value}


def _settings(settings: dict[str, Any]) -> dict[str, Any]:
    """A line for each, and a blank one for another. Clearing a line removes it."""
    lines = [
        f"{key} = {yaml.safe_dump(plain(value), default_flow_style=True).splitlines()[0]}"
        for key, value in settings.items()
    ]
    for i, line in enumerate([*lines, ""]):
        imgui.set_next_item_width(-1)
        if (text := text_field(f"##setting {i}", line)) != line:
            items = list(settings.items())
            return dict(items[:i]) | (_setting(text) if text.strip() else {}) | dict(items[i + 1 :])
        widgets.hint("Such as `air = true`, or `ball.mass = 2`")
    return settings


def _event(event: TimedEvent, form: Form) -> dict[str, Any]:
    was = next(deed for deed in _DEEDS if getattr(event, deed) is not None)
    imgui.set_next_item_width(-1)
    if (deed := widgets.choice("##deed", was, _DEEDS)) != was:
        blank = dict.fromkeys((*_DEEDS, "body", "against"))
        body = form.names["body"][0]
        firsts: dict[str, dict[str, Any]] = {
            "impulse": {"impulse": (1, 0, 0), "body": body},
            "remove": {"remove": body},
            "set": {"set": {"air": True}},
        }
        return blank | firsts[deed]
    changes = form.draw(
        event, ["at", *{"impulse": ["impulse", "body", "against"], "remove": ["remove"], "set": []}[deed]]
    )
    return changes | ({"set": new} if event.set and (new := _settings(event.set)) is not event.set else {})


def title_of(part: Part) -> str:
    match part:
        case Force():
            return f"{part.name or 'force'} on {part.body}"
        case TimedEvent():
            deed = f"remove {part.remove}" if part.remove else ", ".join(part.set or [f"impulse on {part.body}"])
            return f"at {part.at:g} s: {deed}"
        case Pairing():
            return f"{part.a} and {part.b}"
    return getattr(part, "name", "")


def _entries(parts: tuple[Part, ...], form: Form, new: dict[str, Any] | None) -> Any:
    """Each folds away. Returns the list, which is another if the user has changed it."""
    for i, part in enumerate(parts[:_MOST_SHOWN]):
        imgui.push_id(i)
        removed = imgui.small_button(icons.ICON_FA_XMARK)
        imgui.same_line()
        unfolded = imgui.tree_node_ex(
            "##entry",
            imgui.TreeNodeFlags_.no_tree_push_on_open | imgui.TreeNodeFlags_.default_open * (i == len(parts) - 1),
        )
        imgui.same_line()
        widgets.wrapped(title_of(part))
        changes = {}
        if unfolded:
            changes = _event(part, form) if isinstance(part, TimedEvent) else form.draw(part, keys_of(part))
        imgui.pop_id()
        if removed or changes:
            return [*parts[:i], *[part.given() | changes] * (not removed), *parts[i + 1 :]]
    imgui.begin_disabled(new is None)
    added = widgets.button(f"{icons.ICON_FA_PLUS}  Add")
    imgui.end_disabled()
    return [*parts, new] if added else parts


def programme_panel(editing: Editing) -> dict[str, Any]:
    """Returns the lists that the user has just changed."""
    view, programme, changes = editing.run.view, editing.programme, {}
    members = [member for number in view.present()[1:] if isinstance((member := view.members[number]).spec, Body)]
    bodies = [member.spec.name for member in sorted(members, key=lambda member: member.fixed)] or [WORLD]
    movable = any(not member.fixed for member in members)
    named = [*bodies, *view.joint_names, *(force.name for force in programme.forces if force.name)]
    form = Form(
        dict.fromkeys(("body", "against", "a", "b"), bodies) | {"remove": named}, first={"against": bodies[:2][-1]}
    )
    paired = [{pair.a, pair.b} for pair in programme.pairs]
    symbol = next(name for n in count(1) if (name := f"k{n}") not in slider_values(programme.sliders))
    firsts = {
        "sliders": {"name": symbol, "min": 0, "max": 10, "value": 1, "step": 0.1} if not editing.run.remote else None,
        "forces": {"body": bodies[0], "force": (1, 0, 0)} if movable else None,
        "events": {"at": math.floor(view.t) + 1, "impulse": (1, 0, 0), "body": bodies[0]} if movable else None,
        "pairs": next(({"a": a, "b": b} for a, b in combinations(bodies, 2) if {a, b} not in paired), None),
    }
    for key, new in firsts.items():
        parts = getattr(programme, key)
        imgui.push_id(key)
        if imgui.collapsing_header(
            f"{key.title()}: {len(parts)}###list{bool(parts)}", imgui.TreeNodeFlags_.default_open * bool(parts)
        ):
            widgets.hint(Programme.model_fields[key].description or "")
            if (now := _entries(parts, form, new)) is not parts:
                changes[key] = now
        imgui.pop_id()
    return changes
