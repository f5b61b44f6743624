"""What every event's picture draws on: the bodies at that moment, a sketch, and a sense of scale."""

import numpy as np
from numpy.typing import ArrayLike

from app.render import palette
from app.render.renderer import Layer
from app.render.scenery import backdrop, own_colours
from physics.api.view import View
from physics.core.frames import frames_of, rows_of
from physics.core.ndarrays import Floats
from physics.core.vectors import Vec3, perpendicular
from physics.explain.entry import Entry
from physics.explain.shadows import Placement, placement
from physics.explain.working.sheet import Working


class Canvas:
    def __init__(self, view: View, entry: Entry, toward_eye: Floats) -> None:
        self.view, self.entry, self.recording, self.toward_eye = view, entry, entry.recording, toward_eye
        self.space, self.tints = entry.space, own_colours(view)
        self.poses = view.in_world(entry.poses).copy()
        if self.space:  # an event is drawn in the frame that its numbers are in
            frame = frames_of(self.poses[self.space]).at(Vec3(*view.bodies["origin"][self.space]))
            self.poses = rows_of(frame.inward(frames_of(self.poses)), 7)
        self.picture = backdrop(view, Layer(self.poses, self.poses, 1.0, self.tints))
        self.sketch = self.picture.sketch
        self.subjects = [number for number in entry.bodies if number > 0]

        # The smaller moving body sets the scale, and is what the camera follows.
        rows = view.bodies
        movers = [number for number in self.subjects if not rows["fixed"][number]] or self.subjects
        self.lead = min(movers, key=lambda number: rows["radius"][number], default=0)
        self.size = float(rows["radius"][self.lead]) or 1.0
        near = [number for number in movers if rows["radius"][number] <= 4 * self.size] or [0]
        self.centre: Floats = self.poses[near, :3].mean(axis=0)
        self.reach = (
            float((np.linalg.norm(self.poses[near, :3] - self.centre, axis=1) + rows["radius"][near]).max()) or 1.0
        )

    def spotlight(self) -> None:
        """Paint the event's bodies in the colours of a and b, and let the other moving ones fade."""
        faded = (self.view.bodies["fixed"] == 0) & (self.tints[:, 3] > 0.16)
        self.tints[faded] = (*palette.SLEEPING, 0.16)
        for number, colour in zip(self.entry.bodies, (palette.SIDE_A, palette.SIDE_B)):
            if number > 0:
                self.tints[number] = (*palette.paler(colour, 0.85 if self.view.members[number].fixed else 0.62), 1.0)

    def name_subjects(self) -> None:
        """As the working does. A large body is named near the action."""
        for number, role in zip(self.entry.bodies, "ab"):
            if number > 0:
                place, radius = self.poses[number, :3], self.view.bodies["radius"][number]
                if radius > 4 * self.size:
                    place = self.centre + self.beside(np.array([0.0, 1.0, 0.0])) * 1.1 * self.reach - (0, self.size, 0)
                prefix = f"{role}: " * (self.entry.a is not None)
                self.sketch.label(place, prefix + self.recording.name_of(number), palette.ROLES[role])

    def symbol(self, place: ArrayLike, symbol: str, role: str, tail: Floats | None = None) -> None:
        """A vector of the working, by the name and in the colour that it has there."""
        self.sketch.label(place, symbol, palette.ROLES[role], tail, symbol=True)

    def draw_working(self, working: Working) -> None:
        for quantity in working.quantities:
            if quantity.arrow and any(quantity.values):
                start, span = np.array(quantity.arrow.start), np.array(quantity.values)
                span *= 1.0 if quantity.arrow.to_scale else 0.55 * self.size
                if np.linalg.norm(span) < 4 * self.reach:
                    self.sketch.arrows(start, span, palette.ROLES[quantity.role], 2.5)
                    middle = quantity.arrow.to_scale
                    self.symbol(
                        start + span * (0.5 if middle else 1), quantity.symbol, quantity.role, None if middle else start
                    )

    def take_in(self, *points: Floats) -> None:
        """Widen what the camera frames."""
        for point in points:
            away = float(np.linalg.norm(point - self.centre))
            if (more := (away + 0.5 * self.size - self.reach) / 2) > 0:
                self.centre, self.reach = (
                    self.centre + (point - self.centre) * (more / max(away, 1e-300)),
                    self.reach + more,
                )

    def collider(self, number: int, pose: Floats | None = None, promoted: bool = True) -> Placement:
        return placement(self.view.members[number], self.poses[number] if pose is None else pose, promoted)

    def outline(
        self, number: int, colour: palette.Colour, width: float, pose: Floats | None = None, promoted: bool = True
    ) -> None:
        pose = self.poses[number] if pose is None else pose
        self.sketch.outline(self.view.members[number], pose, colour, width, promoted=promoted)

    def beside(self, direction: Floats) -> Floats:
        """A unit vector across a direction that lies in the screen's plane, pointing up if it can."""
        side = np.cross(direction, self.toward_eye)
        if np.linalg.norm(side) < 1e-3:
            return np.array(perpendicular(Vec3(*direction)))
        side /= np.linalg.norm(side)
        return side if side[1] > -1e-3 else -side

    def arrow(
        self, start: Floats, direction: Vec3 | Floats, sizes: float, colour: palette.Colour, text: str = ""
    ) -> None:
        """An arrow of a set length: quantities here span many powers of ten, so the label carries the amount."""
        span = np.array(direction)
        span *= sizes * self.size / max(float(np.linalg.norm(span)), 1e-300)
        self.sketch.arrows(start, span, colour)
        if text:
            self.sketch.label(start + span, text, colour, start)
