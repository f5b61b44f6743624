"""Small values that many records hold."""

from typing import Annotated, NamedTuple

from physics.core.vectors import Mat3, Vec3


class Motion(NamedTuple):
    """A velocity and a spin, or a small displacement and turn."""

    linear: Vec3
    angular: Vec3


class Mobility(NamedTuple):
    """Inverse mass and inverse inertia; zero for a body that impulses don't move."""

    linear: float
    angular: Mat3


class Bounds(NamedTuple):
    low: Vec3
    high: Vec3


WideMotion = Annotated[Motion, "wide"]
WideMobility = Annotated[Mobility, "wide"]
