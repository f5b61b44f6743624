"""Text over the scene: labels pinned to places, and notices in its corner."""

import math
from collections.abc import Iterable

from imgui_bundle import imgui

from app.render import palette
from app.render.camera import Camera
from app.render.sketch import Label
from app.ui.widgets import button, packed

Line = tuple[str, palette.Colour]


def _plate(x: float, y: float, text: str, colour: palette.Colour, wrap: float = 0.0, upward: bool = False) -> float:
    """Returns the height that it takes. `upward` puts its bottom at y."""
    draw, em = imgui.get_background_draw_list(), imgui.get_font_size()
    size, pad = imgui.calc_text_size(text, wrap_width=wrap or -1), 0.2 * em
    y -= size.y * upward
    draw.add_rect_filled(
        (x - 1.5 * pad, y - pad / 2), (x + size.x + 1.5 * pad, y + size.y + pad / 2), packed(palette.WHITE, 0.88), pad
    )
    ink = packed((0.75 * colour[0], 0.75 * colour[1], 0.75 * colour[2]))
    draw.add_text(imgui.get_font(), em, (x, y), ink, text, wrap_width=wrap)
    return size.y + 0.45 * em


def draw_labels(labels: list[Label], camera: Camera) -> None:
    """Each sits above its place, or beyond its arrow's head, and moves up if another is in the way."""
    em = imgui.get_font_size()
    taken: list[tuple[float, float, float]] = []
    left, top, width, _ = camera.viewport
    for label in labels:
        if (spot := camera.project(label.place)) is None:
            continue
        size = imgui.calc_text_size(label.text).x
        x, y = spot[0] - size / 2, spot[1] - 1.7 * em
        if label.tail is not None and (tail := camera.project(label.tail)) and (reach := math.dist(spot, tail)) > 1:
            x += (spot[0] - tail[0]) / reach * (size / 2 + 0.6 * em)
            y += 1.2 * em + (spot[1] - tail[1]) / reach * em
        x, y = min(max(x, left + em / 2), left + width - size - em / 2), max(y, top + em / 3)
        for _ in range(4):
            if not any(
                x < end + em / 2 and start < x + size + em / 2 and abs(y - level) < 1.25 * em
                for start, end, level in taken
            ):
                taken.append((x, x + size, y))
                _plate(x, y, label.text, label.colour)
                break
            y -= 1.3 * em


def draw_lines(lines: list[Line], camera: Camera) -> None:
    """Down from the viewport's top left corner."""
    em, (left, top, width, _) = imgui.get_font_size(), camera.viewport
    for text, colour in (line for line in lines if line[0]):
        top += _plate(left + em, top + 0.8 * em, text, colour, width - 2 * em)


def draw_border(camera: Camera, colour: palette.Colour, wash: float = 0.0) -> None:
    draw, (left, top, width, height) = imgui.get_background_draw_list(), camera.viewport
    if wash:
        draw.add_rect_filled((left, top), (left + width, top + height), packed(colour, wash))
    else:
        draw.add_rect((left + 2, top + 2), (left + width - 2, top + height - 2), packed(colour), thickness=4)


def draw_notices(notices: Iterable[Line], camera: Camera) -> None:
    """Up from the viewport's bottom left corner."""
    em = imgui.get_font_size()
    left, top, width, height = camera.viewport
    for text, colour in notices:
        height -= _plate(left + em, top + height - em, text, colour, width - 2 * em, upward=True)


def offer(label: str, tip: str, camera: Camera) -> bool:
    """A button in the viewport's top right corner."""
    em, (left, top, width, _), flags = imgui.get_font_size(), camera.viewport, imgui.WindowFlags_
    imgui.set_next_window_pos((left + width - em / 2, top + em / 2), pivot=(1, 0))
    bare = flags.no_decoration | flags.no_background | flags.no_saved_settings | flags.no_focus_on_appearing
    imgui.begin("##offer", flags=bare | flags.always_auto_resize | flags.no_nav)
    pressed = button(label, tip, on=True)
    imgui.end()
    return pressed
