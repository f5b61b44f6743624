"""Reading a curve: a point, a slope, an area, and least-squares fits with their standard errors."""

import math
import warnings
from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, cast

import numpy as np
import scipy  # its packages load on first use, which keeps them out of the launch

from physics.core.ndarrays import Floats

FitKind = Literal["line", "parabola", "sine", "exponential"]
_MOST_POINTS = 3000


class Parameter(NamedTuple):
    symbol: str
    value: float
    error: float  # one standard deviation, from the scatter of the points about the fit
    powers: tuple[int, int]  # of y's unit and of x's, in its own


class Fit(NamedTuple):
    formula: str  # of x and the parameters
    parameters: list[Parameter]
    scatter: float  # the root mean square of the residuals
    at: Callable[[Floats], Floats]


def point_at(xs: Floats, ys: Floats, x: float, near: int = 0) -> tuple[float, float] | None:
    """The value and the slope there. Of a curve that passes x many times, the pass nearest to a point's number."""
    passes = np.flatnonzero(
        (np.minimum(xs[:-1], xs[1:]) <= x) & (x <= np.maximum(xs[:-1], xs[1:])) & (np.diff(xs) != 0)
    )
    if not len(passes):
        return None
    i = int(passes[np.abs(passes - near).argmin()])
    share, order = (x - xs[i]) / (xs[i + 1] - xs[i]), cast(Literal[1, 2], min(len(xs) - 1, 2))
    rises, runs = (np.gradient(part, edge_order=order)[i : i + 2] @ (1 - share, share) for part in (ys, xs))
    value = ys[i] + share * (ys[i + 1] - ys[i])
    return (float(value), float(rises / runs) if runs else math.inf) if np.isfinite(value) else None


def area(xs: Floats, ys: Floats, low: float, high: float) -> float:
    """∫ y dx along the curve, within a range of x. A stretch that runs backward counts against it."""
    with np.errstate(divide="ignore", invalid="ignore"):
        starts, ends = xs[:-1].clip(low, high), xs[1:].clip(low, high)
        middles = ys[:-1] + ((starts + ends) / 2 - xs[:-1]) * np.diff(ys) / np.diff(xs)
        return float(np.nansum(np.where(starts == ends, 0.0, middles * (ends - starts))))


def _polynomial(xs: Floats, ys: Floats, degree: int) -> Fit:
    """It is fitted about the middle of the range, where that is well conditioned, and then multiplied out."""
    middle, half = float(xs.mean()), float(np.ptp(xs)) / 2
    found, covariance = np.polyfit((xs - middle) / half, ys, degree, cov=True)
    expand = np.zeros((degree + 1, degree + 1))
    for power in range(degree + 1):
        expand[degree - power :, degree - power] = np.atleast_1d(np.poly([middle] * power)) / half**power
    values, errors = expand @ found, np.sqrt(np.abs(np.diag(expand @ covariance @ expand.T)))
    parameters = [Parameter(name, values[i], errors[i], (1, i - degree)) for i, name in enumerate("abc"[: degree + 1])]
    formula = "a·x + b" if degree == 1 else "a·x^2 + b·x + c"
    return Fit(formula, parameters, 0.0, lambda x: np.asarray(np.polyval(found, (x - middle) / half), float))


def _refined(us: Floats, vs: Floats, basis: Callable[[Floats, float], Floats], rates: Iterable[float]) -> Any:
    """The weights of some functions, a constant, and the rate that they share. It starts from the best of `rates`."""

    def columns(u: Floats, rate: float) -> Floats:
        return np.column_stack([basis(u, rate), np.ones(len(u))])

    def model(u: Floats, *numbers: float) -> Floats:
        return columns(u, numbers[-1]) @ numbers[:-1]

    guesses = [(*np.linalg.lstsq(columns(us, rate), vs)[0], rate) for rate in rates]
    found = scipy.optimize.curve_fit(
        model, us, vs, min(guesses, key=lambda guess: float(np.std(model(us, *guess) - vs)))
    )[0]
    slopes = np.column_stack(
        [(model(us, *(found + h)) - model(us, *(found - h))) / 2e-6 for h in 1e-6 * np.eye(len(found))]
    )
    variance = np.sum((model(us, *found) - vs) ** 2) / (len(us) - len(found))
    return found, variance * np.linalg.inv(slopes.T @ slopes), lambda u: model(u, *found)


