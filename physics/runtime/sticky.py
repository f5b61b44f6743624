"""Welding a sticky body to what it has touched, in the middle of a step."""

from dataclasses import replace
from itertools import count

from physics.core.vectors import inverse, rotate
from physics.runtime.state import State
from physics.scene.joints import Joint


def weld_sticky(state: State) -> None:
    """The weld's first solve then leaves both with one motion, and their momentum and angular momentum."""
    roster, w = state.roster, state.storage.w
    contact = w.manifolds[w.flags.adhering]
    sides = sorted((contact.a, contact.b), key=lambda side: w.bodies[side].sticky)
    a, b = (roster.members[side].spec.name for side in sides)
    origin, orientation = roster.pose(sides[1])
    anchor = rotate(inverse(orientation), w.bodies[contact.b].position + contact.centre_b - origin)
    names = (f"{b[:80]} stuck to {a[:80]}" + f" {n}" * (n > 1) for n in count(1))
    name = next(name for name in names if name not in state.linkage.slots)
    state.additions += 1
    state.linkage.add(Joint(kind="weld", name=name, a=a, b=b, anchor_b=anchor), state.additions)
    state.linkage.write(set(sides))
    for side in sides:
        if w.bodies[side].sticky:
            member = roster.members[side]
            roster.members[side] = replace(member, spec=member.spec.model_copy(update={"sticky": False}))
        w.bodies[side].sticky, w.bodies[side].rest_time = False, 0.0 if w.bodies[side].fixed else -1.0
    roster.revision, w.flags.sticky = object(), bool(state.storage.used("bodies")["sticky"].any())
