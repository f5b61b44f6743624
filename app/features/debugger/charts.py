"""The figure beside an event: the sweep's intervals, the table of axes, or the solver's velocities and residuals."""

from collections.abc import Iterator

import numpy as np
from imgui_bundle import imgui, implot

from app.features.debugger.pictures.broad import SweepState
from app.model.cursor import Cursor
from app.model.desk import Chart, Row
from app.render import palette
from app.ui import widgets
from app.ui.widgets import packed
from physics.api.view import View
from physics.core import events as ev
from physics.explain.entry import Entry
from physics.explain.wording.narrow import axis_name
from physics.explain.wording.phrases import distance, vector
from physics.runtime.exercises.answers import spelled
from physics.runtime.exercises.exercise import Call

_BARS = 14
_MOST_ROWS, _MOST_LISTED = 4, 24
_BY_BODY = ("x", "v", "lower", "upper", "velocities")
_AXIS_ROWS, _MOST_AXES = 15, 200
_TONES = {"a": palette.SKY_BLUE, "b": palette.ORANGE, "good": palette.paler(palette.GREEN, 0.3), "best": palette.YELLOW}


def _intervals(entry: Entry, view: View) -> list[Chart]:
    state = SweepState.at(entry)
    if state is None or not len(state.bodies):
        return []
    first = max(min(state.reached - _BARS * 2 // 3, len(state.bodies) - _BARS), 0)
    shown, spans = np.arange(first, min(first + _BARS, len(state.bodies))), state.boxes[:, :, state.axis]
    moving = shown[view.bodies["fixed"][state.bodies[shown]] == 0]
    low, high = (pick(spans[moving if len(moving) else shown]) for pick in (np.min, np.max))

    def across(position: float) -> float:
        return float(np.clip(0.05 + 0.9 * (position - low) / max(high - low, 1e-9), 0, 1))

    rows = [
        Row(
            text=entry.recording.name_of(state.bodies[i]),
            tone=dict(zip(entry.bodies, "ab")).get(state.bodies[i], "good" if state.active[i] else ""),
            span=(across(spans[i, 0]), across(spans[i, 1])),
        )
        for i in shown
    ]
    names = [entry.recording.name_of(body) for body in state.bodies[state.active][:12]]
    note = f"Active ({state.active.sum()}): {', '.join(names)}{', …' * bool(state.active.sum() > 12)}"
    line = None if state.line is None else across(state.line)
    return [Chart(title=f"Sorted along {'xyz'[state.axis]}", rows=rows, line=line, note=note)]


def _tests(entry: Entry) -> list[Chart]:
    """How many a broad phase other than the sweep has made so far."""
    if (start := entry.earlier(ev.SearchStarted, since=(ev.SweepSkipped,))) is None:
        return []
    found, every = (
        entry.recording.find(ev.BoxesCompared, ev.BranchTested),
        start.data.bodies * (start.data.bodies - 1) // 2,
    )
    made = int(((found > start.index) & (found <= entry.index)).sum())
    counts = {"so far": made, "all pairs": every}
    rows = [
        Row(text=f"{name}: {count:,}", span=(0, count / max(made, every, 1)), tone="good" if name == "so far" else "")
        for name, count in counts.items()
    ]
    return [Chart(title="Tests of boxes", rows=rows)]


def _axes(entry: Entry) -> list[Chart]:
    """Every axis of this test. Those still to come are blank, so that the class can guess."""
    recording, tested = entry.recording, entry.recording.mask(ev.AxisTested)
    first = end = entry.index - isinstance(entry.data, ev.Advanced)
    while first > 0 and tested[first - 1]:
        first -= 1
    while end < len(recording) and tested[end]:
        end += 1
    decided = end <= entry.index and recording.kind_at(end) is ev.AxisChosen
    winner, rows = recording.data_at(end) if decided else None, []
    for index in range(first, end)[max(entry.index - first - _MOST_AXES + _AXIS_ROWS, 0) :][:_MOST_AXES]:
        axis = Entry(recording, index)
        won, overlap = (
            winner is not None and axis.data[4:7] == winner[4:7] and axis.data.axis == winner.axis,
            axis.data.overlap,
        )
        remark = (f"gap {distance(-overlap)}" if overlap < 0 else distance(overlap)) + "  wins" * won
        tone = "best" if won else "good" if overlap < 0 else ""
        rows.append(
            Row(
                text=axis_name(axis),
                current=index == entry.index or won,
                event=index,
                remark=remark * (index <= entry.index),
                tone=tone,
            )
        )
    return [Chart(title=f"Axes: {end - first}", rows=rows)] * bool(rows)


def _velocities(entry: Entry, view: View) -> Chart:
    data, lines = entry.data, []
    for name, body, (before, after) in ((entry.a, data.a, data.motion[::2]), (entry.b, data.b, data.motion[1::2])):
        if not view.bodies["fixed"][body]:
            lines += [
                str(name),
                *(f"  {symbol} {vector(old)} → {vector(new)}" for symbol, old, new in zip("vω", before, after)),
            ]
    return Chart(title="Velocity in m/s, and spin in rad/s", note="\n".join(lines))


def _residuals(entry: Entry) -> list[Chart]:
    """Of the passes of this event's island, in this solve."""
    recording, ends = entry.recording, entry.recording.find(ev.PassEnded)
    if (at := int(np.searchsorted(ends, entry.index))) == len(ends):
        return []
    solve = np.cumsum(recording.headers.iteration[ends] == 1)
    mine = ends[solve == solve[at]][:5000]
    residuals = np.nan_to_num(recording.values(mine, ev.PassEnded, "residual")[:, 0]).clip(1e-12, 1e30)
    return [
        Chart(
            title="Residual in m/s, by pass", residuals=residuals.tolist(), now=int(np.searchsorted(mine, entry.index))
        )
    ]


def _answers(call: Call) -> list[Chart]:
    """Both answers, and what the function was given. Of a long table, only the rows near the fault are shown."""
    wanted, rows = {name: call.expected[name] for name in call.answer}, call.fault.rows if call.fault else ()

    def lines(name: str, value: np.ndarray) -> Iterator[str]:
        if name == "pairs" or value.ndim < 2:
            long = value.ndim > 0 and len(value) > _MOST_LISTED
            yield f"{name} = {spelled(value[:_MOST_LISTED] if long else value, 5)}{' …' * long}"
            return
        by_body = len(value) == len(call.names) and name in _BY_BODY
        shown = sorted({*rows} if by_body and rows and len(value) > _MOST_ROWS else range(min(len(value), _MOST_ROWS)))
        yield from (f"{name}[{i}] = {spelled(value[i], 5)}{f'  {call.names[i]}' if by_body else ''}" for i in shown)
        yield from [f"… {len(value)} rows in all"] * (len(shown) < len(value))

    return [
        Chart(title=title, note="\n".join(line for each in values.items() for line in lines(*each))[:5000])
        for title, values in (("Yours", call.answer), ("The engine's", wanted), ("Given", call.given))
    ]


def charts_of(cursor: Cursor, entry: Entry, view: View) -> list[Chart]:
    if entry.call and not cursor.whole_stage:
        return _answers(entry.call)
    if entry.stage == "sweep" and entry.kind is not ev.Unswept:
        return _intervals(entry, view) + _tests(entry)
    if entry.kind in (ev.AxisTested, ev.AxisChosen, ev.Advanced) and not cursor.whole_stage:
        return _axes(entry)
    if entry.stage != "solve":
        return []
    moves = hasattr(entry.data, "motion") and not cursor.whole_stage
    in_passes = entry.kind not in (ev.Sprung, ev.ImpactTrimmed)
    return ([_velocities(entry, view)] if moves else []) + (_residuals(entry) if in_passes else [])


def _draw_bars(chart: Chart) -> None:
    corner, height, draw = imgui.get_cursor_screen_pos(), imgui.get_text_line_height(), imgui.get_window_draw_list()
    left, width = corner.x + 7 * height, imgui.get_content_region_avail().x - 7 * height
    for line, row in enumerate(chart.rows):
        top, (start, end) = corner.y + line * height, row.span or (0, 0)
        draw.push_clip_rect((corner.x, top), (left - 4, top + height), True)
        draw.add_text((corner.x, top), imgui.get_color_u32(imgui.Col_.text), row.text)
        draw.pop_clip_rect()
        ends = (left + width * start, top + 3), (left + width * end + 1, top + height - 2)
        draw.add_rect_filled(*ends, packed(_TONES[row.tone]), 2) if row.tone else draw.add_rect(
            *ends, packed(palette.GREY), 2
        )
    if chart.line is not None:
        x = left + width * chart.line
        draw.add_line((x, corner.y), (x, corner.y + len(chart.rows) * height), packed(palette.PURPLE), 3)
    imgui.dummy((width, len(chart.rows) * height))


def _draw_table(chart: Chart) -> int | None:
    chosen = None
    imgui.push_style_var(imgui.StyleVar_.item_spacing, (imgui.get_style().item_spacing.x, 1))
    imgui.begin_child("table", (0, min(len(chart.rows), _AXIS_ROWS) * imgui.get_text_line_height_with_spacing() + 2))
    for i in widgets.visible(range(len(chart.rows))):
        row = chart.rows[i]
        if widgets.row(row.text, row.current, i, 0.52):
            chosen = row.event
        imgui.same_line(0.54 * imgui.get_window_width())
        widgets.coloured(row.remark, _TONES.get(row.tone, palette.WHITE))
    imgui.end_child()
    imgui.pop_style_var()
    return chosen


def _draw_residuals(chart: Chart) -> None:
    residuals, flags = np.array(chart.residuals), implot.Flags_.canvas_only | implot.Flags_.no_inputs
    passes, now = np.arange(1.0, len(residuals) + 1), slice(chart.now, chart.now + 1)
    if implot.begin_plot("##residual", (-1, 8 * imgui.get_font_size()), flags):
        implot.setup_axis_scale(implot.ImAxis_.y1, implot.Scale_.log10)
        implot.setup_axes_limits(
            0.5, max(len(passes), 4) + 0.5, residuals.min() / 10, residuals.max() * 10, implot.Cond_.always
        )
        implot.plot_line("all", passes, residuals, implot.Spec(line_color=(*palette.SKY_BLUE, 1), line_weight=2))
        marker = implot.Spec(marker=implot.Marker_.circle, marker_size=5, marker_fill_color=(*palette.YELLOW, 1))
        implot.plot_scatter("now", passes[now], residuals[now], marker)
        implot.end_plot()


def draw_chart(chart: Chart) -> int | None:
    """Returns the event that was clicked."""
    imgui.separator()
    widgets.coloured(chart.title, palette.SKY_BLUE)
    chosen = _draw_table(chart) if chart.rows and chart.rows[0].span is None else None
    if chart.rows and chart.rows[0].span:
        _draw_bars(chart)
    if chart.residuals:
        _draw_residuals(chart)
    if chart.note:
        widgets.wrapped(chart.note)
    return chosen
