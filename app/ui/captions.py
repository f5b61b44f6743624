"""Text over the scene: labels pinned to places, and notices in its corner."""

import math
from collections.abc import Iterable

from imgui_bundle import imgui

from app.render import palette
from app.render.camera import Camera
from app.render.sketch import Label
from app.ui.mathematics import Box, measured, paint
from app.ui.widgets import button, packed
from physics.explain.working.spelling import symbol_in_tex

Line = tuple[str, palette.Colour]
Rectangle = tuple[float, float, float, float]  # left, top, width and height
_DARKEST = 0.36  # the most lightness that text on a white plate may have
_SPOTS = ((0, 0), (0, -1), (0, 1), (1, 0), (-1, 0), (0, -2), (0, 2), (1, -1), (-1, -1), (1, 1), (-1, 1), (0, -3))


def _ink(colour: palette.Colour) -> int:
    share = min(0.75, _DARKEST / (0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2] or 1))
    return packed((share * colour[0], share * colour[1], share * colour[2]))


def _plate(x: float, y: float, text: str, colour: palette.Colour, wrap: float = 0.0, upward: bool = False) -> Rectangle:
    """Returns the room that it takes. `upward` puts its bottom at y."""
    draw, em = imgui.get_background_draw_list(), imgui.get_font_size()
    size, pad = imgui.calc_text_size(text, wrap_width=wrap or -1), 0.2 * em
    y -= size.y * upward
    draw.add_rect_filled(
        (x - 1.5 * pad, y - pad / 2), (x + size.x + 1.5 * pad, y + size.y + pad / 2), packed(palette.WHITE, 0.88), pad
    )
    draw.add_text(imgui.get_font(), em, (x, y), _ink(colour), text, wrap_width=wrap)
    return x, y, size.x, size.y + 0.45 * em


def _symbol(x: float, y: float, box: Box, colour: palette.Colour) -> None:
    draw, em = imgui.get_background_draw_list(), imgui.get_font_size()
    draw.add_rect_filled(
        (x - 0.2 * em, y - 0.1 * em), (x + box.width + 0.2 * em, y + 1.2 * em), packed(palette.WHITE, 0.8), 0.2 * em
    )
    paint(draw, box, x, y + 0.8 * em, _ink(colour), {})


def confine(room: Rectangle) -> None:
    """For the rest of this frame, no caption shows outside it. The panels round it are see-through."""
    left, top, width, height = room
    imgui.get_background_draw_list().push_clip_rect((left, top), (left + width, top + height))


def draw_labels(labels: list[Label], camera: Camera, covered: Iterable[Rectangle] = ()) -> None:
    """Each sits above its place, or beyond its arrow's head; or at the nearest free spot. With none, it is left out."""
    em, (left, top, width, height) = imgui.get_font_size(), camera.viewport
    taken = list(covered)
    for label in labels:
        if (spot := camera.project(label.place)) is None:
            continue
        box = measured(symbol_in_tex(label.text, True), 1.1) if label.symbol else None
        size = box.width if box else imgui.calc_text_size(label.text).x
        centre_x, centre_y = spot[0] - size / 2, spot[1] - (0.6 if box else 1.7) * em
        if label.tail is not None and (tail := camera.project(label.tail)) and (reach := math.dist(spot, tail)) > 1:
            centre_x += (spot[0] - tail[0]) / reach * (size / 2 + 0.6 * em)
            centre_y = spot[1] - 0.5 * em + (spot[1] - tail[1]) / reach * em
        for right, down in _SPOTS[:1] if label.steady else _SPOTS:
            x = min(max(centre_x + right * (size / 2 + em), left + em / 2), left + width - size - em / 2)
            y = min(max(centre_y + down * 1.35 * em, top + em / 3), top + height - 1.4 * em)
            if not any(
                start - size - em * 0.7 < x < start + wide + em * 0.7 and level - 1.3 * em < y < level + tall
                for start, level, wide, tall in taken
            ):
                taken.append((x, y, size, 1.3 * em))
                _symbol(x, y, box, label.colour) if box else _plate(x, y, label.text, label.colour)
                break


def draw_lines(lines: list[Line], room: Rectangle) -> list[Rectangle]:
    """Down from the top left corner. Returns what they cover."""
    em, (left, top, width, _), covered = imgui.get_font_size(), room, []
    for text, colour in (line for line in lines if line[0]):
        covered.append(_plate(left + em, top + 0.8 * em, text, colour, width - 2 * em))
        top += covered[-1][3]
    return covered


def draw_border(camera: Camera, colour: palette.Colour, wash: float = 0.0) -> None:
    draw, (left, top, width, height) = imgui.get_background_draw_list(), camera.viewport
    if wash:
        draw.add_rect_filled((left, top), (left + width, top + height), packed(colour, wash))
    else:
        draw.add_rect((left + 2, top + 2), (left + width - 2, top + height - 2), packed(colour), thickness=4)


def draw_notices(notices: Iterable[Line], room: Rectangle) -> list[Rectangle]:
    """Up from the bottom left corner. Returns what they cover."""
    em, (left, top, width, height), covered = imgui.get_font_size(), room, []
    for text, colour in notices:
        covered.append(_plate(left + em, top + height - em, text, colour, width - 2 * em, upward=True))
        height -= covered[-1][3]
    return covered


def offer(label: str, tip: str, room: Rectangle) -> bool:
    """A button in the viewport's top right corner."""
    em, (left, top, width, _), flags = imgui.get_font_size(), room, imgui.WindowFlags_
    imgui.set_next_window_pos((left + width - em / 2, top + em / 2), pivot=(1, 0))
    bare = flags.no_decoration | flags.no_background | flags.no_saved_settings | flags.no_focus_on_appearing
    imgui.begin("##offer", flags=bare | flags.always_auto_resize | flags.no_nav)
    pressed = button(label, tip, on=True)
    imgui.end()
    return pressed
