"""The function that recorded an event, with the line that did it marked."""

import os
import textwrap
from collections.abc import Iterator
from itertools import dropwhile
from typing import Literal

from imgui_bundle import imgui

from app.model.desk import CodeLine, Desk
from app.render import palette
from app.ui import widgets
from app.ui.theme import Fonts
from physics.explain.entry import Site

_NEARBY = 200  # lines
_SMALLEST = 0.62  # of the usual type
_COLOURS = {"marked": palette.YELLOW, "prose": palette.paler(palette.GREEN, 0.45), "heading": palette.SKY_BLUE}


def listing(site: Site) -> Iterator[CodeLine]:
    """Decorators are left out: they are for the compiler."""
    in_docstring = False
    numbered = enumerate(textwrap.dedent(site.source).expandtabs(4).splitlines(), site.code.co_firstlineno)
    for number, line in dropwhile(lambda each: not each[1].startswith("def "), numbered):
        text = line.strip()
        prose, in_docstring = in_docstring or text.startswith(('"""', "#")), in_docstring != (text.count('"""') == 1)
        role: Literal["prose", "heading", "code"] = (
            "prose" if prose else "heading" if text.startswith("def ") else "code"
        )
        if abs(number - site.line) < _NEARBY:
            indent = min(len(line) - len(line.lstrip()), 200)
            yield CodeLine(indent=indent, text=text[:5000], role="marked" if number == site.line else role)


def file_of(site: Site, own: bool = False) -> str:
    """A student's own file goes by its name alone."""
    path = site.code.co_filename.replace(os.sep, "/")
    return f"{path.rpartition('/')[2] if own else 'physics/' + path.rpartition('/physics/')[2]}, line {site.line}"


class SourcePanel:
    """Its lines never wrap: the type is as small as the longest needs."""

    def __init__(self) -> None:
        self.open = True
        self._shown = ""

    def draw(self, desk: Desk, fonts: Fonts) -> None:
        if widgets.row(f"{widgets.OPEN if self.open else widgets.SHUT}  {desk.file}", False, 0):
            self.open, self._shown = not self.open, ""
        if not self.open:
            return
        imgui.begin_child("code", window_flags=imgui.WindowFlags_.horizontal_scrollbar)
        texts, room = [" " * line.indent + line.text for line in desk.code], imgui.get_content_region_avail().x
        with fonts.code():
            widest = max((imgui.calc_text_size(text).x for text in texts), default=1.0)
        with fonts.code(min(max((room - imgui.get_style().scrollbar_size) / widest, _SMALLEST), 1.0)):
            imgui.push_style_var(imgui.StyleVar_.item_spacing, (0, 1))
            for line, text in zip(desk.code, texts):
                if line.role == "marked":
                    self._mark(desk.file, room)
                widgets.coloured(text, _COLOURS[line.role]) if line.role in _COLOURS else imgui.text_unformatted(text)
            imgui.pop_style_var()
        imgui.end_child()

    def _mark(self, place: str, width: float) -> None:
        corner, band = imgui.get_cursor_screen_pos(), widgets.packed(palette.YELLOW, 0.16)
        imgui.get_window_draw_list().add_rect_filled(corner, corner + (width, imgui.get_text_line_height()), band)
        if place != self._shown:
            self._shown = place
            imgui.set_scroll_here_y(0.7)
