"""Where panels go, and what they leave for the scene. It knows their sizes, and nothing of what they hold."""

from contextlib import AbstractContextManager

from imgui_bundle import imgui

from app.ui.focus import PanelFocus
from app.ui.widgets import panel

Place = AbstractContextManager[None]

# In ems
_WIDTHS = {
    "sidebar": 17.0, "measure": 20.5, "inspector": 20.5,
    "tools": 19.5, "properties": 22.0,
    "navigation": 16.0, "working": 25.0,
}  # fmt: skip
_CAPTION, _BELOW = 6.2, 15.0

_SHARES = {"working": (0.3, 0.32)}  # the least and the most of the window's width, for a panel that follows it


class Layout:
    """One frame's. Each panel takes its room from what the earlier ones have left above the bottom bar."""

    def __init__(self, focus: PanelFocus) -> None:
        self._focus, self._em = focus, imgui.get_font_size()
        self._bar = imgui.get_frame_height() + 2 * imgui.get_style().window_padding.y
        self._width, self._height = imgui.get_io().display_size.x, imgui.get_io().display_size.y - self._bar
        self._left = self._top = self._right = self._bottom = 0.0

    def _width_of(self, name: str) -> float:
        least, most = _SHARES.get(name, (0.0, float("inf")))
        return min(max(_WIDTHS[name] * self._em, least * self._width), most * self._width)

    def left(self, name: str) -> Place:
        self._left = self._width_of(name)
        return self._focus.panel(name, 0, 0, self._left, self._height - self._bottom)

    def right(self, name: str) -> Place:
        self._right = self._width_of(name)
        return self._focus.panel(name, self._width - self._right, 0, self._right, self._height)

    def below(self, name: str, opened: bool) -> Place:
        """From the window's left edge to the right panel. Shut, it has room for one line."""
        shut = self._em + 2 * imgui.get_style().window_padding.y
        self._bottom = round(min(_BELOW * self._em, 0.27 * self._height) if opened else shut)
        top, width = self._height - self._bottom, self._width - self._right
        return self._focus.panel(name, 0, top, width, self._bottom, scrolls=False)

    def floating(self, name: str) -> Place:
        """Over the scene's top right corner, and as tall as what it holds."""
        em, width = self._em, self._width_of(name)
        imgui.set_next_window_size_constraints((0, 0), (self._width, self._height - em))
        return self._focus.panel(name, self._width - width - em / 2, em / 2, width, 0)

    def caption(self) -> Place:
        self._top = _CAPTION * self._em
        return panel("caption", self._left, 0, self._width - self._left - self._right, self._top, scrolls=False)

    def bar(self) -> Place:
        return self._focus.panel("transport", 0, self._height, self._width, self._bar, scrolls=False)

    @property
    def rest(self) -> tuple[float, float, float, float]:
        """Its left, top, width and height."""
        return (
            self._left,
            self._top,
            max(self._width - self._left - self._right, 1),
            max(self._height - self._top - self._bottom, 1),
        )
