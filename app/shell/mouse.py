"""Whom a press, a drag or a click in the scene is for: the camera, the hand, the editor or an instrument."""

import numpy as np
from imgui_bundle import imgui

from app.features.debugger.director import contact_points, nearest_on_screen
from app.model.lab import Lab
from app.shell.features import Features
from app.shell.hand import Hand


class Mouse:
    def __init__(self, lab: Lab, features: Features, hand: Hand) -> None:
        self._run, self._playback, self._debug, self._selection = lab.run, lab.playback, lab.debug, lab.selection
        self._editor, self._dock = features.editor, features.dock
        self._hand, self._pointer, self._camera = hand, hand.pointer, hand.pointer.camera
        self._switches, self._pressed = lab.switches, False
        self._editors_drag = False

    def handle(self) -> None:
        io, left = imgui.get_io(), imgui.MouseButton_.left
        if not io.want_capture_mouse:
            self._camera.zoom(io.mouse_wheel)
            if imgui.is_mouse_dragging(imgui.MouseButton_.right) or imgui.is_mouse_dragging(imgui.MouseButton_.middle):
                self._camera.pan(*io.mouse_delta)
            if imgui.is_mouse_clicked(left) and not (self._editor.open and self._editor.gizmo.busy):
                self._press(carrying=io.key_shift)
        if self._pressed and imgui.is_mouse_dragging(left):
            self._drag()
        if self._pressed and not imgui.is_mouse_down(left):
            dragged = io.mouse_drag_max_distance_sqr[0] > io.mouse_drag_threshold**2
            if self._editing:
                self._editor.release(dragged, adding=io.key_shift or io.key_ctrl)
            elif not dragged:
                self._click()
            self._hand.let_go(dragged)
            self._pressed = False

    @property
    def _editing(self) -> bool:
        return self._editor.open and not self._debug.cursor

    def _drag(self) -> None:
        """The side view is dragged along, so that it stays a side view."""
        if self._editors_drag:
            self._editor.drag()
        elif self._hand.grip:
            self._hand.drag()
        else:
            (self._camera.pan if self._camera.is_side_on else self._camera.orbit)(*imgui.get_io().mouse_delta)

    def _press(self, carrying: bool) -> None:
        """A guest can only pull, and a static body can only be carried. While paused, pulling is carrying."""
        self._pressed, hit = True, self._pointer.hit()
        self._editors_drag = self._editing and self._editor.press(adding=carrying or imgui.get_io().key_ctrl)
        if hit is None or self._debug.cursor or self._editor.open or self._dock.instruments.placing:
            return
        if self._run.remote is None if carrying else np.isfinite(self._run.world[hit.body].mass):
            self._hand.take(hit, carrying or not self._playback.playing)
            self._selection.select(hit.body)

    def _click(self) -> None:
        hit = self._pointer.hit()
        if self._dock.instruments.placing:
            # On the body, or else in the plane through the camera's target. A side view's is z = 0.
            flat = self._camera.is_side_on
            through = np.zeros(3) if flat else self._camera.shot.target
            point = hit.point if hit and not flat else self._pointer.in_plane(through)
            self._dock.instruments.place(self._run.world, hit.body if hit else "world", point)
        elif not self._go_to_contact() and not self._hand.grip:
            self._selection.select(hit.body if hit else None)

    def _go_to_contact(self) -> bool:
        """A click on a contact point that is drawn shows its impulse in the debugger."""
        (x, y), cursor, view = imgui.get_io().mouse_pos, self._debug.cursor, self._run.view
        if cursor and cursor.entry:
            events, points = contact_points(cursor.entry)
            if (nearest := nearest_on_screen(self._camera, points, (x, y))) is not None:
                cursor.go(events[nearest])
        elif self._switches.contacts and not (self._playback.playing or self._run.remote):
            contacts = view.contacts()
            if (nearest := nearest_on_screen(self._camera, contacts.points, (x, y))) is not None:
                self._debug.enter_contact(*(view.members[side[nearest]].spec.name for side in (contacts.a, contacts.b)))
        else:
            return False
        return nearest is not None
