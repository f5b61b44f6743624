"""An orbiting camera that glides to where it is sent."""

import math
from dataclasses import dataclass, field, replace

import numpy as np
from pylinalg import mat_perspective

from physics.core.ndarrays import Floats

_HALF_ANGLE = math.radians(20)
_FLAT = 0.12  # of the usual angle: nearly a parallel projection
_STEEPEST = math.radians(89.9)
_NARROWEST = 1.05  # width over height
_WIDE = 1.75  # of the usual angle, for a walker
_SMALLEST, _LARGEST = 1e-6, 1e15  # m, of half the view
_METRE_GRID = (0.15, 100.0)  # half views within which the grid stays one of metres
_CLEARANCE = 0.12  # of half the view: how far the eye stays above the floor
SIDEWAYS = np.array([0.0, 0.0, 1.0])  # toward the eye, in the side view
_GLIDE = 9.0  # per second


@dataclass(frozen=True)
class Shot:
    target: Floats = field(default_factory=lambda: np.zeros(3))
    height: float = 4.0  # half of what is seen at the target, in metres
    yaw: float = 0.5
    pitch: float = 0.3
    lens: float = 1.0  # share of the usual angle of view

    @property
    def axes(self) -> Floats:
        """Rows: right, up, and backward out of the screen."""
        (sin_y, cos_y), (sin_p, cos_p) = ((math.sin(angle), math.cos(angle)) for angle in (self.yaw, self.pitch))
        return np.array(
            [(cos_y, 0, -sin_y), (-sin_y * sin_p, cos_p, -cos_y * sin_p), (sin_y * cos_p, sin_p, cos_y * cos_p)]
        )

    def facing(self, backward: Floats) -> "Shot":
        """The same shot, seen from a direction."""
        yaw = math.atan2(backward[0], backward[2]) if math.hypot(backward[0], backward[2]) > 1e-6 else self.yaw
        pitch = math.atan2(backward[1], math.hypot(backward[0], backward[2]))
        return replace(
            self, yaw=self.yaw + math.remainder(yaw - self.yaw, math.tau), pitch=min(max(pitch, -_STEEPEST), _STEEPEST)
        )


def view_along(axes: Floats, distance: float) -> Floats:
    """The view matrix of an eye with those axes, which looks at the origin from that far away."""
    matrix = np.eye(4)
    matrix[:3, :3], matrix[2, 3] = axes, -distance
    return matrix


