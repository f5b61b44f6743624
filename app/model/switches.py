"""Which drawings are added to the running scene."""

from dataclasses import dataclass


@dataclass
class Switches:
    contacts: bool = False
    boxes: bool = False
    colliders: bool = False
    sleep: bool = False
    labels: bool = True
    trails: bool = False
    # Of the selected body
    forces: bool = True
    particle: bool = False
    components: bool = False
    torques: bool = False
    velocity: bool = False
    acceleration: bool = False
    angular_momentum: bool = False
    centre: bool = False
    trail: bool = False
    strobe: bool = False

    def reset(self, **given: bool) -> None:
        """Set these, and put the others back to their defaults."""
        vars(self).update(vars(Switches(**given)))
