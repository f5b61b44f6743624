"""Turns the debugger's cursor into a picture, and points the camera at it."""

from dataclasses import replace

import numpy as np

from app.features.debugger.pictures import PICTURES, stage
from app.features.debugger.pictures.canvas import Canvas
from app.model.cursor import Cursor
from app.render.camera import Camera, Shot
from app.render.framing import extent
from app.render.renderer import Picture
from physics.api.view import View
from physics.core import events as ev
from physics.explain.entry import Entry

_WIDE_STAGES = ("sweep", "sleep")


def axis_of(entry: Entry | None) -> np.ndarray | None:
    """The direction that an event is about, if it has one."""
    for field in ("axis", "normal", "plane", "direction"):
        if entry is not None and hasattr(entry.data, field):
            value = getattr(entry.data, field)
            return np.eye(3)[value] if isinstance(value, int) else np.array(value)
    return None


class Director:
    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.follow = True
        self._subject: object = None
        self._before_look: tuple[str, Shot] | None = None  # returned to when the stage ends
        self._kept: tuple[object, Picture] | None = None

    def picture(self, view: View, cursor: Cursor, entry: Entry) -> Picture:
        toward_eye = self.camera.axes[2]
        key = (entry, cursor.whole_stage, None if cursor.whole_stage else toward_eye.round(3).tolist())
        if self._kept and self._kept[0] == key and (cursor.whole_stage or entry.kind is not ev.Promoted):
            return self._kept[1]
        if cursor.whole_stage:
            narrow = entry.stage in ("sat", "contact")  # its last event may show a pair moved ahead
            canvas = Canvas(view, Entry(cursor.recording, cursor.stop.indices[0 if narrow else -1]), toward_eye)
            stage.draw(canvas, cursor.stop)
            if view.carriers:  # each space is drawn in its own frame, so the camera must go to it
                self.camera.frame(*extent(view, canvas.space))
        else:
            canvas = Canvas(view, entry, toward_eye)
            if canvas.subjects and entry.stage not in _WIDE_STAGES:
                canvas.spotlight()
            PICTURES[entry.kind](canvas)
            self._aim(view, entry, canvas)
        self._kept = (key, canvas.picture)
        return canvas.picture

    def _aim(self, view: View, entry: Entry, canvas: Canvas) -> None:
        """Move only when the subject changes, so that the camera stays where the lecturer puts it."""
        if self._before_look and entry.stage != self._before_look[0]:
            shot, self._before_look = self._before_look[1], None
            self.camera.goal = replace(self.camera.goal, yaw=shot.yaw, pitch=shot.pitch, lens=1.0)
        subject = (
            entry.recording.step,
            "all" if entry.stage in _WIDE_STAGES else sorted(canvas.subjects),
            canvas.space,
        )
        if self.follow and subject != self._subject and subject[1]:
            self.camera.frame(
                *(
                    extent(view, canvas.space)
                    if subject[1] == "all"
                    else (canvas.centre, max(1.6 * canvas.reach, 2.6 * canvas.size))
                )
            )
            self._subject = subject

    def leave(self) -> None:
        self._subject = self._kept = self._before_look = None

    def look_across(self, entry: Entry | None) -> None:
        """Turn until the axis lies flat on the screen; along an edge of one of the bodies, if one runs that way."""
        axis = axis_of(entry)
        if entry is None or axis is None:
            return
        now = self.camera.axes[2]
        options = [now - axis * (now @ axis) + 1e-6 * self.camera.axes[0]]
        if entry.stage == "sat":
            edges = [edge * way for shape in entry.placements for edge in shape.axes for way in (1, -1)]
            options = [edge for edge in edges if abs(edge @ axis) < 1e-6 and edge[1] > -0.1] or options
        best = max(options, key=lambda option: option @ now)
        self._before_look = self._before_look or (entry.stage, self.camera.goal)
        self.camera.look_flat(best / np.linalg.norm(best))
