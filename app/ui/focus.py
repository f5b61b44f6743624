"""Reaching the panels by keyboard. imgui's navigation wants the arrows and Space, so it is on only when asked for."""

from contextlib import AbstractContextManager

from imgui_bundle import imgui

from app.ui.widgets import panel

_NAVIGATION = imgui.ConfigFlags_.nav_enable_keyboard


def keyboard_is_free() -> bool:
    """Whether no panel, text field or dialog has it."""
    io = imgui.get_io()
    return not (
        io.config_flags & _NAVIGATION or io.want_text_input or imgui.is_popup_open("", imgui.PopupFlags_.any_popup)
    )


class PanelFocus:
    """F6 moves to each panel in turn, and Esc or a click leaves them. A dialog always has the keyboard."""

    def __init__(self) -> None:
        self._names: list[str] = []
        self._current = self._wanted = ""

    def handle_keys(self) -> None:
        io, names, in_dialog = imgui.get_io(), self._names, imgui.is_popup_open("", imgui.PopupFlags_.any_popup)
        if imgui.is_key_pressed(imgui.Key.f6) and names and not in_dialog:
            self._wanted = self._current = names[
                (names.index(self._current) + 1) % len(names) if self._current in names else 0
            ]
        elif imgui.is_mouse_clicked(imgui.MouseButton_.left) or (
            imgui.is_key_pressed(imgui.Key.escape) and not in_dialog
        ):
            self._current = ""
        io.config_flags = io.config_flags & ~_NAVIGATION | _NAVIGATION * bool(self._current or in_dialog)
        self._names = []

    def panel(self, name: str, *place: float, scrolls: bool = True) -> AbstractContextManager[None]:
        self._names.append(name)
        if self._wanted == name:
            self._wanted = ""
            imgui.set_next_window_focus()
            imgui.set_nav_cursor_visible(True)
        left, top, width, height = place
        return panel(name, left, top, width, height, scrolls)
