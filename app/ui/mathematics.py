"""Typesetting mathematics from a little of TeX: scripts, \\frac, \\sqrt, \\fenced, \\mathit, \\boldsymbol, \\textcolor.

Text outside those is upright, and a line may break at any space. imgui-bundle's MicroTeX is no use here: it fails on a
computer that lacks the locale en_US.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from imgui_bundle import imgui

from app.render.palette import Colour
from app.ui.theme import legible
from app.ui.widgets import packed

_TOKEN = re.compile(r"\\[a-z]+|\\.|[{}_^ ]|[^\\{}_^ ]+")
_DEEPEST = 24
_SMALL, _AXIS, _ASCENT, _DESCENT, _SPACE = 0.72, 0.28, 0.78, 0.22, 0.26  # in ems
_MATH_LETTERS = 1.1  # the font of italics is drawn small


class Mark(NamedTuple):
    """Text that stands on its baseline at the one point, or with no text a line through the points."""

    points: tuple[tuple[float, float], ...]
    text: str
    size: float
    role: str


class Box(NamedTuple):
    width: float
    ascent: float
    descent: float
    marks: tuple[Mark, ...]

    def moved(self, dx: float, dy: float) -> tuple[Mark, ...]:
        return tuple(mark._replace(points=tuple((x + dx, y + dy) for x, y in mark.points)) for mark in self.marks)


class _Pen(NamedTuple):
    size: float
    role: str = ""
    face: str = ""
    depth: int = 0


def escaped(text: str) -> str:
    """A user's text, to be set as it is."""
    return re.sub(r"[\\{}_^]", r"\\\g<0>", text)


def _styled(letter: str, face: str) -> str:
    name = re.sub(r"(LATIN|GREEK) | LETTER", "", unicodedata.name(letter, ""))
    try:
        return "ℎ" if (letter, face) == ("h", "ITALIC") else unicodedata.lookup(f"MATHEMATICAL {face} {name}")
    except KeyError:
        return letter


def _text(text: str, pen: _Pen) -> Box:
    styled = "".join(_styled(letter, pen.face) for letter in text) if pen.face else text
    size = round(pen.size * (_MATH_LETTERS if styled != text else 1))
    styled = styled.replace("\N{THIN SPACE}", " ")
    width = sum(map(imgui.get_font().get_font_baked(size).get_char_advance, map(ord, styled)))
    return Box(width, _ASCENT * pen.size, _DESCENT * pen.size, (Mark(((0.0, 0.0),), styled, size, pen.role),))


def _joined(boxes: list[Box]) -> Box:
    marks, x = list[Mark](), 0.0
    for box in boxes:
        marks, x = [*marks, *box.moved(x, 0)], x + box.width
    return Box(
        x, max((box.ascent for box in boxes), default=0), max((box.descent for box in boxes), default=0), tuple(marks)
    )


def _fraction(top: Box, bottom: Box, pen: _Pen) -> Box:
    width, axis, gap = max(top.width, bottom.width) + 0.3 * pen.size, -_AXIS * pen.size, 0.16 * pen.size
    up, down = axis - gap - top.descent, axis + gap + bottom.ascent
    bar = Mark(((0.08 * pen.size, axis), (width - 0.08 * pen.size, axis)), "", pen.size, pen.role)
    marks = (*top.moved((width - top.width) / 2, up), *bottom.moved((width - bottom.width) / 2, down), bar)
    return Box(width, top.ascent - up, down + bottom.descent, marks)


def _root(inner: Box, pen: _Pen) -> Box:
    em, top = pen.size, -inner.ascent - 0.1 * pen.size
    sign = ((0.05 * em, -0.2 * em), (0.2 * em, -0.3 * em), (0.38 * em, inner.descent), (0.62 * em, top))
    line = Mark((*sign, (0.75 * em + inner.width, top)), "", em, pen.role)
    return Box(0.8 * em + inner.width, 0.1 * em - top, inner.descent, (*inner.moved(0.68 * em, 0), line))


def _fence(sign: str, inner: Box, pen: _Pen) -> Box:
    """As tall as what it holds."""
    em, top, bottom = pen.size, -inner.ascent, inner.descent
    if bottom - top < 1.5 * em:
        return _text(sign, pen._replace(face=""))
    if sign in "()":
        outline = [(0.22 * (2 * i / 10 - 1) ** 2, i / 10) for i in range(11)]
    else:
        outline = [(0.11, 0), (0.11, 1)] if sign == "|" else [(0.22, 0), (0, 0), (0, 1), (0.22, 1)]
    points = tuple(((0.32 - x if sign in ")]" else 0.1 + x) * em, top + (bottom - top) * y) for x, y in outline)
    return Box(0.42 * em, inner.ascent, inner.descent, (Mark(points, "", em, pen.role),))


