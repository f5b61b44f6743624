"""Turns the debugger's cursor into a picture, and points the camera at it."""

import math
from dataclasses import replace

import numpy as np

from app.features.debugger.pictures import PICTURES, stage
from app.features.debugger.pictures.canvas import Canvas
from app.model.cursor import Cursor
from app.render import palette
from app.render.camera import Camera, Shot
from app.render.framing import extent
from app.render.renderer import Picture
from physics.api.view import View
from physics.core import events as ev
from physics.core.ndarrays import Floats, Ints
from physics.explain.entry import Entry
from physics.explain.working import working_of

_NEAR = 12.0  # pixels within which a click takes a contact point
_MOST_POINTS = 3000


def _is_wide(entry: Entry) -> bool:
    """Whether its picture is of the whole scene."""
    if entry.call and entry.call.fault:
        return False
    return entry.stage in ("sweep", "islands", "sleep") and entry.kind is not ev.Unswept


def contact_points(entry: Entry) -> tuple[Ints, Floats]:
    """The first impulse at each contact point in this event's substep, and where it is."""
    recording, found = entry.recording, entry.recording.find(ev.NormalSolved)
    found = found[
        (recording.headers.substep[found] == entry.substep)
        & (recording.spaces[recording.headers.b[found]] == entry.space)
    ]
    slots, rows, normals, levers, centres = (
        recording.values(found, ev.NormalSolved, field) for field in ("slot", "row", "direction", "lever", "centre")
    )
    firsts = np.unique(np.hstack([slots, rows]), axis=0, return_index=True)[1][:_MOST_POINTS]
    arms = np.cross(normals, levers) + normals * (normals * centres).sum(axis=1, keepdims=True)
    return found[firsts], entry.poses[recording.headers.b[found[firsts]], :3] + arms[firsts]


def nearest_on_screen(camera: Camera, points: Floats, spot: tuple[float, float]) -> int | None:
    misses = [math.dist(spot, seen) if (seen := camera.project(point)) else math.inf for point in points[:_MOST_POINTS]]
    return int(np.argmin(misses)) if min(misses, default=math.inf) < _NEAR else None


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
        self._framed: tuple[Floats, float] = np.zeros(3), 1.0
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
            if entry.stage != "sat":
                canvas.sketch.dots(contact_points(entry)[1], palette.WHITE, 3)
            if canvas.subjects and not _is_wide(entry):
                canvas.spotlight()
            PICTURES[entry.kind](canvas)
            if working := working_of(entry):
                canvas.draw_working(working)
            canvas.name_subjects()
            self._aim(view, entry, canvas)
        self._kept = (key, canvas.picture)
        return canvas.picture

    def _aim(self, view: View, entry: Entry, canvas: Canvas) -> None:
        """Move only when the subject changes or moves, so that the camera stays where the lecturer puts it."""
        if self._before_look and entry.stage != self._before_look[0]:
            shot, self._before_look = self._before_look[1], None
            self.camera.goal = replace(self.camera.goal, yaw=shot.yaw, pitch=shot.pitch, lens=1.0)
        room = 1.6 if entry.stage in ("promote", "sat", "forces") else 1.2  # for an axis, or long arrows
        subject = (
            entry.recording.step,
            "all" if _is_wide(entry) else sorted(canvas.subjects),
            canvas.space,
            room,
        )
        centre, reach = self._framed
        strayed = subject[1] != "all" and math.dist(centre, canvas.centre) + abs(reach - canvas.reach) > 0.5 * min(
            reach, canvas.reach
        )
        if self.follow and (subject != self._subject or strayed) and subject[1]:
            self._framed = canvas.centre, canvas.reach
            self.camera.frame(
                *(
                    extent(view, canvas.space)
                    if subject[1] == "all"
                    else (canvas.centre, room * max(canvas.reach, 1.6 * canvas.size))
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
