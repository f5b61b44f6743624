"""The table of joints, by their names in a scene. A spring or a pulley gives a kind other rows, and so another line."""

from physics.dynamics.joints import ball, distance, hinge, plane, rope, slider, weld
from physics.native import one_of

KINDS = {
    "ball": ball.ball,
    "hinge": hinge.hinge,
    "distance": distance.distance,
    "plane": plane.plane,
    "weld": weld.weld,
    "slider": slider.slider,
    "rope": rope.rope,
    "hinge, sprung": hinge.sprung_hinge,
    "slider, sprung": slider.sprung_slider,
    "rope, guided": rope.guided_rope,
    "rope, groove": rope.groove,
}
NUMBERS = {name: number for number, name in enumerate(KINDS)}
state_rows = one_of(list(KINDS.values()))
