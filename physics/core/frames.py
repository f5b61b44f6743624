"""Moving frames, and carrying a pose and a motion between one and the space around it."""

from typing import NamedTuple

import numpy as np

from physics.core.ndarrays import Floats
from physics.core.vectors import NO_TURN, ZERO, Quat, Vec3, compose, cross, inverse, rotate


class Frame(NamedTuple):
    """A point's place and velocity, with an orientation and a spin."""

    position: Vec3 = ZERO
    orientation: Quat = NO_TURN
    velocity: Vec3 = ZERO
    spin: Vec3 = ZERO

    def at(self, point: Vec3) -> "Frame":
        """The same motion, taken at one of its own points."""
        return self.outward(Frame(point))

    def outward(self, inner: "Frame") -> "Frame":
        """Something given in this frame, as seen from outside: v = V + Ω×r + v′."""
        arm = rotate(self.orientation, inner.position)
        return Frame(
            self.position + arm,
            compose(self.orientation, inner.orientation),
            self.velocity + cross(self.spin, arm) + rotate(self.orientation, inner.velocity),
            self.spin + rotate(self.orientation, inner.spin),
        )

    def inward(self, outer: "Frame") -> "Frame":
        """The inverse of `outward`."""
        arm, back = outer.position - self.position, inverse(self.orientation)
        return Frame(
            rotate(back, arm),
            compose(back, outer.orientation),
            rotate(back, outer.velocity - self.velocity - cross(self.spin, arm)),
            rotate(back, outer.spin - self.spin),
        )


def frames_of(rows: Floats) -> Frame:
    """Rows of position and quaternion, with or without velocity and spin, as one Frame whose numbers are arrays."""
    columns = np.moveaxis(rows, -1, 0)
    motion = (Vec3(*columns[7:10]), Vec3(*columns[10:13])) if len(columns) > 7 else ()
    return Frame(Vec3(*columns[:3]), Quat(*columns[3:7]), *motion)


def rows_of(frames: Frame, width: int) -> Floats:
    return np.stack(np.broadcast_arrays(*[number for part in frames for number in part][:width]), axis=-1)


def in_world(rows: Floats, bodies: np.ndarray, depths: np.ndarray) -> Floats:
    """Every body's row, from its own space's frame to the world's. Positions are those of centres of mass."""
    rows, spaces = rows.copy(), bodies["space"]
    for depth in range(1, int(depths.max()) + 1):
        inner = np.flatnonzero(depths[spaces] == depth)
        carriers = frames_of(rows[spaces[inner]]).at(Vec3(*bodies["origin"][spaces[inner]].T))
        rows[inner] = rows_of(carriers.outward(frames_of(rows[inner])), rows.shape[1])
    return rows
