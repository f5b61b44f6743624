"""Rounding readings so that noise is hidden, at any scale."""

import math


def decimals(largest: float, usual: int) -> int:
    """The places to keep in a set of readings: the usual number, or more if even the largest is small."""
    return max(usual, usual - 1 - math.floor(math.log10(largest))) if 1e-12 < largest < math.inf else usual


def fixed(value: float, places: int) -> str:
    return f"{round(value, places) + 0.0:.{places}f}" if abs(value) < 1e6 else f"{value:.5g}"
