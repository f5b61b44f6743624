"""The strip of timed events under the editor's scene. A click adds one, and a drag moves it."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from imgui_bundle import imgui

from app.features.editor.editing import Editing
from app.features.editor.programme import title_of
from app.render import palette
from app.render.spacing import round_step
from app.ui import widgets
from physics.core.durations import TimeUnit, clock_for
from physics.scene.edits import SetScene
from physics.scene.names import PLAYER


def _offers(editing: Editing) -> Iterator[tuple[str, dict[str, Any]]]:
    """What could happen: to what is chosen, and to the world."""
    world = editing.run.world
    for item in editing.chosen[-1:]:
        if item.kind == "thing" and math.isfinite(mass := world[item.name].mass) and item.name != PLAYER:
            size = float(f"{3 * mass:.2g}")
            for way, impulse in (("left", (-size, 0, 0)), ("right", (size, 0, 0)), ("up", (0, size, 0))):
                yield f"Kick {item.name} {way}, by {size:g} N·s", {"impulse": impulse, "body": item.name}
        elif item.kind == "thing" and getattr(world[item.name].description, "static", False):
            yield f"Let {item.name} go", {"set": {f"{item.name}.static": False}}
        yield f"{'Cut' if item.kind == 'joint' else 'Remove'} {item.name}", {"remove": item.name}
    for key in ("air", "gravity"):
        now = getattr(world.settings, key)
        yield f"Switch {key} {'off' if now else 'on'}", {"set": {key: not now}}


class EventStrip:
    def __init__(self, editing: Editing) -> None:
        self._editing, self._time, self._span = editing, 0.0, 1.0

    def _marker(self, i: int, x: float, top: float, time: float) -> None:
        """`time` is under the pointer."""
        editing, events, em = self._editing, self._editing.programme.events, imgui.get_font_size()
        imgui.set_cursor_screen_pos((x - 0.5 * em, top))
        imgui.invisible_button(f"event {i + 1}", (em, 1.3 * em))
        widgets.hint(f"{title_of(events[i])}. Drag to move it. Its numbers are in the world's panel")
        if imgui.is_item_active() and imgui.is_mouse_dragging(imgui.MouseButton_.left) and time != events[i].at:
            editing.make(SetScene({"events": [*events[:i], events[i].given() | {"at": time}, *events[i + 1 :]]}))
        elif imgui.is_item_clicked():
            editing.choose()
        corners = (x - 0.45 * em, top + 0.1 * em), (x + 0.45 * em, top + 0.1 * em), (x, top + 1.1 * em)
        imgui.get_window_draw_list().add_triangle_filled(*corners, widgets.packed(palette.ORANGE))

    def _ruler(self, left: float, top: float, width: float, clock: TimeUnit) -> None:
        draw, em, grey = (
            imgui.get_window_draw_list(),
            imgui.get_font_size(),
            imgui.get_color_u32(imgui.Col_.text_disabled),
        )
        draw.add_rect_filled((left, top), (left + width, top + 1.3 * em), imgui.get_color_u32(imgui.Col_.frame_bg), 3)
        gap = round_step(self._span / clock.seconds * 7 * em / width)
        for tick in np.arange(0, self._span / clock.seconds * (1 - 2.5 * em / width), gap):
            x = left + width * tick * clock.seconds / self._span
            draw.add_line((x, top), (x, top + 1.3 * em), grey)
            draw.add_text((x + 3, top + 0.15 * em), grey, f"{tick:g} {clock.name}")
        x = left + width * min(self._editing.run.view.t / self._span, 1)
        draw.add_line((x, top - 2), (x, top + 1.3 * em + 2), imgui.get_color_u32(imgui.Col_.check_mark), 3)

    def draw(self) -> None:
        editing, em = self._editing, imgui.get_font_size()
        events, step = editing.programme.events, editing.run.world.settings.time_step
        if not imgui.is_mouse_down(imgui.MouseButton_.left):
            self._span = max(300 * step, *(1.25 * time for time in (editing.run.view.t, *(each.at for each in events))))
        imgui.text_disabled("Events")
        imgui.same_line()
        (left, top), width, clock = (
            imgui.get_cursor_screen_pos(),
            max(imgui.get_content_region_avail().x, 1),
            clock_for(step),
        )
        top, fine = top - 0.15 * em, round_step(self._span / clock.seconds / 50) * clock.seconds
        time = float(
            f"{round(min(max((imgui.get_mouse_pos().x - left) / width, 0), 1) * self._span / fine) * fine:.9g}"
        )
        self._ruler(left, top, width, clock)
        for i, event in enumerate(events[:100]):
            self._marker(i, left + width * event.at / self._span, top, time)
        imgui.set_cursor_screen_pos((left, top))
        if imgui.invisible_button("timeline of events", (width, 1.3 * em)):
            self._time = time
            imgui.open_popup("new event")
        widgets.hint(f"Click to make something happen at {clock(time)}")
        if imgui.begin_popup("new event"):
            widgets.coloured(
                f"At {clock(self._time)}{'' if editing.chosen else '. Choose a body or a joint for more'}",
                palette.SKY_BLUE,
            )
            offers = list(_offers(editing))
            imgui.dummy((max(imgui.calc_text_size(text).x for text, _ in offers), 0))
            for i, (text, keys) in enumerate(offers):
                if widgets.row(text, False, i):
                    editing.make(SetScene({"events": [*events, {"at": self._time} | keys]}))
            imgui.end_popup()
