"""Where panels go, and what they leave for the scene. It knows their sizes, and nothing of what they hold."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

from imgui_bundle import imgui

from app.model.preferences import Preferences
from app.ui.captions import Rectangle
from app.ui.focus import PanelFocus
from app.ui.theme import Fonts
from app.ui.widgets import panel

Place = AbstractContextManager[None]


class _Size(NamedTuple):
    usual: float  # ems
    needed: float  # ems of what it holds: in a narrower panel, the text is smaller
    least: float = 0.0  # shares of the window, until it is dragged
    most: float = 0.33
    limit: float = 0.6  # the most that it can be dragged to


_SIZES = {
    "sidebar": _Size(17, 15), "measure": _Size(20.5, 18.3), "inspector": _Size(20.5, 18.3, most=0.4),
    "board": _Size(14, 11, most=0.3),
    "tools": _Size(19.5, 17.5), "properties": _Size(22, 19.5),
    "navigation": _Size(16, 14.3), "working": _Size(25, 16, 0.3, 0.32),
    "stage": _Size(22, 18.3, most=0.37, limit=0.4), "lecture": _Size(25, 16, 0.3, 0.37, 0.4),
    "graphs": _Size(0, 20, 0.62, 0.62, 0.8), "source": _Size(15, 0, most=0.27),
}  # fmt: skip
_CAPTION, _BAR = 6.2, 56.0  # ems
_NARROWEST, _SCENE = 0.1, 0.15  # shares of the window, for a panel and for the scene
_BARE = (
    imgui.WindowFlags_.no_decoration | imgui.WindowFlags_.no_background | imgui.WindowFlags_.no_move
    | imgui.WindowFlags_.no_nav | imgui.WindowFlags_.no_focus_on_appearing
)  # fmt: skip


class Layout:
    """One frame's. Each panel takes its room from what the earlier ones have left above the bottom bar."""

    def __init__(self, focus: PanelFocus, fonts: Fonts, preferences: Preferences) -> None:
        self._focus, self._fonts, self._preferences, self._em = focus, fonts, preferences, imgui.get_font_size()
        style, window = imgui.get_style(), imgui.get_io().display_size
        self._bar = imgui.get_frame_height() + 2 * style.window_padding.y
        self._margins = 2 * style.window_padding.x + style.scrollbar_size
        self._width, self._height = window.x, window.y - self._bar
        self._left = self._top = self._right = self._bottom = 0.0
        self.covered: list[Rectangle] = []  # by panels over the scene

    def _size_of(self, name: str, whole: float, taken: float) -> float:
        size, dragged = _SIZES[name], self._preferences.panels.get(name)
        least, most = (size.least, size.most) if dragged is None else (_NARROWEST, size.limit)
        return round(
            min(max((dragged or size.usual) * self._em, least * whole), most * whole, (1 - _SCENE) * whole - taken)
        )

    @contextmanager
    def _panel(self, name: str, *place: float, scrolls: bool = True) -> Iterator[None]:
        needed = _SIZES[name].needed if name in _SIZES else _BAR
        with (
            self._fonts.within(place[2] - self._margins, needed or 1),
            self._focus.panel(name, *place, scrolls=scrolls),
        ):
            yield

    def _edge(self, name: str, *place: float, scrolls: bool = True) -> Place:
        """At the window's edge, it covers nothing. Its colour is left to the painter's clearing of the window, which
        costs a software renderer less than drawing it.
        """
        imgui.set_next_window_bg_alpha(0)
        return self._panel(name, *place, scrolls=scrolls)

    def _grip(self, name: str, place: Rectangle, size: float) -> None:
        """Along a panel's edge. Dragging it gives the panel that size, and a double click its usual one."""
        imgui.set_next_window_pos(place[:2])
        imgui.set_next_window_size(place[2:])
        imgui.push_style_var(imgui.StyleVar_.window_min_size, (1, 1))
        imgui.push_style_var(imgui.StyleVar_.window_padding, (0, 0))
        imgui.begin(f"##grip of {name}", flags=_BARE)
        imgui.pop_style_var(2)
        imgui.invisible_button(f"resize {name}", place[2:])
        if imgui.is_item_hovered() or imgui.is_item_active():
            imgui.set_mouse_cursor(
                imgui.MouseCursor_.resize_ew if place[2] < place[3] else imgui.MouseCursor_.resize_ns
            )
            ends = imgui.get_item_rect_min(), imgui.get_item_rect_max()
            imgui.get_window_draw_list().add_rect_filled(*ends, imgui.get_color_u32(imgui.Col_.button_active))
        others = {key: value for key, value in self._preferences.panels.items() if key != name}
        if imgui.is_item_hovered() and imgui.is_mouse_double_clicked(imgui.MouseButton_.left):
            self._preferences.panels = others
        elif imgui.is_item_active() and imgui.is_mouse_dragging(imgui.MouseButton_.left):
            self._preferences.panels = others | {name: min(max(round(size / self._em, 1), 1), 1000)}
        imgui.end()

    def left(self, name: str) -> Place:
        self._left, height = self._size_of(name, self._width, self._right), self._height - self._bottom
        self._grip(name, (self._left, 0, 0.4 * self._em, height), imgui.get_mouse_pos().x)
        return self._edge(name, 0, 0, self._left, height)

    def right(self, name: str) -> Place:
        self._right, grip = self._size_of(name, self._width, self._left), 0.4 * self._em
        edge = self._width - self._right
        self._grip(name, (edge - grip, 0, grip, self._height), self._width - imgui.get_mouse_pos().x)
        return self._edge(name, edge, 0, self._right, self._height)

    @contextmanager
    def above(self, name: str) -> Iterator[None]:
        """Over the scene and as wide as that is. It is as tall as what it holds, if that leaves the scene some room."""
        imgui.set_next_window_size_constraints((0, 0), (self._width, 0.76 * self._height))
        with self._panel(name, self._left, 0, self._width - self._left - self._right, 0):
            self._top = imgui.get_window_height()
            yield

    def below(self, name: str, opened: bool) -> Place:
        """From the window's left edge to the right panel. Shut, it has room for one line."""
        shut, grip = self._em + 2 * imgui.get_style().window_padding.y, 0.4 * self._em
        self._bottom = self._size_of(name, self._height, _CAPTION * self._em) if opened else round(shut)
        top, width = self._height - self._bottom, self._width - self._right
        if opened:
            self._grip(name, (0, top - grip, width, grip), self._height - imgui.get_mouse_pos().y)
        return self._edge(name, 0, top, width, self._bottom, scrolls=False)

    @contextmanager
    def floating(self, name: str) -> Iterator[None]:
        """Over the scene's top right corner, and as tall as what it holds."""
        em, width = self._em, self._size_of(name, self._width, self._left + self._right)
        imgui.set_next_window_size_constraints((0, 0), (self._width, self._height - em))
        with self._panel(name, left := self._width - self._right - width - em / 2, em / 2, width, 0):
            self.covered.append((left, em / 2, width, imgui.get_window_height()))
            yield

    def strip(self) -> Place:
        """One line, under the scene."""
        self._bottom = self._em + 2 * imgui.get_style().window_padding.y
        width = self._width - self._left - self._right
        return panel("events", self._left, self._height - self._bottom, width, self._bottom, scrolls=False)

    def caption(self) -> Place:
        self._top = _CAPTION * self._em
        return panel("caption", self._left, 0, self._width - self._left - self._right, self._top, scrolls=False)

    def bar(self) -> Place:
        return self._edge("transport", 0, self._height, self._width, self._bar, scrolls=False)

    @property
    def rest(self) -> Rectangle:
        return (
            self._left,
            self._top,
            max(self._width - self._left - self._right, 1),
            max(self._height - self._top - self._bottom, 1),
        )
