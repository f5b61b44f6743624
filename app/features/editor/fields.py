"""One control for each kind of value: a number with its unit, a vector, a text and a colour."""

import math
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from imgui_bundle import imgui
from pydantic.fields import FieldInfo

from app.features.editor.slidable import Slid
from app.render import palette
from app.ui import widgets
from physics import SceneError
from physics.scene.formulas import CONSTANTS, FUNCTIONS, evaluate, names_in, parse
from physics.scene.parts import Part
from physics.scene.units import Unit, convert
from physics.scene.worked import formula_of

LABEL = 7.6  # ems
_NOISE = 1e-5  # a signed number this small shows as zero


@dataclass(frozen=True)
class Kind:
    type: Any
    optional: bool = False
    unit: str = ""
    low: float = -math.inf
    high: float = math.inf


def kind_of(annotation: Any, notes: tuple[Any, ...] = (), optional: bool = False) -> Kind:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return kind_of(arguments[0], notes + arguments[1:], optional)
    if origin in (Union, UnionType):
        return kind_of(next(each for each in arguments if each is not NoneType), notes, NoneType in arguments)
    notes += tuple(inner for note in notes if isinstance(note, FieldInfo) for inner in note.metadata)
    lows = [
        getattr(note, "ge", None) or getattr(note, "gt", -1e-6) + 1e-6
        for note in notes
        if hasattr(note, "ge") or hasattr(note, "gt")
    ]
    highs = [note.le for note in notes if hasattr(note, "le")]
    unit = next((note.symbol for note in notes if isinstance(note, Unit)), "")
    return Kind(annotation, optional, unit, max(lows, default=-math.inf), min(highs, default=math.inf))


@cache
def kinds_of(model: type[Part]) -> dict[str, Kind]:
    return {name: kind_of(info.annotation, tuple(info.metadata)) for name, info in model.model_fields.items()}


def options_of(kind: Any) -> list[str]:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return [member.value for member in kind]
    return list(get_args(kind)) if get_origin(kind) is Literal else []


def row_label(text: str, meaning: str) -> None:
    """The control that follows takes the rest of the line."""
    imgui.align_text_to_frame_padding()
    imgui.text_disabled(text)
    widgets.hint(meaning)
    imgui.same_line(max(LABEL * imgui.get_font_size(), imgui.get_item_rect_max().x - imgui.get_window_pos().x + 4))
    imgui.set_next_item_width(-1)


class _Typing:
    """The number that is being typed. imgui's own field for that would drop a unit without a word."""

    control = 0
    begun = False


def read_number(text: str, unit: str) -> float | str:
    """With a unit, or as arithmetic. A formula or nonsense is passed on, for the model to work out or refuse."""
    if text.lstrip().startswith("="):
        return text.strip()
    with suppress(ValueError):
        return convert(text, unit)
    with suppress(SceneError):
        return f"={text.strip()}" if names_in(parse(text)) - CONSTANTS.keys() - FUNCTIONS.keys() else evaluate(text, {})
    return text


def _typed(label: str, value: float, kind: Kind) -> float | str:
    if not _Typing.begun:
        _Typing.begun = True
        imgui.set_keyboard_focus_here()
    text = imgui.input_text(label, formula_of(value) or f"{value:.12g}", imgui.InputTextFlags_.auto_select_all)[1]
    if imgui.is_item_deactivated():
        _Typing.control = 0
    if not imgui.is_item_deactivated_after_edit():
        return value
    return read_number(text, kind.unit)


def _menu(label: str, value: float, kind: Kind, worked: bool) -> str | Slid | None:
    """On a right click."""
    chosen: str | Slid | None = None
    if imgui.begin_popup_context_item(f"menu of {label}"):
        if widgets.button("Make it a plain number" if worked else "Make it a slider"):
            key, unit = label.removeprefix("##").split()[0], kind.unit.replace("deg", "°")
            low = 0.0 if key == "bounce" else kind.low
            chosen = (
                f"{value:.12g}"
                if worked
                else Slid(key, max(value, low), unit, low, 1.0 if key == "bounce" else kind.high)
            )
            imgui.close_current_popup()
        imgui.end_popup()
    return chosen


def number_field(label: str, value: float, kind: Kind, unit: str) -> float | str | Slid:
    """Dragged, typed, or made a slider. imgui drags in single precision, so an untouched value is passed by."""
    if _Typing.control == (control := imgui.get_id(label)):
        return _typed(label, value, kind)
    speed, io = 0.5 if kind.unit == "deg" else max(0.01, abs(value) / 200), imgui.get_io()
    shown = "the world's" if (label, value) == ("##bounce", -1) else f"%.6g{unit}"
    if formula := formula_of(value):
        shown = formula.replace("%", "%%")
    flags = imgui.SliderFlags_.no_round_to_format | imgui.SliderFlags_.no_input
    blank = shown == "the world's" or kind.low < -abs(value) > -_NOISE
    moved, new = imgui.drag_float(label, 0.0 if blank else value, speed, format=shown, flags=flags)
    widgets.hint(f"{formula}, which is {value:g}" if formula else "")
    if (offered := _menu(label, value, kind, bool(formula))) is not None:
        return offered
    if imgui.is_item_deactivated() and io.mouse_drag_max_distance_sqr[0] < (io.mouse_drag_threshold / 2) ** 2:
        _Typing.control, _Typing.begun = control, False
    return min(max(round(new, 3), kind.low), kind.high) if moved and not formula else value


def vector_field(label: str, values: tuple[float, ...], kind: Kind) -> tuple[float | str | Slid, ...]:
    part, gap = kind_of(get_args(kind.type)[0], (Unit(kind.unit),)), imgui.get_style().item_inner_spacing.x
    width, new = (imgui.get_content_region_avail().x + gap) / len(values) - gap, []
    for i, value in enumerate(values):
        if i:
            imgui.same_line(0, gap)
        imgui.set_next_item_width(width)
        new.append(number_field(f"{label} {i + 1}", value, part, "°" * (kind.unit == "deg")))
    if kind.unit == "deg":
        imgui.set_cursor_pos_x(LABEL * imgui.get_font_size())
        widgets.note(f"{', '.join(f'{round(math.radians(value), 3) + 0.0:.3f}' for value in values)} rad")
    return tuple(new)


def text_field(label: str, value: str) -> str:
    """It takes effect on Enter or on leaving, since half a name is seldom meant."""
    text = imgui.input_text(label, value)[1]
    return text if imgui.is_item_deactivated_after_edit() else value


def colour_field(label: str, value: str) -> str:
    moved, colour = imgui.color_edit3(label, list(palette.parse(value)), imgui.ColorEditFlags_.display_hex)
    return f"#{''.join(f'{min(max(round(255 * part), 0), 255):02x}' for part in colour)}" if moved else value