def _raw(tokens: Iterator[str]) -> str:
    next(tokens, "")
    return "".join(iter(lambda: next(tokens, "}"), "}"))


def _argument(tokens: Iterator[str], pen: _Pen) -> list[Box | None]:
    next(tokens, "")
    return _row(tokens, pen._replace(depth=pen.depth + 1)) if pen.depth < _DEEPEST else []


def _whole(parts: list[Box | None], pen: _Pen) -> Box:
    return _joined([part or Box(_SPACE * pen.size, 0, 0, ()) for part in parts])


def _row(tokens: Iterator[str], pen: _Pen) -> list[Box | None]:
    """Up to the closing brace. None is a space."""
    parts: list[Box | None] = []
    previous = ""  # a superscript stands over a subscript
    while (token := next(tokens, "}")) != "}":
        if token in "_^":
            script = _whole(_argument(tokens, small := pen._replace(size=_SMALL * pen.size, face="")), small)
            last = parts[-1] if parts and parts[-1] else _text("", pen)
            back, drop = last.width * (previous == "_"), 0.2 * pen.size
            drop = drop if token == "_" else 0.42 * pen.size - max(last.ascent, _ASCENT * pen.size)
            parts.append(
                Box(max(script.width - back, 0), script.ascent - drop, script.descent + drop, script.moved(-back, drop))
            )
        elif token == r"\frac":
            top, bottom = (_whole(_argument(tokens, pen), pen) for _ in range(2))
            parts.append(_fraction(top, bottom, pen))
        elif token == r"\sqrt":
            parts.append(_root(_whole(_argument(tokens, pen), pen), pen))
        elif token == r"\fenced":
            signs, inner = _raw(tokens).ljust(2), _argument(tokens, pen)
            parts += [_fence(signs[0], _whole(inner, pen), pen), *inner, _fence(signs[1], _whole(inner, pen), pen)]
        elif token == r"\textcolor":
            parts += _argument(tokens, pen._replace(role=_raw(tokens)))
        elif token in (r"\mathit", r"\boldsymbol"):
            parts += _argument(tokens, pen._replace(face="ITALIC" if token == r"\mathit" else "BOLD ITALIC"))
        else:
            parts.append(None if token == " " else _text(token.removeprefix("\\"), pen))
        previous = token
    return parts


@lru_cache(maxsize=1024)
def _lines(tex: str, size: float, room: float) -> list[Box]:
    """A piece that is too wide for a line of its own makes the whole formula smaller."""
    words: list[list[Box]] = [[]]
    for part in _row(iter(_TOKEN.findall(tex)), _Pen(size)):
        words[-1].append(part) if part else words.append([])
    boxes = [_joined(word) for word in words if word]
    if max((box.width for box in boxes), default=0) > room and size > 9:
        return _lines(tex, size - 1, room)
    lines: list[Box] = []
    for box in boxes:
        if lines and lines[-1].width + _SPACE * size + box.width <= room:
            lines[-1] = _joined([lines[-1], Box(_SPACE * size, 0, 0, ()), box])
        else:
            lines.append(_joined([Box(min(size, room - box.width) * bool(lines), 0, 0, ()), box]))
    return lines


def measured(tex: str, scale: float = 1.0) -> Box:
    """On one line."""
    return _joined(_lines(tex, round(scale * imgui.get_font_size()), 1e9))


def paint(draw: imgui.ImDrawList, box: Box, x: float, baseline: float, ink: int, roles: Mapping[str, int]) -> None:
    for points, text, size, role in box.moved(x, baseline):
        if text:
            corner = round(points[0][0]), round(points[0][1] - 0.79 * size)
            draw.add_text(imgui.get_font(), size, corner, roles.get(role, ink), text)
        else:
            draw.add_polyline([imgui.ImVec2(*point) for point in points], roles.get(role, ink), max(size / 15, 1), 0)


def formula(tex: str, colours: Mapping[str, Colour] | None = None, scale: float = 1.0, dim: bool = False) -> None:
    """As one item, wrapped at the window's edge."""
    corner, room, size = (
        imgui.get_cursor_screen_pos(),
        imgui.get_content_region_avail().x,
        scale * imgui.get_font_size(),
    )
    ink = imgui.get_color_u32(imgui.Col_.text_disabled if dim else imgui.Col_.text)
    roles, top = {role: packed(legible(colour)) for role, colour in (colours or {}).items()}, corner.y
    for line in _lines(tex, round(size), round(room)):
        paint(imgui.get_window_draw_list(), line, corner.x, top + line.ascent, ink, roles)
        top += line.ascent + line.descent + 0.15 * size
    imgui.dummy((max(room, 1), top - corner.y))
