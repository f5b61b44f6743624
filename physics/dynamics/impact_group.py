"""Who takes an impact: the struck pair, and whatever is jointed to them or holds them up."""

from typing import Annotated

from physics.core.bodies import field_at
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.records.contacts import Manifold
from physics.core.records.joints import Joint
from physics.core.records.motion import Motion
from physics.core.tuning import IMPACT_GROUP, IN_TOUCH
from physics.core.vectors import dot, length
from physics.dynamics.islands import is_loose, joint_is_awake
from physics.native import Inline, Table, inlined, kernel, struct


@struct
class Group:
    count: int
    links: Annotated[Table[int], Inline(IMPACT_GROUP)]  # manifold slots, the struck one first; joints are negative
    body_count: int
    bodies: Annotated[Table[int], Inline(IMPACT_GROUP + 1)]
    before: Annotated[Table[Motion], Inline(IMPACT_GROUP + 1)]


@inlined
def sides_of(w: Arrays, link: int) -> tuple[int, int]:
    return (w.manifolds[link].a, w.manifolds[link].b) if link > 0 else (w.joints[-link].a, w.joints[-link].b)


@kernel
def list_links(w: Arrays) -> None:
    """Afterwards `links_of` a body gives places in `links` that hold its manifolds and joints."""
    starts = w.impacts.link_starts
    for index in range(w.body_count + 2):
        starts[index] = 0
    for filling in range(2):
        for i in range(1 - w.joint_count, w.pairs.touching_count):
            if i >= 0 or joint_is_awake(w, -i):
                link = w.pairs.touching[i] if i >= 0 else i
                for index in sides_of(w, link):
                    if filling:
                        w.impacts.links[starts[index + 1]] = link
                    starts[index + 2 - filling] += 1
        for index in range(0 if filling else w.body_count + 1):
            starts[index + 1] += starts[index]


@inlined
def links_of(w: Arrays, index: int) -> range:
    return range(w.impacts.link_starts[index], w.impacts.link_starts[index + 1])


@inlined
def load_on(manifold: Manifold) -> float:
    """The normal force that it bore last, in newtons."""
    load = 0.0
    for i in range(manifold.count):
        load += manifold.points[i].force
    return load


@kernel
def _is_firm(w: Arrays, manifold: Manifold) -> bool:
    """Whether a contact passes an impact on at once, like a floor under a crate.

    Other bouncy contacts take it in their own turn, as the balls of a cradle do.
    """
    touches = False
    for i in range(manifold.count):
        touches |= manifold.points[i].gap < IN_TOUCH * manifold.size
    gravity = field_at(w, w.bodies[manifold.b])
    bears_weight = load_on(manifold) > 0.0 and abs(dot(manifold.normal, gravity)) > 0.5 * length(gravity)
    return touches and (manifold.bounce == 0.0 or bears_weight)


@inlined
def _holds_firm(joint: Joint) -> bool:
    """One that may break takes the blow afterwards, in the solve that can break it."""
    return not is_loose(joint) and joint.breaks_at == 0.0


@kernel
def _add(w: Arrays, group: Group, link: int) -> None:
    for i in range(group.count):
        if group.links[i] == link:
            return
    group.links[group.count] = link
    group.count += 1
    for index in sides_of(w, link):
        known = w.bodies[index].mode != Mode.AWAKE
        for i in range(group.body_count):
            known |= group.bodies[i] == index
        if not known:
            group.bodies[group.body_count] = index
            group.body_count += 1


@kernel
def gather_group(w: Arrays, struck: int, most: int, group: Group) -> None:
    """Search outward from the struck pair, nearest first."""
    group.count = group.body_count = done = 0
    _add(w, group, struck)
    while done < group.body_count:
        for at in links_of(w, group.bodies[done]):
            link = w.impacts.links[at]
            if group.count < most and (_holds_firm(w.joints[-link]) if link < 0 else _is_firm(w, w.manifolds[link])):
                _add(w, group, link)
        done += 1
