"""What is valid in a scene, but can't be what its author meant."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from physics.scene.contents import contents_of
from physics.scene.errors import Problem
from physics.scene.model import Body, Scene


def _meet(a: Body, b: Body) -> bool:
    seen = all(one.mask is None or set(one.mask) & set(other.layers) for one, other in ((a, b), (b, a)))
    return a is not b and a.collide and b.collide and seen and a.inside == b.inside and not (a.fixed and b.fixed)


def _bounces(scene: Scene, pairs: dict[frozenset[str], float], a: Body, b: Body) -> bool:
    """Whether a's own bounce acts when it hits b."""
    if frozenset((a.name, b.name)) in pairs:
        return False
    return b.bounce > 0 if b.bounce >= 0 else scene.world.combine == "stated" or scene.world.bounce > 0


def advice_on(scene: Scene) -> Iterator[Problem]:
    bodies = [entry for entry in contents_of(scene).things if isinstance(entry.spec, Body)]
    pairs = {frozenset((pair.a, pair.b)): pair.bounce for pair in scene.pairs if pair.bounce is not None}
    kinds = defaultdict(list)  # bodies that are alike to a bouncing one, so that a large scene is quick to check
    for body, _, _ in bodies:
        kinds[body.bounce, body.mask, body.layers, body.collide, body.inside, body.fixed].append(body)
    others = [body for alike in kinds.values() for body in alike[: 2 + len(pairs)]]
    for at, body in {at: body for body, at, _ in reversed(bodies) if body.bounce > 0}.items():
        met = (other for other in others if _meet(body, other))
        if (first := next(met, None)) and not any(_bounces(scene, pairs, body, other) for other in chain([first], met)):
            remedy = (
                "write `combine: stated` under `world`" if first.bounce < 0 else f"give '{first.name}' a bounce too"
            )
            if frozenset((body.name, first.name)) in pairs:
                remedy = f"`pairs` states another with '{first.name}'"
            yield Problem(
                (*at, "bounce"), f"this bounce can never act on anything that '{body.name}' can hit; {remedy}"
            )
