"""From the keyboard that is really there to imgui's keys, and back to the names on its caps.

A letter is that letter wherever the layout puts it, so that R resets and Ctrl+Z undoes. Every other key is known by its
position, which is named by what a US keyboard has there. `at` reaches the letter keys by position too, for WASD.
"""

import re
from collections.abc import Callable
from itertools import cycle
from string import ascii_lowercase, digits

from imgui_bundle import imgui  # isort: skip
import glfw

Key = imgui.Key
_KEYS = {
    **{letter: getattr(Key, letter) for letter in ascii_lowercase},
    **{digit: getattr(Key, f"_{digit}") for digit in digits},
    **{",": Key.comma, ".": Key.period, "-": Key.minus, "=": Key.equal, "[": Key.left_bracket, "]": Key.right_bracket},
    **{";": Key.semicolon, "/": Key.slash, "'": Key.apostrophe, "`": Key.grave_accent, "\\": Key.backslash},
}
DIGITS = [_KEYS[digit] for digit in digits]
_POSITIONS = {ord(position.upper()): position for position in _KEYS}  # GLFW's key codes are ASCII

_caps = {position: position for position in _KEYS}  # what each position types
_sends = {position: position for position in _KEYS}  # which of _KEYS it is taken for


def set_layout(caps: dict[str, str]) -> None:
    """Pair the positions with imgui's keys, one to one. `caps` has what they type, where that differs from the US."""
    _caps.update({position: caps.get(position, position).lower() for position in _KEYS})
    _sends.clear()
    letters = [(position, cap) for position, cap in _caps.items() if cap.isalpha()]
    own_places = [(position, position) for position in _KEYS]
    leftovers = [(position, key) for position in _KEYS for key in _KEYS]
    free = set(_KEYS)
    for position, key in (*letters, *own_places, *_caps.items(), *leftovers):
        if key in free and position not in _sends:
            _sends[position] = key
            free.remove(key)


def at(position: str) -> Key:
    return _KEYS[_sends[position]]


def caps_at(positions: str, between: str = "") -> str:
    """What is printed on the keys at these positions."""
    return between.join(cap.upper() if len(cap.upper()) == 1 else cap for cap in map(_caps.__getitem__, positions))


def is_mac() -> bool:
    """There, imgui reports Cmd as Ctrl."""
    return imgui.get_io().config_mac_osx_behaviors


def spelled(label: str) -> str:
    """One of the app's own labels, for this keyboard: `<,>` becomes the cap of `Key.comma`, and Ctrl may become Cmd."""
    label = re.sub("<(.)>", lambda match: caps_at(next(p for p, key in _sends.items() if key == match[1])), label)
    return label.replace("Ctrl", "Cmd") if is_mac() else label


class Keyboard:
    """Takes GLFW's key events. imgui's backend knows a key by what it types, so it gets those that type nothing."""

    def __init__(self, backend: Callable[[int, int, int, int], None]) -> None:
        self._backend = backend
        self._held: dict[int, Key] = {}
        self._pressed = False  # any key, since the modifiers last changed
        self._markers = cycle((Key.f23, Key.f24))
        self._read_layout()

    @staticmethod
    def _read_layout() -> None:
        caps = {position: glfw.get_key_name(code, 0) or position for code, position in _POSITIONS.items()}
        if caps != _caps:
            set_layout(caps)

    def take(self, code: int, scancode: int, action: int, modifiers: int) -> None:
        if action == glfw.REPEAT:
            return
        if glfw.KEY_LEFT_SHIFT <= code <= glfw.KEY_RIGHT_SUPER:
            self._end_frame_after_presses()
        elif action == glfw.PRESS:
            self._pressed = True
        if code not in _POSITIONS:
            self._backend(code, scancode, action, modifiers)
        elif action == glfw.PRESS:
            self._read_layout()  # GLFW doesn't say when it changes
            self._held[code] = at(_POSITIONS[code])
            imgui.get_io().add_key_event(self._held[code], True)
        elif code in self._held:
            imgui.get_io().add_key_event(self._held.pop(code), False)

    def _end_frame_after_presses(self) -> None:
        """Keep a change of modifiers out of the frame of the keys pressed before it.

        imgui reads a frame's keys with the modifiers as they end, so Ctrl+A is a bare A if Ctrl comes up in the same
        frame. It does put off the rest of its queue when one key changes twice, so a key that nothing uses is tapped.
        """
        if self._pressed and len(imgui.get_current_context().input_events_queue):
            marker = next(self._markers)
            imgui.get_io().add_key_event(marker, True)
            imgui.get_io().add_key_event(marker, False)
        self._pressed = False
