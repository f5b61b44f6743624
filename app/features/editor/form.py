"""Controls for any part of a scene, made from its model: so every key has one, with its unit and its meaning."""

import math
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, get_args, get_origin

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from app.features.editor.fields import (
    LABEL,
    Kind,
    colour_field,
    kind_of,
    kinds_of,
    number_field,
    options_of,
    row_label,
    text_field,
    vector_field,
)
from app.ui import widgets
from physics.scene.edits import merged
from physics.scene.joints import JOINT_KEYS, JOINT_KIND_KEYS, Joint, Motor
from physics.scene.parts import Part
from physics.scene.solids import GEOMETRY_KEYS, SHAPE_KEYS, Solid
from physics.scene.worked import formula_of

_MOST_NAMES = 500
_ABSENT = ("path", "drive", "interior", "limits", "motor", "spring", "breaks_at", "end", "against")  # and no default
_MOST_POINTS = 60
VALLEY = [(-3, 2), (-1.5, 0.5), (0, 0), (1.5, 0.5), (3, 2)]
_FIRST_VALUES: dict[str, Any] = {
    "limits": (-90, 90), "motor": {"speed": 1, "max_torque": 100}, "spring": {"frequency": 1}, "color": "#e69f00",
    "path": {"waypoints": [{"at": 2}]}, "repeat": {"count": 3, "step": (1.5, 0, 0)}, "zones": {"size": (2, 2, 2)},
    "gravity": (0, -9.81, 0), "mask": (1,), "opacity": 0.5, "static_friction": 0.6, "drag_coefficient": 1,
    "density": 1000, "inertia": (1, 1, 1), "stiffness": 100, "breaks_at": 100, "bounce": 0.5, "friction": 0.5,
    "parts": {"shape": "box"}, "rolling_friction": 0, "wrap": 180,
}  # fmt: skip


def keys_of(part: Part) -> list[str]:
    """Those that its shape or its kind takes."""
    hidden = {"bodies", "joints"}
    if isinstance(part, Solid):
        hidden |= GEOMETRY_KEYS - SHAPE_KEYS[part.shape]
        hidden |= {key for key in GEOMETRY_KEYS if getattr(part, key, None) is None}
    if isinstance(part, Solid) and part.shape == "track":  # which never moves freely
        hidden |= {"static", "mass", "density", "inertia", "velocity", "spin", "gravity", "drive", "drag_coefficient"}
    if isinstance(part, Joint):
        hidden |= JOINT_KIND_KEYS - JOINT_KEYS[part.kind]
    if isinstance(part, Motor):
        hidden.add("max_force" if part.max_force is None else "max_torque")
    return [key for key in type(part).model_fields if key not in hidden]


def _points(points: tuple[tuple[float, ...], ...], kind: Kind) -> Any:
    """A row for each, with buttons to put another after it or to take it out."""
    imgui.new_line()
    for i, point in enumerate(points):
        more = widgets.button(f"{icons.ICON_FA_PLUS}##{i}", "Add a point after this one")
        imgui.same_line()
        less = widgets.button(f"{icons.ICON_FA_XMARK}##{i}", "Remove this point")
        imgui.same_line()
        new = vector_field(f"##point {i}", point, kind)
        if more or less or new != point:
            after = points[i + 1] if i + 1 < len(points) else [3 * x - 2 * was for x, was in zip(point, points[i - 1])]
            between = [round((x + later) / 2, 4) for x, later in zip(point, after)]
            return [*points[:i], *[new] * (not less), *[between] * more, *points[i + 1 :]]
    return points


def _gravitation(label: str, value: bool | float) -> Any:
    options = ("off", "the real G", "a G of your own")
    was = int(value) if isinstance(value, bool) else 2
    if (now := options.index(widgets.choice(label, options[was], options))) != was:
        return (False, True, "1")[now]  # as text, since 1 == True
    if was < 2:
        return value
    imgui.set_cursor_pos_x(LABEL * imgui.get_font_size())
    imgui.set_next_item_width(-1)
    return number_field("##G", value, Kind(float, low=0), " N·m²/kg²")


