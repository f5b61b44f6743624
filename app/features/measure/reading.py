"""A plot's tool: reading a point, a slope or an area off its curves, or fitting them over a range."""

import math
import re
from collections import Counter
from functools import lru_cache
from typing import cast

import numpy as np
from imgui_bundle import imgui, implot
from numpy.typing import ArrayLike

from app.features.measure.chart import Axis, colour_of_series, pressed_at, sign_of
from app.features.measure.plot import Reading, Series
from app.ui import theme, widgets
from app.ui.formulas import in_tex, name_in_tex
from app.ui.mathematics import escaped, formula
from physics.analysis.fits import Fit, FitKind, area, fit, point_at
from physics.explain.working.spelling import number_in
from physics.scene.bench import Tool

_TOOLS: dict[str, Tool] = {
    "read…": "none", "point": "point", "slope": "slope", "area": "area",
    "fit a line": "line", "fit a parabola": "parabola", "fit a sine": "sine", "fit an exponential": "exponential",
}  # fmt: skip
_NOISE = 1e-10  # of a curve's size
_POWERS = {"": 1, "²": 2, "³": 3, "⁴": 4, "⁵": 5, "⁶": 6}


def unit_of(*factors: tuple[str, int]) -> str:
    """Of a product of powers: m/s over s is m/s²."""
    powers: Counter[str] = Counter()
    for unit, power in factors:
        for sign, side in zip((1, -1), unit.split("/", 1)):
            for part in filter(None, side.strip("()").split("·")):
                base = part.rstrip("²³⁴⁵⁶")
                powers[base] += sign * power * _POWERS.get(part.removeprefix(base), 1)
    marks = {power: mark for mark, power in _POWERS.items()}
    above, below = (
        [
            base + marks.get(sign * power, f"^{sign * power}")
            for base, power in powers.items()
            if sign * power > 0 and base != "1"
        ]
        for sign in (1, -1)
    )
    under = f"/({'·'.join(below)})" if len(below) > 1 else "".join(f"/{part}" for part in below)
    return ("·".join(above) or "1" * bool(below)) + under


def with_error(value: float, error: float) -> str:
    """In TeX. The error has two figures, and the value stops where it does, or after six."""
    size = max(abs(value), error)
    power = math.floor(math.log10(size)) if size > 0 else 0
    places = min(power - math.floor(math.log10(error)) + 1, 5) if error > 0 else 5
    shift = 0 if -4 < power < 5 else power
    digits = places - power + shift
    figures = (f"{round(x / 10.0**shift, digits) + 0.0:.{max(digits, 0)}f}" for x in (value, error))
    text = " ± ".join(figures).replace("-", "−")
    return rf"\fenced{{()}}{{{text}}}×10^{{{shift}}}".replace("-", "−") if shift else text


@lru_cache(maxsize=32)
def _fitted(xs: bytes, ys: bytes, kind: FitKind) -> Fit | str:
    try:
        return fit(np.frombuffer(xs), np.frombuffer(ys), kind)
    except ValueError as error:
        return str(error)


def _line(label: str, xs: ArrayLike, ys: ArrayLike, x: Axis) -> None:
    spec = implot.Spec(
        line_color=imgui.get_style_color_vec4(imgui.Col_.text),
        line_weight=imgui.get_font_size() / 10,
        flags=implot.ItemFlags_.no_fit,
    )
    implot.plot_line(label, np.asarray(xs, float) / x.scale, np.asarray(ys, float), spec)


def _at_point(tool: Tool, series: Series, x: Axis, at: float) -> list[str]:
    if (found := point_at(series.xs, series.ys, at, series.now or 0)) is None:
        return ["has no point there"]
    (value, slope), reach, place = (
        found,
        0.15 * float(np.nanmax(series.xs) - np.nanmin(series.xs)),
        number_in("tex", at / x.scale, 4),
    )
    ring = implot.Spec(
        marker=implot.Marker_.circle,
        marker_size=imgui.get_font_size() / 2.5,
        fill_alpha=0,
        line_color=imgui.get_style_color_vec4(imgui.Col_.text),
    )
    implot.plot_scatter("point", np.array([at / x.scale]), np.array([value]), ring)
    if tool == "point" or not math.isfinite(slope):
        return [f"{number_in('tex', value, 5)} {escaped(series.unit)} at {place} {escaped(x.unit)}"]
    _line("tangent", [at - reach, at + reach], [value - slope * reach, value + slope * reach], x)
    unit = escaped(unit_of((series.unit, 1), (x.base, -1)))
    return [f"slope = {number_in('tex', slope, 4)} {unit} at {place} {escaped(x.unit)}"]


