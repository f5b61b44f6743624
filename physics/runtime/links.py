"""A joint of a running world."""

from dataclasses import dataclass

from physics.core.vectors import Vec3
from physics.scene.joints import Joint


@dataclass(frozen=True)
class Link:
    """A joint with nothing left to default: it has a name, both anchors and, if it needs one, a length."""

    name: str
    spec: Joint
    a: int
    b: int
    anchor_a: Vec3  # from each side's origin, in its own frame
    anchor_b: Vec3
    length: float
    pulleys: tuple[int, ...] = ()  # the numbers of the bodies in `over`
    slots: tuple[int, ...] = ()  # its rows: for a rope, each span and loose pulley. The first stands for it
    broken: bool = False

    @property
    def bodies(self) -> set[int]:
        return {self.a, self.b, *self.pulleys}
