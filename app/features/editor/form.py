"""Controls for any part of a scene, made from its model: so every key has one, with its unit and its meaning."""

import math
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui
from pydantic.fields import FieldInfo

from app.render import palette
from app.ui import widgets
from physics.scene.parts import Part
from physics.scene.units import Unit, convert

_LABEL = 7.6  # ems
_MOST_NAMES = 500
_NOISE = 1e-5  # a signed number this small shows as zero
_ABSENT = ("path", "drive", "interior", "limits", "motor", "spring")  # left out, these have no default
_FIRST_VALUES: dict[str, Any] = {
    "limits": (-90, 90), "motor": {"speed": 1, "max_torque": 100}, "spring": {"frequency": 1}, "color": "#e69f00",
    "path": {"waypoints": [{"at": 2}]}, "repeat": {"count": 3, "step": (1.5, 0, 0)}, "zones": {"size": (2, 2, 2)},
    "gravity": (0, -9.81, 0), "mask": (1,), "opacity": 0.5, "static_friction": 0.6, "drag_coefficient": 1,
}  # fmt: skip


@dataclass(frozen=True)
class _Kind:
    type: Any
    optional: bool = False
    unit: str = ""
    low: float = -math.inf
    high: float = math.inf


def _kind(annotation: Any, notes: tuple[Any, ...] = (), optional: bool = False) -> _Kind:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _kind(arguments[0], notes + arguments[1:], optional)
    if origin in (Union, UnionType):
        return _kind(next(each for each in arguments if each is not NoneType), notes, True)
    notes += tuple(inner for note in notes if isinstance(note, FieldInfo) for inner in note.metadata)
    lows = [
        getattr(note, "ge", None) or getattr(note, "gt", -1e-6) + 1e-6
        for note in notes
        if hasattr(note, "ge") or hasattr(note, "gt")
    ]
    highs = [note.le for note in notes if hasattr(note, "le")]
    unit = next((note.symbol for note in notes if isinstance(note, Unit)), "")
    return _Kind(annotation, optional, unit, max(lows, default=-math.inf), min(highs, default=math.inf))


@cache
def _kinds(model: type[Part]) -> dict[str, _Kind]:
    return {name: _kind(info.annotation, tuple(info.metadata)) for name, info in model.model_fields.items()}


def _options(kind: Any) -> list[str]:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return [member.value for member in kind]
    return list(get_args(kind)) if get_origin(kind) is Literal else []


class _Typing:
    """The number that is being typed. imgui's own field for that would drop a unit without a word."""

    control = 0
    begun = False


def _typed(label: str, value: float, kind: _Kind) -> float | str:
    """Text that is no number is passed on, for the model to say why."""
    if not _Typing.begun:
        _Typing.begun = True
        imgui.set_keyboard_focus_here()
    text = imgui.input_text(label, f"{value:.12g}", imgui.InputTextFlags_.auto_select_all)[1]
    if imgui.is_item_deactivated():
        _Typing.control = 0
    if not imgui.is_item_deactivated_after_edit():
        return value
    try:
        return convert(text, kind.unit)
    except ValueError:
        return text


def _number(label: str, value: float, kind: _Kind, unit: str) -> float | str:
    """Dragged, or clicked and typed. imgui drags in single precision, so an untouched value is passed by."""
    if _Typing.control == (control := imgui.get_id(label)):
        return _typed(label, value, kind)
    speed, io = 0.5 if kind.unit == "deg" else max(0.01, abs(value) / 200), imgui.get_io()
    shown = "the world's" if (label, value) == ("##bounce", -1) else f"%.6g{unit}"
    flags = imgui.SliderFlags_.no_round_to_format | imgui.SliderFlags_.no_input
    blank = shown == "the world's" or kind.low < -abs(value) > -_NOISE
    moved, new = imgui.drag_float(label, 0.0 if blank else value, speed, format=shown, flags=flags)
    if imgui.is_item_deactivated() and io.mouse_drag_max_distance_sqr[0] < (io.mouse_drag_threshold / 2) ** 2:
        _Typing.control, _Typing.begun = control, False
    return min(max(round(new, 3), kind.low), kind.high) if moved else value


def _vector(label: str, values: tuple[float, ...], kind: _Kind) -> tuple[float | str, ...]:
    part, gap = _kind(get_args(kind.type)[0], (Unit(kind.unit),)), imgui.get_style().item_inner_spacing.x
    width, new = (imgui.get_content_region_avail().x + gap) / len(values) - gap, []
    for i, value in enumerate(values):
        if i:
            imgui.same_line(0, gap)
        imgui.set_next_item_width(width)
        new.append(_number(f"{label} {i + 1}", value, part, "°" * (kind.unit == "deg")))
    if kind.unit == "deg":
        imgui.set_cursor_pos_x(_LABEL * imgui.get_font_size())
        widgets.note(f"{', '.join(f'{math.radians(value):.3f}' for value in values)} rad")
    return tuple(new)


