"""The form's rows. Each edits one key of some plain data in place."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from app.features.lessons.writing.draft import Data
from app.render import palette
from app.ui import widgets

_LABEL, _BUTTON = 9.0, 1.8  # ems
_WRAPS = imgui.InputTextFlags_.word_wrap | imgui.InputTextFlags_.ctrl_enter_for_new_line


@contextmanager
def scoped(name: str | int) -> Iterator[None]:
    imgui.push_id(str(name))
    yield
    imgui.pop_id()


def label(text: str, tip: str = "") -> None:
    """It starts a row."""
    start = imgui.get_cursor_pos_x()
    imgui.align_text_to_frame_padding()
    imgui.text_unformatted(text)
    widgets.hint(tip)
    imgui.same_line()
    imgui.set_cursor_pos_x(max(start + _LABEL * imgui.get_font_size(), imgui.get_cursor_pos_x()))


def box(data: Data, key: str, hint: str = "", ems: float = 0) -> None:
    """With no width, it fills the row."""
    imgui.set_next_item_width(ems * imgui.get_font_size() or -1)
    changed, text = imgui.input_text_with_hint(f"##{key}", hint, data.get(key, ""))
    widgets.hint(hint)
    if changed:
        data[key] = text


def line(data: Data, key: str, name: str, hint: str = "", ems: float = 0) -> None:
    label(name)
    box(data, key, hint, ems)


def paragraph(data: Data, key: str, name: str, tip: str) -> None:
    label(name, tip)
    height = 2 * imgui.get_text_line_height() + 2 * imgui.get_style().frame_padding.y
    changed, text = imgui.input_text_multiline(f"##{key}", data.get(key, ""), (-1, height + 2), _WRAPS)
    widgets.hint(tip)
    if changed:
        data[key] = text


def pick(data: Data, key: str, options: Sequence[str], blank: str, ems: float = 11) -> None:
    """`blank` stands for no value."""
    imgui.set_next_item_width(ems * imgui.get_font_size())
    shown = data.get(key) or blank
    if (chosen := widgets.text_choice(f"##{key}", shown, [blank, *options])) != shown:
        data[key] = "" if chosen == blank else chosen


def tick(data: Data, key: str, name: str, usual: bool, tip: str = "") -> None:
    was = data[key].lower() in ("true", "yes", "on", "1") if key in data else usual
    if widgets.checkbox(name, was, tip) != was:
        data[key] = str(not was).lower()


def several(data: Data, key: str, options: Sequence[str], blank: str, ems: float = 22) -> None:
    """Any of some options. `blank` stands for the key being left out, which differs from none being ticked."""
    chosen, corner, pad = data.get(key), imgui.get_cursor_screen_pos(), imgui.get_style().frame_padding
    draw, width = imgui.get_window_draw_list(), ems * imgui.get_font_size()
    imgui.set_next_item_width(width)
    if imgui.begin_combo(f"##{key}", "", imgui.ComboFlags_.height_large):
        if widgets.row(blank, chosen is None, -1):
            data.pop(key, None)
        for i, option in enumerate(dict.fromkeys([*options, *(chosen or ())])):
            toggled, wanted = imgui.checkbox(f"##{i}", option in (chosen or ()))
            imgui.same_line()
            imgui.text_unformatted(option)
            if toggled:
                data[key] = [each for each in chosen or () if each != option] + [option] * wanted
        imgui.end_combo()
    end = corner.x + width - imgui.get_frame_height(), corner.y + imgui.get_frame_height()
    draw.push_clip_rect(corner, end, True)
    text = blank if chosen is None else ", ".join(chosen) or "none"
    draw.add_text((corner.x + pad.x, corner.y + pad.y), imgui.get_color_u32(imgui.Col_.text), text)
    draw.pop_clip_rect()


def values(data: Data, key: str, name: str, options: Sequence[str], hint: str) -> None:
    """A value for each of the options that the teacher adds."""
    given = data.get(key, {})
    with scoped(key):
        label(name)
        adding: Data = {}
        pick(adding, "add", [each for each in options if each not in given], "add one…")
        for i, (option, value) in enumerate(list(given.items())):
            with scoped(i):
                label("")
                if widgets.button(f"{icons.ICON_FA_XMARK}##remove", "Remove"):
                    del given[option]
                    continue
                imgui.same_line()
                imgui.text_unformatted(f"{option} =")
                imgui.same_line()
                row = {"value": value}
                box(row, "value", hint) if isinstance(value, str) else imgui.text_unformatted(str(value))
                given[option] = row["value"]
    if adding.get("add"):
        data[key] = given | {adding["add"]: ""}


def heading(text: str) -> None:
    imgui.spacing()
    imgui.separator()
    imgui.align_text_to_frame_padding()
    widgets.coloured(text, palette.SKY_BLUE)


def column_headings(columns: Sequence[tuple[str, float]]) -> None:
    """Over the boxes of a list's rows, each with its width in ems."""
    em, gap = imgui.get_font_size(), imgui.get_style().item_spacing.x
    left = imgui.get_cursor_pos_x() + _LABEL * em + 2 * (_BUTTON * em + gap) + imgui.get_style().frame_padding.x
    for text, ems in columns:
        imgui.set_cursor_pos_x(left)
        imgui.text_disabled(text)
        imgui.same_line()
        left += ems * em + gap
    imgui.new_line()


def arranging(items: list[Data], i: int, least: int = 0) -> bool:
    """Buttons that move an item up or remove it. Returns whether the list has changed."""
    imgui.begin_disabled(i == 0)
    if raised := widgets.button(f"{icons.ICON_FA_ARROW_UP}##earlier", "Move it earlier", width=_BUTTON):
        items[i - 1], items[i] = items[i], items[i - 1]
    imgui.end_disabled()
    imgui.same_line()
    imgui.begin_disabled(len(items) <= least)
    if removed := widgets.button(f"{icons.ICON_FA_TRASH}##remove", "Remove it", width=_BUTTON):
        del items[i]
    imgui.end_disabled()
    return raised or removed


def listed(data: Data, key: str, noun: str, draw: Callable[[Data], None], inline: bool = False, most: int = 99) -> None:
    """Each item has a row of its own, or else a heading and as many rows as it likes."""
    items = data.get(key, [])
    with scoped(key):
        for i, item in enumerate(list(items)):
            with scoped(i):
                (label if inline else heading)(f"{noun.capitalize()} {i + 1}")
                if not inline:
                    imgui.same_line()
                if arranging(items, i):
                    break
                if inline:
                    imgui.same_line()
                draw(item)
        label("") if inline else imgui.spacing()
        imgui.begin_disabled(len(items) >= most)
        if widgets.button(f"Add a {noun}"):
            data[key] = [*items, {}]
        imgui.end_disabled()
