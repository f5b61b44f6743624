"""The function that recorded an event, with the line that did it marked."""

import os
import textwrap
from collections.abc import Iterator
from itertools import dropwhile
from typing import Literal, NamedTuple

from imgui_bundle import imgui

from app.render import palette
from app.ui import widgets
from app.ui.theme import Fonts
from physics.explain.entry import Site

Role = Literal["marked", "prose", "heading", "code"]
_COLOURS = {"marked": palette.YELLOW, "prose": palette.paler(palette.GREEN, 0.45), "heading": palette.SKY_BLUE}


class Line(NamedTuple):
    indent: int  # in spaces
    text: str
    role: Role


def listing(site: Site) -> Iterator[Line]:
    """Decorators are left out: they are for the compiler."""
    in_docstring = False
    numbered = enumerate(textwrap.dedent(site.source).splitlines(), site.code.co_firstlineno)
    for number, line in dropwhile(lambda each: not each[1].startswith("def "), numbered):
        text = line.strip()
        prose, in_docstring = in_docstring or text.startswith(('"""', "#")), in_docstring != (text.count('"""') == 1)
        role: Role = "prose" if prose else "heading" if text.startswith("def ") else "code"
        yield Line(len(line) - len(line.lstrip()), text, "marked" if number == site.line else role)


def source_panel(site: Site, fonts: Fonts) -> None:
    file = site.code.co_filename.replace(os.sep, "/").rpartition("/physics/")[2]
    imgui.separator_text(f"physics/{file}, line {site.line}")
    imgui.begin_child(site.code.co_name, (0, max(imgui.get_content_region_avail().y, 8 * imgui.get_font_size())))
    with fonts.code():
        imgui.push_style_var(imgui.StyleVar_.item_spacing, (0, 1))
        for line in listing(site):
            imgui.set_cursor_pos_x(imgui.calc_text_size(" ").x * line.indent / 2)
            widgets.wrapped(line.text, _COLOURS.get(line.role))
        imgui.pop_style_var()
    imgui.end_child()
