"""A student's broad phase, in place of the engine's."""

from physics.collision.broad.pairs import may_collide, offer_pair
from physics.core.asking import BoxesAsked, ask
from physics.core.bodies import is_active
from physics.core.records.arrays import Arrays
from physics.core.records.stand_ins import Task
from physics.core.vectors import ZERO
from physics.native import aside, stage


@aside
def ask_for_pairs(w: Arrays, space: int) -> None:
    """Python reads the boxes, and hands each pair on."""
    ask(w, Task.BROAD_PHASE.value, BoxesAsked(space), ZERO, 0.0)


@stage(reads="settings flags bodies shapes pairs", writes="sweep")
def hand_on(w: Arrays, first: int, second: int) -> None:
    """Two shapes. Whether they may collide at all is still the engine's to say."""
    a, b = w.shapes[first].body, w.shapes[second].body
    if (is_active(w.bodies[a]) or is_active(w.bodies[b])) and may_collide(w, a, b):
        offer_pair(w, first, second)
