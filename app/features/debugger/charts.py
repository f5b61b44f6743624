"""The figure beside an event: the sweep's intervals, the table of axes, or the solver's velocities and residuals."""

import numpy as np
from imgui_bundle import imgui, implot

from app.features.debugger.pictures.collision import SweepState
from app.model.cursor import Cursor
from app.render import palette
from app.ui import widgets
from app.ui.widgets import packed
from physics.api.view import View
from physics.core import events as ev
from physics.explain.entry import Entry
from physics.explain.wording.narrow import axis_name
from physics.explain.wording.phrases import distance, vector

_BARS = 14
_AXIS_ROWS = 15


def _intervals(entry: Entry, view: View) -> None:
    state = SweepState.at(entry)
    if state is None or not len(state.bodies):
        return
    imgui.separator_text(f"Sorted along {'xyz'[state.axis]}; green is the active list")
    first = max(min(state.reached - _BARS * 2 // 3, len(state.bodies) - _BARS), 0)
    shown = np.arange(first, min(first + _BARS, len(state.bodies)))
    spans = state.boxes[:, :, state.axis]
    moving = shown[view.bodies["fixed"][state.bodies[shown]] == 0]
    low, high = (pick(spans[moving if len(moving) else shown]) for pick in (np.min, np.max))
    corner, row, draw = imgui.get_cursor_screen_pos(), imgui.get_text_line_height(), imgui.get_window_draw_list()
    left, width = corner.x + 5.5 * row, imgui.get_content_region_avail().x - 5.5 * row

    def across(position: float) -> float:
        return left + width * float(np.clip(0.05 + 0.9 * (position - low) / max(high - low, 1e-9), 0, 1))

    for line, i in enumerate(shown):
        body, top = state.bodies[i], corner.y + line * row
        colour = palette.GREEN if state.active[i] else palette.GREY
        colour = dict(zip(entry.bodies, (palette.SKY_BLUE, palette.SIDE_B))).get(body, colour)
        draw.push_clip_rect((corner.x, top), (left - 4, top + row), True)
        draw.add_text((corner.x, top), imgui.get_color_u32(imgui.Col_.text), view.members[body].spec.name)
        draw.pop_clip_rect()
        draw.add_rect_filled(
            (across(spans[i, 0]), top + 3), (across(spans[i, 1]) + 1, top + row - 2), packed(colour), 2
        )
    if state.line is not None:
        x = across(state.line)
        draw.add_line((x, corner.y), (x, corner.y + len(shown) * row), packed(palette.PURPLE), 3)
    imgui.dummy((width, len(shown) * row))
    names = [view.members[body].spec.name for body in state.bodies[state.active][:12]]
    widgets.note(f"Active ({state.active.sum()}): {', '.join(names)}{', …' * bool(state.active.sum() > 12)}")


def _axes(entry: Entry, cursor: Cursor) -> None:
    """Every axis of this test. Those still to come are blank, so that the class can guess."""
    recording, codes = cursor.recording, cursor.recording.headers.code
    tested, chosen = (ev.KINDS.index(kind) for kind in (ev.AxisTested, ev.AxisChosen))
    first = end = entry.index - isinstance(entry.data, ev.Advanced)
    while first > 0 and codes[first - 1] == tested:
        first -= 1
    while end < len(recording) and codes[end] == tested:
        end += 1
    winner = recording.data_at(end) if end < len(recording) and codes[end] == chosen and entry.index >= end else None
    imgui.separator_text(f"Axes: {end - first}")
    rows = min(end - first, _AXIS_ROWS)
    imgui.push_style_var(imgui.StyleVar_.item_spacing, (imgui.get_style().item_spacing.x, 1))
    imgui.begin_child("axes", (0, rows * imgui.get_text_line_height_with_spacing() + 2))
    for index in widgets.visible(range(first, end)):
        axis = Entry(recording, index)
        won = winner is not None and axis.data[4:7] == winner[4:7] and axis.data.axis == winner.axis
        if widgets.row(axis_name(axis), index == entry.index or won, index, 0.52):
            cursor.go(index)
        if index <= entry.index:
            overlap = axis.data.overlap
            text = f"gap {distance(-overlap)}" if overlap < 0 else distance(overlap)
            imgui.same_line(0.54 * imgui.get_window_width())
            widgets.coloured(
                text + "  wins" * won,
                palette.YELLOW if won else palette.paler(palette.GREEN, 0.4 if overlap < 0 else 1),
            )
    imgui.end_child()
    imgui.pop_style_var()


def _velocities(entry: Entry, view: View) -> None:
    data = entry.data
    imgui.separator_text("Velocity in m/s, and spin in rad/s")
    for name, body, (before, after) in ((entry.a, data.a, data.motion[::2]), (entry.b, data.b, data.motion[1::2])):
        if not view.bodies["fixed"][body]:
            widgets.coloured(name or "", palette.SKY_BLUE if body == data.a else palette.ORANGE)
            for symbol, old, new in zip("vω", before, after):
                widgets.wrapped(f"{symbol} {vector(old)} → {vector(new)}")


def _residuals(entry: Entry) -> None:
    """Of the passes of this event's island, in this solve."""
    recording = entry.recording
    ends = recording.find(ev.PassEnded)
    at = int(np.searchsorted(ends, entry.index))
    if at == len(ends):
        return
    solve = np.cumsum(recording.headers.iteration[ends] == 1)
    mine = ends[solve == solve[at]]
    residuals = np.maximum(recording.values(mine, ev.PassEnded, "residual")[:, 0], 1e-12)
    passes, now = np.arange(1.0, len(mine) + 1), int(np.searchsorted(mine, entry.index))
    imgui.separator_text("Residual in m/s, by pass")
    if implot.begin_plot(
        "##residual", (-1, 8 * imgui.get_font_size()), implot.Flags_.canvas_only | implot.Flags_.no_inputs
    ):
        implot.setup_axis_scale(implot.ImAxis_.y1, implot.Scale_.log10)
        implot.setup_axes_limits(
            0.5, max(len(mine), 4) + 0.5, residuals.min() / 10, residuals.max() * 10, implot.Cond_.always
        )
        implot.plot_line("all", passes, residuals, implot.Spec(line_color=(*palette.SKY_BLUE, 1), line_weight=2))
        marker = implot.Spec(marker=implot.Marker_.circle, marker_size=5, marker_fill_color=(*palette.YELLOW, 1))
        implot.plot_scatter("now", passes[now : now + 1], residuals[now : now + 1], marker)
        implot.end_plot()


def chart(cursor: Cursor, entry: Entry, view: View) -> None:
    if entry.stage == "sweep":
        _intervals(entry, view)
    elif entry.stage == "sat" and not cursor.whole_stage:
        _axes(entry, cursor)
    elif entry.stage == "solve":
        if hasattr(entry.data, "motion") and not cursor.whole_stage:
            _velocities(entry, view)
        _residuals(entry)