def _text(label: str, value: str) -> str:
    """It takes effect on Enter or on leaving, since half a name is seldom meant."""
    text = imgui.input_text(label, value)[1]
    return text if imgui.is_item_deactivated_after_edit() else value


def _colour(label: str, value: str) -> str:
    moved, colour = imgui.color_edit3(label, list(palette.parse(value)), imgui.ColorEditFlags_.display_hex)
    return f"#{''.join(f'{min(max(round(255 * part), 0), 255):02x}' for part in colour)}" if moved else value


@dataclass
class Form:
    names: dict[str, list[str]] = field(default_factory=dict)  # keys that name something, and what they may name
    locked: dict[str, str] = field(default_factory=dict)  # switches that show as off, each with the reason
    first: dict[str, Any] = field(default_factory=dict)  # what an optional key starts at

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
            changes = self._nested(part)
            imgui.pop_id()
            if removed or changes:
                return [*parts[:i], *[part.given() | changes] * (not removed), *parts[i + 1 :]]
        if widgets.button(f"{icons.ICON_FA_PLUS}  Add##{key}"):
            return [*parts, _FIRST_VALUES.get(key, {"at": getattr(parts[-1], "at", 0) + 1 if parts else 0})]
        return parts

    @staticmethod
    def _nested(part: Part) -> dict[str, Any]:
        imgui.indent(0.6 * imgui.get_font_size())
        changes = Form().draw(part, [key for key in type(part).model_fields if key not in ("bodies", "joints")])
        imgui.unindent(0.6 * imgui.get_font_size())
        return changes

    def _control(self, key: str, value: Any, kind: _Kind) -> Any:
        label, arguments = f"##{key}", get_args(kind.type)
        if isinstance(value, bool):
            return widgets.checkbox(label, value and key not in self.locked, self.locked.get(key, ""))
        if options := _options(kind.type):
            return widgets.choice(label, str(value), options)
        if kind.type is int:
            return min(
                max(
                    imgui.drag_int(
                        label, value, 0.1, format="%d" if value or key != "iterations" else "until converged"
                    )[1],
                    kind.low,
                ),
                kind.high,
            )
        if kind.type is float:
            new = _number(label, value, kind, "°" if kind.unit == "deg" else f" {kind.unit}")
            if kind.unit == "deg":
                imgui.set_cursor_pos_x(_LABEL * imgui.get_font_size())
                widgets.note(f"{math.radians(value):.3f} rad")
            return new
        if isinstance(value, str | Path):
            text = (_colour if key == "color" else _text)(label, str(value))
            return value if text == str(value) else Path(text).absolute() if isinstance(value, Path) else text
        if isinstance(value, Part):
            imgui.new_line()
            return value.given() | changes if (changes := self._nested(value)) else value
        if ... not in arguments:
            return _vector(label, value, kind)
        item = _kind(arguments[0]).type
        if item is int:
            text = _text(label, shown := " ".join(map(str, value)))
            return value if text == shown else text.replace(",", " ").split()
        if options := _options(item):
            imgui.begin_group()
            chosen = [option for option in options if widgets.checkbox(option, option in value)]
            imgui.end_group()
            return value if set(chosen) == set(value) else chosen
        if isinstance(item, type):
            return self._list(key, value)
        widgets.note(f"{len(value):,}, as written in the file")
        return value

    def _row(self, key: str, value: Any, kind: _Kind, meaning: str) -> Any:
        is_vector = get_origin(kind.type) is tuple and kind.unit not in ("", "deg")
        imgui.align_text_to_frame_padding()
        imgui.text_disabled(key.replace("_", " ") + f", {kind.unit}" * is_vector)
        widgets.hint(meaning)
        imgui.same_line(max(_LABEL * imgui.get_font_size(), imgui.get_item_rect_max().x - imgui.get_window_pos().x + 4))
        imgui.set_next_item_width(-1)
        if key in self.names:
            return self._name(f"##{key}", value or self.names[key][0], self.names[key])
        if kind.optional and key not in ("name", "file", "vertices", "triangles"):
            if widgets.checkbox(f"##has {key}", value is not None, f"{meaning}. Unticked, it is left out") == (
                value is None
            ):
                blank: Any = (0, 0, 0) if get_origin(kind.type) else {}
                fallback = next(iter(_options(kind.type)), True if kind.type is bool else blank)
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
            new = self._row(key, value, _kinds(model)[key], model.model_fields[key].description or "")
            imgui.end_disabled()
            imgui.pop_id()
            unchanged = new == value or (value is None and key in self.names and new == self.names[key][0])
            if not unchanged and key not in self.locked:
                changes[key] = new
        return changes
