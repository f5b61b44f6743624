"""Reading what a function returned, and putting numbers into words."""

import reprlib
from typing import Any

import numpy as np

from physics.core.ndarrays import Floats
from physics.runtime.exercises.exercise import Answer


class Malformed(ValueError):
    """An answer that the engine can't use. The message follows "it returned"."""


class NotFinite(Malformed):
    pass


def _size(shape: tuple[int, ...]) -> str:
    if len(shape) > 1:
        return f"an array of {'×'.join(map(str, shape))}"
    return f"{shape[0]} number{'s' * (shape[0] != 1)} in a list or array" if shape else "one number"


def numbers(value: Any, name: str, shape: tuple[int, ...]) -> Floats:
    try:
        array = np.asarray(value)
    except ValueError:  # its rows are of unlike lengths
        array = np.asarray(None)
    if array.dtype.kind not in "fiub":
        raise Malformed(f"{reprlib.repr(value)} for {name}, which must be {_size(shape)}")
    if array.shape != shape:
        raise Malformed(f"{_size(array.shape)} for {name}, which must be {_size(shape)}")
    if not np.isfinite(array).all():
        raise NotFinite(f"{'NaN' if np.isnan(array).any() else 'infinity'} in {name}")
    return array.astype(float)


def parts(value: Any, **shapes: tuple[int, ...]) -> Answer:
    """Of an answer that is several things, in this order."""
    if not isinstance(value, tuple | list) or len(value) != len(shapes):
        raise Malformed(f"{reprlib.repr(value)}, and must return ({', '.join(shapes)})")
    return {name: numbers(part, name, shape) for part, (name, shape) in zip(value, shapes.items())}


def spelled(value: Any, digits: int = 6) -> str:
    """A number or an array, as it could be typed. What is mere rounding beside the largest part is 0."""
    array = np.asarray(value)
    floor = 1e-12 * np.abs(array).max(initial=0)

    def spell(part: np.ndarray) -> str:
        return f"[{', '.join(map(spell, part))}]" if part.ndim else f"{part if abs(part) > floor else 0:.{digits}g}"

    return spell(array)