class Camera:
    """Matrices are relative to the target, so that single precision serves far from the origin."""

    def __init__(self) -> None:
        self.shot = self.goal = Shot()
        self.viewport = (0.0, 0.0, 1.0, 1.0)  # left, top, width and height in the window
        self.origin, self.basis = np.zeros(3), np.eye(3)  # of the frame that it rides in; yaw is about that one's y
        self.close_up = False  # it stands among the bodies
        self.handled = False  # the user has moved it
        self.floor: float | None = None  # the height that it stays above

    @property
    def height(self) -> float:
        """Half of what is seen at the target. A narrow viewport sees more, so that a shot's width still fits."""
        return self.shot.height * max(1.0, _NARROWEST * self.viewport[3] / self.viewport[2])

    @property
    def distance(self) -> float:
        return self.height / math.tan(_HALF_ANGLE * self.shot.lens)

    @property
    def axes(self) -> Floats:
        return self.shot.axes @ self.basis

    @property
    def eye(self) -> Floats:
        return self.shot.target + self.axes[2] * self.distance

    @property
    def is_side_on(self) -> bool:
        """Whether it has been sent to look flat along the z axis."""
        return self.goal.lens < 1 and self.goal.pitch == 0 and abs(math.remainder(self.goal.yaw, math.tau)) < 1e-9

    @property
    def far(self) -> float:
        return max(40 * self.distance, 2000.0 * self.close_up)

    @property
    def grid(self) -> float:
        """The side of a square of the ground's grid, in metres."""
        usual = self.close_up or _METRE_GRID[0] <= self.shot.height < _METRE_GRID[1]
        return 1.0 if usual else 10.0 ** math.floor(math.log10(self.shot.height / 1.5))

    def pixels_per_metre(self, points: Floats) -> Floats:
        """At some places; negative behind the eye."""
        depths = (self.eye - points) @ self.axes[2]
        return self.distance / np.where(depths, depths, -1.0) * self.viewport[3] / (2 * self.height)

    def lens(self) -> Floats:
        near = 0.1 if self.close_up else max(0.03 * self.distance, self.distance - 4 * self.height)
        top = near * math.tan(_HALF_ANGLE * self.shot.lens)
        right = top * self.viewport[2] / self.viewport[3]
        return mat_perspective(-right, right, top, -top, near, self.far)

    def view(self) -> Floats:
        return view_along(self.axes, self.distance)

    def matrix(self) -> Floats:
        return self.lens() @ self.view()

    def ray(self, x: float, y: float) -> Floats:
        """The unit direction from the eye through a point of the window."""
        left, top, width, height = self.viewport
        across, up = (2 * (x - left) - width) / height, 1 - 2 * (y - top) / height
        direction = np.array([across * self.height, up * self.height, -self.distance]) @ self.axes
        return direction / np.linalg.norm(direction)

    def project(self, point: Floats) -> tuple[float, float] | None:
        """Where a point is in the window, or None if it is out of view."""
        left, top, width, height = self.viewport
        across, up, backward = self.axes @ (point - self.eye)
        if backward >= 0:
            return None
        scale = self.distance / -backward / self.height * height / 2
        x, y = width / 2 + across * scale, height / 2 - up * scale
        return (left + x, top + y) if 0 <= x <= width and 0 <= y <= height else None

    def glide(self, seconds: float) -> None:
        share, now, goal = -math.expm1(-_GLIDE * seconds), self.shot, self.goal
        self.shot = Shot(
            *(was + (wanted - was) * share for was, wanted in zip(vars(now).values(), vars(goal).values()))
        )
        self.shot, self.goal = self._above_floor(self.shot), self._above_floor(goal)

    def _above_floor(self, shot: Shot) -> Shot:
        """A flat view may look from anywhere, and so may one that was sent to something under the floor."""
        if self.floor is None or self.close_up or shot.lens < 0.99 or shot.target[1] < self.floor - 0.2 * shot.height:
            return shot
        rise = (
            (self.floor + _CLEARANCE * shot.height - shot.target[1]) * math.tan(_HALF_ANGLE * shot.lens) / shot.height
        )
        return replace(shot, pitch=math.asin(rise)) if math.sin(shot.pitch) < rise else shot

    def mount(self, origin: Floats, basis: Floats) -> None:
        self.origin, self.basis = origin, basis

    def ride(self, origin: Floats, basis: Floats) -> None:
        """Go along with its frame to a new pose."""
        self.shot, self.goal = (
            replace(shot, target=origin + self.basis @ (shot.target - self.origin) @ basis)
            for shot in (self.shot, self.goal)
        )
        self.mount(origin, basis)

    def stand_at(self, eye: Floats, yaw: float, pitch: float, focus: float) -> None:
        self.shot, self.close_up = Shot(eye, focus * math.tan(_HALF_ANGLE * _WIDE), yaw, pitch, _WIDE), True
        self.shot = self.goal = replace(self.shot, target=eye - self.axes[2] * self.distance)

    def arrive(self) -> None:
        self.shot = self.goal = self._above_floor(self.goal)

    def frame(self, centre: Floats, radius: float) -> None:
        """Glide until a sphere fills the view."""
        self.goal = replace(self.goal, target=np.array(centre), height=max(radius, _SMALLEST))

    def look_from(self, eye: Floats, target: Floats) -> None:
        height = max(float(np.linalg.norm(eye - target)), _SMALLEST) * math.tan(_HALF_ANGLE)
        self.goal = replace(self.goal.facing(self.basis @ (eye - target)), target=target, height=height, lens=1.0)

    def look_flat(self, backward: Floats) -> None:
        self.goal = replace(self.goal.facing(self.basis @ backward), lens=_FLAT)

    def orbit(self, dx: float, dy: float) -> None:
        self.handled, self.close_up = True, False
        pitch = min(max(self.shot.pitch + 0.006 * dy, -_STEEPEST), _STEEPEST)
        self.shot = replace(self.shot, yaw=self.shot.yaw - 0.006 * dx, pitch=pitch)
        self.goal = replace(self.goal, yaw=self.shot.yaw, pitch=pitch, lens=1.0)

    def pan(self, dx: float, dy: float) -> None:
        self.handled = True
        shift = np.array([-dx, dy, 0.0]) @ self.axes * (2 * self.height / self.viewport[3])
        if self.floor is not None and not self.is_side_on:
            shift[1] = max(shift[1], min(self.floor - self.shot.target[1], 0.0))
        self.shot = replace(self.shot, target=self.shot.target + shift)
        self.goal = replace(self.goal, target=self.shot.target)

    def zoom(self, notches: float) -> None:
        self.handled |= notches != 0
        self.goal = replace(self.goal, height=min(max(self.goal.height * 0.87**notches, _SMALLEST), _LARGEST))
