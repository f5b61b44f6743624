"""Bodies and scenes for the exercises' cases. Numbers are rounded, so that a failing case is easy to work by hand."""

from random import Random
from typing import Any

Keys = dict[str, Any]


def between(rng: Random, low: float, high: float) -> float:
    return round(rng.uniform(low, high), 2)


def triple(rng: Random, most: float, least: float | None = None) -> list[float]:
    return [between(rng, -most if least is None else least, most) for _ in range(3)]


def turned(rng: Random) -> list[int]:
    return [rng.randrange(-90, 91) for _ in range(3)]


def ball(name: str, position: Any, radius: float = 0.5, **keys: Any) -> Keys:
    return {"name": name, "shape": "sphere", "radius": radius, "position": position, **keys}


def box(name: str, position: Any, size: Any = (1, 1, 1), **keys: Any) -> Keys:
    return {"name": name, "shape": "box", "size": size, "position": position, **keys}


def floor(**keys: Any) -> Keys:
    return box("floor", (0, -0.5, 0), (8, 1, 8), static=True, **keys)


def scene(*bodies: Keys, world: Keys | None = None, **lists: Any) -> Keys:
    return {"world": world or {}, "bodies": list(bodies), **lists}


def weightless(*bodies: Keys, **lists: Any) -> Keys:
    return scene(*bodies, world={"gravity": False}, **lists)
