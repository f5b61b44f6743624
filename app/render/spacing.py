"""Round spacings, for grids, ticks and snapping."""

import math


def round_step(size: float) -> float:
    """The greatest of 1, 2 and 5 times a power of ten that is no more."""
    decade = 10.0 ** math.floor(math.log10(size))
    return decade * max(factor for factor in (1, 2, 5) if factor * decade <= size * 1.001)