def _over_range(tool: Tool, series: Series, x: Axis, low: float, high: float) -> list[str]:
    within = (series.xs >= low) & (series.xs <= high)
    xs, ys = series.xs[within], series.ys[within]
    if tool == "area":
        shade = implot.Spec(fill_color=(*theme.legible(colour_of_series(series)), 1), fill_alpha=0.3)
        implot.plot_shaded("area", *series._replace(xs=xs / x.scale, ys=ys).thinned, 0.0, shade)
        total = area(series.xs, series.ys, low, high)
        return [f"area = {number_in('tex', total, 5)} {escaped(unit_of((series.unit, 1), (x.base, 1)))}"]
    if isinstance(found := _fitted(xs.tobytes(), ys.tobytes(), cast(FitKind, tool)), str):
        return [found]
    _line("fit", along := np.linspace(xs.min(), xs.max(), 400), found.at(along), x)
    lines = [in_tex(re.sub(r"\bx\b", "t" if x.name == "time" else "x", found.formula))]
    size = float(np.nanmax(np.abs(ys)))
    for symbol, value, error, (of_y, of_x) in found.parameters:
        unit = unit_of((series.unit, of_y), (x.base, of_x)) if of_y or of_x else "rad"
        noise = abs(value) + error < _NOISE * size**of_y * float(np.ptp(xs)) ** of_x
        lines.append(f"{name_in_tex(symbol)} = {'0' if noise else with_error(value, error)} {escaped(unit)}")
    return lines + [f"scatter {number_in('tex', found.scatter, 2)} {escaped(series.unit)}"] * (
        found.scatter > _NOISE * size
    )


def _follow_mouse(reading: Reading, x: Axis) -> None:
    if (at := pressed_at(x)) is not None:
        fresh = imgui.is_mouse_clicked(imgui.MouseButton_.left)
        reading.span = (at if fresh or reading.span is None else reading.span[0], at)


def read(reading: Reading, series: list[Series], x: Axis) -> list[tuple[Series, list[str]]]:
    """Within a chart: take the mouse, draw what is read, and return each curve's lines of TeX."""
    _follow_mouse(reading, x)
    single, found = reading.tool in ("point", "slope"), []
    low, high = sorted(reading.span) if reading.span and len(set(reading.span)) > 1 else (-math.inf, math.inf)
    if math.isfinite(low) and not single:
        marks = implot.Spec(
            line_color=imgui.get_style_color_vec4(imgui.Col_.text_disabled), flags=implot.ItemFlags_.no_fit
        )
        implot.plot_inf_lines("range", np.array([low, high]) / x.scale, marks)
    for i, each in enumerate(each for each in series if each.style in ("run", "measured") and len(each.xs) > 1):
        imgui.push_id(i)
        at = reading.span[1] if reading.span else float(each.xs[each.now or 0])
        found.append(
            (each, _at_point(reading.tool, each, x, at) if single else _over_range(reading.tool, each, x, low, high))
        )
        imgui.pop_id()
    return found


def choose_tool(reading: Reading) -> None:
    imgui.set_next_item_width(9.5 * imgui.get_font_size())
    tip = "Click the plot for a point or a slope. Drag across it for a range, and click for all of it"
    reading.tool = _TOOLS[
        widgets.choice("##tool", next(k for k, v in _TOOLS.items() if v == reading.tool), list(_TOOLS), tip)
    ]


def show_results(reading: Reading, results: list[tuple[Series, list[str]]], x: Axis) -> None:
    """With fields for the place, which need no mouse."""
    for series, lines in results:
        widgets.coloured(sign_of(series), colour_of_series(series))
        imgui.same_line()
        formula(
            ",   ".join(
                line.replace(" ", "\N{THIN SPACE}") if " = " in line and " at " not in line else line for line in lines
            )
        )
    if results:
        xs, now, single = results[0][0].xs, results[0][0].now or 0, reading.tool in ("point", "slope")
        span = reading.span if reading.span and (single or len(set(reading.span)) > 1) else None
        ends = [float(end) / x.scale for end in span or (np.nanmin(xs), xs[now] if single else np.nanmax(xs))]
        for i in (1,) if single else (0, 1):
            imgui.align_text_to_frame_padding()
            imgui.text_disabled(word := "at" if single else ("from", "to")[i])
            imgui.same_line()
            imgui.set_next_item_width(5 * imgui.get_font_size())
            changed, ends[i] = imgui.input_double(f"##{word}", ends[i], format="%.4g")
            if changed and all(abs(end * x.scale) < 1e40 for end in ends):
                reading.span = (ends[0] * x.scale, ends[1] * x.scale)
            imgui.same_line()
        imgui.new_line()