@dataclass
class Form:
    names: dict[str, list[str]] = field(default_factory=dict)  # keys that name something, and what they may name
    locked: dict[str, str] = field(default_factory=dict)  # switches that show as off, each with the reason
    first: dict[str, Any] = field(default_factory=dict)  # what an optional key, or a list's new entry, starts at
    units: dict[tuple[str, ...], str] = field(default_factory=dict)  # of keys that are not in their usual ones

    def _name(self, label: str, value: str, names: list[str]) -> str:
        start = imgui.get_cursor_screen_pos()
        if imgui.begin_combo(label, ""):
            for i, name in enumerate(names[:_MOST_NAMES]):
                value = name if widgets.row(name, name == value, i) else value
            imgui.end_combo()
        imgui.get_window_draw_list().add_text(
            start + imgui.get_style().frame_padding, imgui.get_color_u32(imgui.Col_.text), value
        )
        return value

    def _list(self, key: str, parts: tuple[Part, ...]) -> Any:
        for i, part in enumerate(parts):
            imgui.push_id(i)
            removed = widgets.button(f"{icons.ICON_FA_XMARK}  Remove {i + 1}")
            changes = self._nested(key, part)
            imgui.pop_id()
            if removed or changes:
                return [*parts[:i], *[merged(part.given_beside(changes), changes)] * (not removed), *parts[i + 1 :]]
        if widgets.button(f"{icons.ICON_FA_PLUS}  Add##{key}"):
            return [
                *parts,
                (_FIRST_VALUES | self.first).get(key, {"at": getattr(parts[-1], "at", 0) + 1 if parts else 0}),
            ]
        return parts

    def _nested(self, key: str, part: Part) -> dict[str, Any]:
        units = {path[1:]: unit for path, unit in self.units.items() if path[0] == key}
        imgui.indent(0.6 * imgui.get_font_size())
        changes = Form(self.names, units=units).draw(part, keys_of(part))
        imgui.unindent(0.6 * imgui.get_font_size())
        return changes

    def _control(self, key: str, value: Any, kind: Kind) -> Any:
        label, arguments = f"##{key}", get_args(kind.type)
        if key in self.names:
            return self._name(label, value, self.names[key])
        if key == "gravitation":
            return _gravitation(label, value)
        if isinstance(value, bool):
            return widgets.checkbox(label, value and key not in self.locked, self.locked.get(key, ""))
        if options := options_of(kind.type):
            return widgets.choice(label, str(value), options)
        if kind.type is int and not formula_of(value):
            return min(
                max(
                    imgui.drag_int(
                        label, value, 0.1, format="%d" if value or key != "iterations" else "until converged"
                    )[1],
                    kind.low,
                ),
                kind.high,
            )
        if kind.type in (int, float):
            new = number_field(label, value, kind, "°" if kind.unit == "deg" else f" {kind.unit}")
            if kind.unit == "deg":
                imgui.set_cursor_pos_x(LABEL * imgui.get_font_size())
                widgets.note(f"{math.radians(value):.3f} rad")
            return new
        if key == "name" and value is None:
            return text_field(label, "") or None
        if isinstance(value, str | Path):
            text = (colour_field if key == "color" else text_field)(label, str(value))
            return value if text == str(value) else Path(text).absolute() if isinstance(value, Path) else text
        if isinstance(value, Part):
            imgui.new_line()
            return value.given_beside(changes) | changes if (changes := self._nested(key, value)) else value
        if ... not in arguments:
            return vector_field(label, value, kind)
        item = kind_of(arguments[0]).type
        if item is int:
            text = text_field(label, shown := " ".join(map(str, value)))
            return value if text == shown else text.replace(",", " ").split()
        if options := options_of(item):
            imgui.begin_group()
            chosen = [option for option in options if widgets.checkbox(option, option in value)]
            imgui.end_group()
            return value if set(chosen) == set(value) else chosen
        if isinstance(item, type):
            return self._list(key, value)
        if key == "points" and len(value) <= _MOST_POINTS:
            return _points(value, kind_of(arguments[0]))
        widgets.note(f"{len(value):,}, as written in the file")
        return value

    def _row(self, key: str, value: Any, kind: Kind, meaning: str) -> Any:
        is_vector = get_origin(kind.type) is tuple and kind.unit not in ("", "deg")
        row_label(key.replace("_", " ") + f", {kind.unit}" * is_vector, meaning)
        if key in self.names and key not in _ABSENT:
            return self._name(f"##{key}", value or self.names[key][0], self.names[key])
        if kind.optional and key not in ("name", "file", "vertices", "triangles"):
            if widgets.checkbox(f"##has {key}", value is not None, f"{meaning}. Unticked, it is left out") == (
                value is None
            ):
                blank: Any = (0, 0, 0) if get_origin(kind.type) else {}
                fallback = next(iter(options_of(kind.type)), {bool: True, float: 1.0}.get(kind.type, blank))
                return (_FIRST_VALUES | self.first).get(key, fallback) if value is None else None
            if value is None:
                imgui.same_line()
                imgui.text_disabled("none" if key in _ABSENT else "default")
                return None
            imgui.same_line()
            imgui.set_next_item_width(-1)
        new = self._control(key, value, kind)
        if not isinstance(value, Part) and key not in self.locked:
            widgets.hint(meaning)
        return new

    def draw(self, part: Part, keys: list[str]) -> dict[str, Any]:
        """Returns the keys that the user has just changed."""
        changes, model = {}, type(part)
        for key in keys:
            value = getattr(part, key)
            imgui.push_id(key)
            imgui.begin_disabled(key in self.locked)
            kind = replace(kind := kinds_of(model)[key], unit=self.units.get((key,), kind.unit))
            new = self._row(key, value, kind, model.model_fields[key].description or "")
            imgui.end_disabled()
            imgui.pop_id()
            unchanged = new == value or (
                value is None and key in self.names.keys() - {*_ABSENT} and new == self.names[key][0]
            )
            if not unchanged and key not in self.locked:
                changes[key] = new
        return changes
