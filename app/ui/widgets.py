"""Small pieces of the overlay. Users' text goes only through those that take it as text, never as an imgui label."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from app.render.palette import Colour
from app.ui.theme import Fonts, legible

Option = TypeVar("Option", bound=str)
LEFT, RIGHT = icons.ICON_FA_CHEVRON_LEFT, icons.ICON_FA_CHEVRON_RIGHT
OPEN, SHUT = icons.ICON_FA_CARET_DOWN, icons.ICON_FA_CARET_RIGHT
_FIXED = imgui.WindowFlags_.no_title_bar | imgui.WindowFlags_.no_resize | imgui.WindowFlags_.no_move


def packed(colour: Colour, alpha: float = 1.0) -> int:
    return imgui.color_convert_float4_to_u32(imgui.ImVec4(*colour, alpha))


@contextmanager
def panel(name: str, left: float, top: float, width: float, height: float, scrolls: bool = True) -> Iterator[None]:
    """A fixed part of the window. With height 0 it is as tall as what it holds."""
    imgui.set_next_window_pos((left, top))
    imgui.set_next_window_size((width, height))
    imgui.begin(name, flags=_FIXED | (0 if scrolls else imgui.WindowFlags_.no_scrollbar))
    yield
    imgui.end()


def hint(text: str) -> None:
    if text and imgui.begin_item_tooltip():
        imgui.push_text_wrap_pos(22 * imgui.get_font_size())
        imgui.text_unformatted(text)
        imgui.pop_text_wrap_pos()
        imgui.end_tooltip()


def coloured(text: str, colour: Colour) -> None:
    imgui.push_style_color(imgui.Col_.text, packed(legible(colour)))
    imgui.text_unformatted(text)
    imgui.pop_style_color()


def wrapped(text: str, colour: Colour | None = None, width: float = 0) -> None:
    """At the window's edge; or at a width in ems, for a window that takes its size from what it holds."""
    imgui.push_text_wrap_pos(width * imgui.get_font_size())
    imgui.text_unformatted(text) if colour is None else coloured(text, colour)
    imgui.pop_text_wrap_pos()


def note(text: str) -> None:
    imgui.push_style_color(imgui.Col_.text, imgui.get_color_u32(imgui.Col_.text_disabled))
    wrapped(text)
    imgui.pop_style_color()


def fitted(text: str, fonts: Fonts, largest: float) -> None:
    """Wrapped, in the largest type with which it fits the rest of the window."""
    room, factor = imgui.get_content_region_avail(), largest
    while True:
        with fonts.large(factor):
            if factor < 0.7 or imgui.calc_text_size(text, wrap_width=room.x).y <= room.y + 0.4 * imgui.get_font_size():
                return wrapped(text)
        factor -= 0.1


def button(label: str, tip: str = "", *, on: bool = False, width: float = 0) -> bool:
    """`width` is in ems."""
    imgui.push_style_color(
        imgui.Col_.button, imgui.get_color_u32(imgui.Col_.button_active if on else imgui.Col_.button)
    )
    pressed = imgui.button(label, (width * imgui.get_font_size(), 0))
    imgui.pop_style_color()
    hint(tip)
    return pressed


def buttons(width: float, *row: tuple[str, str, Callable[[], object] | None]) -> None:
    """Each has a label, a tip and an action. One with no action is greyed."""
    for i, (label, tip, action) in enumerate(row):
        if i:
            imgui.same_line()
        imgui.begin_disabled(action is None)
        if button(label, tip, width=width) and action:
            action()
        imgui.end_disabled()


def checkbox(label: str, value: bool, tip: str = "") -> bool:
    value = imgui.checkbox(label, value)[1]
    hint(tip)
    return value


def beside(text: str, ems: float = 0.0) -> None:
    """Stay on the last item's line, if there is room there for a text and some ems more."""
    room = imgui.get_cursor_screen_pos().x + imgui.get_content_region_avail().x - imgui.get_item_rect_max().x
    if imgui.calc_text_size(text).x + (ems + 1) * imgui.get_font_size() < room:
        imgui.same_line(0, imgui.get_font_size() * 0.7)


def second_column(index: int) -> None:
    if index % 2:
        imgui.same_line(0.5 * imgui.get_window_width())


def switch_grid(owner: object, switches: dict[str, tuple[str, str]]) -> None:
    """Checkboxes in two columns for an object's attributes, each with its label and tip."""
    for i, (key, (label, tip)) in enumerate(switches.items()):
        second_column(i)
        setattr(owner, key, checkbox(label, getattr(owner, key), tip))


def choice(label: str, value: Option, options: Sequence[Option], tip: str = "") -> Option:
    chosen = options[imgui.combo(label, options.index(value), list(options))[1]]
    hint(tip)
    return chosen


def text_choice(label: str, value: str, options: Sequence[str]) -> str:
    """Among users' texts. The present one is drawn over the box, since imgui would read it as a label."""
    corner, draw, pad = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list(), imgui.get_style().frame_padding
    end = (corner.x + imgui.calc_item_width() - imgui.get_frame_height(), corner.y + imgui.get_frame_height())
    imgui.set_next_window_size_constraints(
        (max(imgui.calc_text_size(each).x for each in options) + 4 * pad.x, 0), (1e5, 1e5)
    )
    shown = value
    if imgui.begin_combo(label, ""):
        for i, option in enumerate(options):
            value = option if row(option, option == shown, i) else value
        imgui.end_combo()
    draw.push_clip_rect(corner, end, True)
    draw.add_text((corner.x + pad.x, corner.y + pad.y), imgui.get_color_u32(imgui.Col_.text), shown)
    draw.pop_clip_rect()
    return value


def row(text: str, selected: bool, key: int, share: float = 1.0) -> bool:
    """A line of a list that can be clicked. Its text is cut off at a share of the width."""
    start, draw = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
    end = (start.x + share * imgui.get_content_region_avail().x, start.y + imgui.get_text_line_height())
    imgui.push_style_color(imgui.Col_.header, imgui.get_color_u32(imgui.Col_.header_active))
    clicked = imgui.selectable(f"##{key}", selected)[0]
    imgui.pop_style_color()
    draw.push_clip_rect(start, end, True)
    draw.add_text(start, imgui.get_color_u32(imgui.Col_.text), text)
    draw.pop_clip_rect()
    if start.x + imgui.calc_text_size(text).x > end[0]:
        hint(text.strip())
    return clicked


def visible(items: range) -> Iterator[int]:
    """Those of a list's one-line items that are scrolled into view."""
    clipper = imgui.ListClipper()
    clipper.begin(len(items), imgui.get_text_line_height_with_spacing())
    while clipper.step():
        yield from items[clipper.display_start : clipper.display_end]


def reading(name: str, value: str) -> None:
    """A name on the left, and its value in a column."""
    imgui.text_disabled(name)
    imgui.same_line(7.8 * imgui.get_font_size())
    wrapped(value)
