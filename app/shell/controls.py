"""Sharing out a frame's input among the walker, the shortcuts, the panels and the mouse."""

from imgui_bundle import imgui

from app.features.explore.walking import POSITIONS
from app.model.lab import Lab
from app.shell import arrow_keys
from app.shell.features import Features
from app.shell.hand import Hand
from app.shell.mouse import Mouse
from app.ui.focus import PanelFocus, keyboard_is_free
from app.ui.keyboard import Key, at
from app.ui.shortcut import Shortcut

_WHILE_WALKING = {Key.period, Key.comma, Key.i, Key.r, Key.p, Key.t, Key.f12, Key.minus, Key.equal}


class Controls:
    def __init__(self, lab: Lab, features: Features, hand: Hand, shortcuts: list[Shortcut], focus: PanelFocus) -> None:
        self._lab, self._editing, self._walking = lab, features.editor.editing, features.walking
        self._mouse, self._camera = Mouse(lab, features, hand), hand.pointer.camera
        self._shortcuts, self._focus, self._editor = shortcuts, focus, features.editor
        lab.playback.before_step.connect(self._steer)

    def take(self, seconds: float) -> None:
        walking, was_walking = self._walking, self._walking.active
        if was_walking and self._lab.debug.cursor:
            walking.leave()
        walking.handle_input(keyboard_is_free())
        typed = keyboard_is_free() and self._editor.open and not self._lab.debug.cursor and self._editor.take_keys()
        if keyboard_is_free() and not typed and (walking.active or not was_walking):  # the Esc that left is used up
            self._take_shortcuts()
        self._focus.handle_keys()
        if not walking.active:
            self._mouse.handle()
            arrow_keys.move_camera(self._camera, seconds)
        if not imgui.is_any_mouse_down() and not imgui.is_any_item_active():
            self._editing.seal()

    def _take_shortcuts(self) -> None:
        inside, held = self._lab.debug.cursor is not None, imgui.get_io().key_mods
        left_by_walker = _WHILE_WALKING - set(map(at, POSITIONS))
        for shortcut in self._shortcuts:
            if (
                shortcut.applies(inside, self._editing.open)
                and (not self._walking.active or shortcut.key in left_by_walker or shortcut.chord & Key.mod_ctrl)
                and shortcut.is_pressed(held)
            ):
                shortcut.action()

    def _steer(self) -> None:
        lab = self._lab
        if not self._walking.active and (push := arrow_keys.steering(lab.run.view, lab.selection.name, self._camera)):
            lab.edits.apply(push)
