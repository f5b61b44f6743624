"""The table of joints, by their names in a scene."""

from physics.dynamics.joints import ball, distance, hinge, plane
from physics.native import one_of

KINDS = {
    "ball": ball.ball,
    "hinge": hinge.hinge,
    "distance": distance.distance,
    "plane": plane.plane,
}
NUMBERS = {name: number for number, name in enumerate(KINDS)}
state_rows = one_of(list(KINDS.values()))
