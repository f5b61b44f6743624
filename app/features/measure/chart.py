"""Drawing a plot's series and its key. Each curve has a marker of its own as well as a colour."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui, implot

from app.features.measure.plot import Series
from app.render import palette
from app.render.spacing import round_step
from app.ui import theme
from physics.core.ndarrays import Floats

_FLAT, _NOTHING = 1e-5, 1e-13  # of the greatest value, and in its unit
_COLOURS = (palette.SKY_BLUE, palette.ORANGE, palette.GREEN, palette.YELLOW)
_MARKERS = (
    (implot.Marker_.circle, icons.ICON_FA_CIRCLE),
    (implot.Marker_.square, icons.ICON_FA_SQUARE),
    (implot.Marker_.diamond, icons.ICON_FA_DIAMOND),
    (implot.Marker_.up, icons.ICON_FA_CARET_UP),
)
_DASHES = 60


class Axis(NamedTuple):
    """The horizontal one."""

    name: str
    unit: str
    scale: float = 1.0  # SI units in one of its own
    limits: tuple[float, float] | None = None  # in SI units; by default it fits the series

    @property
    def base(self) -> str:
        """The unit that its series are in."""
        return "s" if self.name == "time" else self.unit


def colour_of_series(series: Series) -> palette.Colour:
    if series.style in ("formula", "measured"):
        return palette.WHITE
    return palette.paler(palette.GHOST, 0.4) if series.style == "ghost" else _COLOURS[series.curve]


def sign_of(series: Series) -> str:
    """How the key shows it."""
    return {"ghost": "– –", "formula": "×", "measured": "+", "earlier": f"{series.tag}:"}.get(
        series.style, _MARKERS[series.curve][1]
    )


def _dashed(xs: Floats, ys: Floats) -> tuple[Floats, Floats]:
    """Dashes of even length on the screen, with NaN between them."""
    kept = np.isfinite(xs + ys)
    if kept.sum() < 2:
        return xs, ys
    xs, ys = xs[kept], ys[kept]
    along = np.cumsum(np.hypot(*(np.diff(part, prepend=part[0]) / (np.ptp(part) or 1) for part in (xs, ys))))
    stops = np.linspace(0, along[-1], min(int(5 * _DASHES * along[-1] / 1.5) + 2, 20_000))
    return np.interp(stops, along, xs), np.where(np.arange(len(stops)) % 5 == 4, np.nan, np.interp(stops, along, ys))


def _draw(label: str, series: Series, scale: float) -> None:
    (xs, ys), colour, size = series.thinned, (*theme.legible(colour_of_series(series)), 1), imgui.get_font_size() / 3.2
    if series.style in ("formula", "measured"):
        mark = implot.Marker_.cross if series.style == "formula" else implot.Marker_.plus
        spec = implot.Spec(marker=mark, marker_size=size, line_color=colour, line_weight=size / 4)
        return implot.plot_scatter(label, xs / scale, ys, spec)
    if series.style == "earlier":
        implot.plot_line(label, xs / scale, ys, implot.Spec(line_color=(*colour[:3], 0.45), line_weight=size / 3))
        if np.isfinite(xs + ys).any():  # each has its letter in a stretch of its own
            part = np.array_split(np.flatnonzero(np.isfinite(xs + ys)), 6)[(ord(series.tag) - 64) % 6]
            for at in part[[np.abs(ys[part] - np.nanmean(ys)).argmax()]] if len(part) else ():
                implot.annotation(xs[at] / scale, ys[at], (0, 0, 0, 0), (0, 0), True, series.tag)
        return
    if series.style == "ghost":
        xs, ys = _dashed(xs, ys)
    implot.plot_line(label, xs / scale, ys, implot.Spec(line_color=colour, line_weight=size / 2))
    if series.now is not None:
        marker = implot.Spec(
            marker=_MARKERS[series.curve][0], marker_size=size, marker_fill_color=colour, line_color=colour
        )
        now = slice(series.now, series.now + 1)
        implot.plot_scatter(f"{label} now", series.xs[now] / scale, series.ys[now], marker)


def _tick(axis: implot.ImAxis_, parts: Iterable[Floats], room: float) -> None:
    """About so many ticks. ImPlot's own are spaced in pixels, and run together in large text."""
    values = np.concatenate([*parts, []])
    if len(values := values[np.isfinite(values)]) and (span := float(np.ptp(values))) > 1e-6 * np.abs(values).max():
        step = round_step(2 * span / max(room, 1.5))
        first, last = math.floor((values.min() - 0.2 * span) / step), math.ceil((values.max() + 0.2 * span) / step)
        implot.setup_axis_ticks(
            axis, first * step, last * step, last - first + 1, [f"{i * step:.7g}" for i in range(first, last + 1)]
        )


def flat_limits(series: list[Series]) -> tuple[float, float] | None:
    """For values that differ only by rounding, which a fitted axis would blow up into a wild curve."""
    values = np.concatenate([*(each.ys for each in series), []])
    if len(values := values[np.isfinite(values)]) == 0 or np.ptp(values) > _FLAT * np.abs(values).max() + _NOTHING:
        return None
    level = float(np.mean(values))
    return (-1.0, 1.0) if abs(level) < _NOTHING else (min(0, 2 * level), max(0, 2 * level))


def titled(name: str, unit: str) -> str:
    return name + f" ({unit})" * bool(unit)


@contextmanager
def chart(series: list[Series], x: Axis, y_title: str, height: float, named: bool = True) -> Iterator[bool]:
    """More can be drawn within it, if it is on show."""
    fit, width, em = implot.AxisFlags_.auto_fit, imgui.get_content_region_avail().x, imgui.get_font_size()
    flat = flat_limits(series)
    implot.push_style_var(implot.StyleVar_.fit_padding, (0.04, 0.15))
    flags = implot.Flags_.no_legend | implot.Flags_.no_menus | implot.Flags_.no_box_select
    if shown := implot.begin_plot("##plot", (-1, height), flags):
        implot.setup_axes(titled(x.name, x.unit) if named else "", y_title, 0 if x.limits else fit, 0 if flat else fit)
        if flat:
            implot.setup_axis_limits(implot.ImAxis_.y1, *flat, imgui.Cond_.always)
        if x.limits:
            implot.setup_axis_limits(
                implot.ImAxis_.x1, x.limits[0] / x.scale, x.limits[1] / x.scale, imgui.Cond_.always
            )
        _tick(
            implot.ImAxis_.x1,
            [np.divide(x.limits or [], x.scale), *(each.xs / x.scale for each in series)],
            width / (6 * em),
        )
        _tick(implot.ImAxis_.y1, [np.array(flat)] if flat else (each.ys for each in series), height / (2.6 * em))
        for i, each in enumerate(series):
            _draw(str(i), each, x.scale)
    yield shown
    if shown:
        implot.end_plot()
    implot.pop_style_var()


def pressed_at(x: Axis) -> float | None:
    """Within a chart: where the mouse is held down."""
    held = implot.is_plot_hovered() and imgui.is_mouse_down(imgui.MouseButton_.left)
    return implot.get_plot_mouse_pos().x * x.scale if held else None
