"""How large the window and its text can be on the monitor that it is on."""

import warnings
from typing import Any, NamedTuple

from imgui_bundle import imgui  # noqa: F401  # isort: skip
import glfw

SMALLEST = (900, 520)  # at a scale of 1: the least that the panels fit in


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def overlap(self, other: "Area") -> int:
        width = min(self.left + self.width, other.left + other.width) - max(self.left, other.left)
        height = min(self.top + self.height, other.top + other.height) - max(self.top, other.top)
        return max(width, 0) * max(height, 0)

    def inset(self, left: int, top: int, right: int, bottom: int) -> "Area":
        return Area(self.left + left, self.top + top, self.width - left - right, self.height - top - bottom)

    def within(self, room: "Area") -> "Area":
        """Shrunk and moved as little as it takes."""
        width, height = min(self.width, room.width), min(self.height, room.height)
        left = min(max(self.left, room.left), room.left + room.width - width)
        top = min(max(self.top, room.top), room.top + room.height - height)
        return Area(left, top, width, height)


class Placement:
    """Keeps a window no larger than its monitor's work area, which leaves out the task bar."""

    def __init__(self, window: Any) -> None:
        self._window, self._moved = window, True
        self._fitted: tuple[Area, float] | None = None
        self.scale = 1.0  # for text: the monitor's, or less where the panels wouldn't fit

    def note_move(self, *_: object) -> None:
        """Call when the window has moved, or its monitor's scale has changed."""
        self._moved = True

    def follow(self) -> None:
        """Call in each frame, unless the window is minimised."""
        if self._moved:
            self._moved = False
            with warnings.catch_warnings(action="ignore", category=glfw.GLFWError):  # Wayland keeps positions to itself
                self._fit()

    def _fit(self) -> None:
        window = self._window
        place = Area(*glfw.get_window_pos(window), *glfw.get_window_size(window))
        areas = [Area(*glfw.get_monitor_workarea(monitor)) for monitor in glfw.get_monitors()]
        area = max(areas, key=place.overlap, default=place)
        # Where the window's units are already points, as on macOS, the framebuffer carries the display's scale.
        wanted = glfw.get_window_content_scale(window)[0] * place.width / glfw.get_framebuffer_size(window)[0]
        if (area, wanted) == self._fitted:
            return
        opening, self._fitted = self._fitted is None, (area, wanted)
        room = area.inset(*glfw.get_window_frame_size(window))
        self.scale = min(wanted, room.width / SMALLEST[0], room.height / SMALLEST[1])
        least = [int(side * self.scale) for side in SMALLEST]
        glfw.set_window_size_limits(window, *least, glfw.DONT_CARE, glfw.DONT_CARE)
        fitted = place._replace(width=max(place.width, least[0]), height=max(place.height, least[1])).within(room)
        fills_monitor = glfw.get_window_attrib(window, glfw.MAXIMIZED) or glfw.get_window_monitor(window)
        # A window of the right size may be in the middle of a drag, and is left where it is.
        if not fills_monitor and (fitted != place if opening else fitted[2:] != place[2:]):
            glfw.set_window_size(window, fitted.width, fitted.height)
            glfw.set_window_pos(window, fitted.left, fitted.top)