def _nonlinear(xs: Floats, ys: Floats, kind: FitKind) -> Fit:
    start, width, level, size = float(xs.min()), float(np.ptp(xs)), float(ys.mean()), float(np.ptp(ys))
    us, vs = (xs - start) / width, (ys - level) / size
    if kind == "sine":
        even = np.interp(np.linspace(0, 1, len(us)), np.sort(us), vs[us.argsort()])
        peak = np.abs(np.fft.rfft(even, 8 * len(us)))[1:].argmax() / 8 + 1 / 8
        rates = [*(peak + np.linspace(-0.5, 0.5, 9)).clip(0.05), 0.15, 0.3, 0.6]
        found, spread, at = _refined(
            us, vs, lambda u, f: np.column_stack([np.sin(math.tau * f * u), np.cos(math.tau * f * u)]), rates
        )
        sine, cosine, offset, cycles = found
        amplitude, phase = math.hypot(sine, cosine), math.atan2(cosine, math.copysign(1, cycles) * sine)
        outward, around = np.array([sine, cosine, 0, 0]) / amplitude, np.array([-cosine, sine, 0, 0]) / amplitude**2
        around[3], period = -math.tau * start / width, width / abs(cycles)
        phase = math.remainder(phase - math.tau * start / period, math.tau)
        formula = "A·sin(2·π·x/T + φ) + C"
        parameters = [
            Parameter("A", amplitude * size, math.sqrt(abs(outward @ spread @ outward)) * size, (1, 0)),
            Parameter("T", period, period * math.sqrt(abs(spread[3, 3])) / abs(cycles), (0, 1)),
            Parameter("φ", phase, math.sqrt(abs(around @ spread @ around)), (0, 0)),
        ]
    else:
        found, spread, at = _refined(
            us, vs, lambda u, k: np.exp(k * u), np.outer((-1, 1), np.geomspace(0.03, 30, 13)).flat
        )
        weight, offset, rate = found
        formula = f"A·exp(k·(x {-start:+.6g})) + C" if start else "A·exp(k·x) + C"
        parameters = [
            Parameter("A", weight * size, math.sqrt(abs(spread[0, 0])) * size, (1, 0)),
            Parameter("k", rate / width, math.sqrt(abs(spread[2, 2])) / width, (0, -1)),
        ]
    constant = Parameter("C", level + offset * size, math.sqrt(abs(spread[-2, -2])) * size, (1, 0))
    return Fit(formula, [*parameters, constant], 0.0, lambda x: level + size * at((x - start) / width))


def fit(xs: Floats, ys: Floats, kind: FitKind) -> Fit:
    """Raises ValueError, with the reason."""
    kept = np.isfinite(xs + ys)
    xs, ys = (part[kept][:: 1 + int(kept.sum()) // _MOST_POINTS] for part in (xs, ys))
    if len(np.unique(xs)) < (fewest := {"line": 3, "parabola": 4, "sine": 5, "exponential": 4}[kind]):
        raise ValueError(f"this fit needs {fewest} points or more")
    try:
        with (
            np.errstate(all="ignore"),
            warnings.catch_warnings(action="ignore", category=scipy.optimize.OptimizeWarning),
        ):
            found = _polynomial(xs, ys, fewest - 2) if kind in ("line", "parabola") else _nonlinear(xs, ys, kind)
    except (RuntimeError, ValueError, ArithmeticError):
        found = None
    if found is None or not np.isfinite([each[1:3] for each in found.parameters]).all():
        raise ValueError(f"no {kind} fits these points")
    return found._replace(scatter=float(np.sqrt(np.mean((found.at(xs) - ys) ** 2))))
