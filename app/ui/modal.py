"""What dialogs share: their frame, and a field for a file's path."""

import atexit
import os.path
from collections.abc import Callable
from pathlib import Path
from typing import Any

from imgui_bundle import imgui
from imgui_bundle import portable_file_dialogs as files

from app.ui import widgets


def modal(title: str, wanted: bool, content: Callable[[], None], leave: str = "Close") -> bool:
    """Returns whether it stays open. While another dialog is up, it waits its turn."""
    if wanted and not imgui.is_popup_open("", imgui.PopupFlags_.any_popup):
        imgui.open_popup(title)
    imgui.set_next_window_pos(imgui.get_main_viewport().get_center(), imgui.Cond_.always, (0.5, 0.5))
    imgui.set_next_window_size_constraints((0, 0), imgui.get_io().display_size)
    if imgui.begin_popup_modal(title, None, imgui.WindowFlags_.always_auto_resize | imgui.WindowFlags_.no_move)[0]:
        if wanted:
            content()
        if widgets.button(leave, "Esc") or imgui.is_key_pressed(imgui.Key.escape) or not wanted:
            imgui.close_current_popup()
            wanted = False
        imgui.end_popup()
    return wanted


class PathField:
    def __init__(self, hint: str, patterns: str, saving: bool = False, focused: bool = True) -> None:
        self._focused = focused
        self.text, self._hint, self._filters, self._saving = "", hint, ["Files", patterns], saving
        self._chooser: Any = None
        atexit.register(self.stop_browsing)

    def stop_browsing(self) -> None:
        """Close the system's dialog. Merely letting go of one would block until the user answered it."""
        if self._chooser is not None:
            self._chooser.kill()
            self._chooser = None

    def draw(self, verb: str) -> Path | None:
        """Returns the path once it is entered, or chosen in the system's own dialog."""
        if imgui.is_window_appearing() and self._focused:
            imgui.set_keyboard_focus_here()
        imgui.set_next_item_width(22.5 * imgui.get_font_size())
        flags = imgui.InputTextFlags_.enter_returns_true | imgui.InputTextFlags_.auto_select_all
        entered, self.text = imgui.input_text_with_hint("##path", self._hint, self.text, flags)
        imgui.same_line()
        entered |= widgets.button(verb)
        imgui.same_line()
        imgui.begin_disabled(self._chooser is not None)
        if widgets.button("Browse…"):
            self._chooser = (files.save_file if self._saving else files.open_file)(verb, self.text, self._filters)
        imgui.end_disabled()
        if self._chooser is not None and self._chooser.ready(0):
            chosen, self._chooser = self._chooser.result(), None
            if chosen:
                self.text, entered = chosen if self._saving else chosen[0], True
        return Path(os.path.expanduser(text)) if entered and (text := self.text.strip().strip('"')) else None
