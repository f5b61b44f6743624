"""The debugger's three panels: navigation on the left, the sentence on top, and the working on the right."""

from imgui_bundle import imgui

from app.features.debugger import charts
from app.features.debugger.director import Director, axis_of
from app.features.debugger.outline import Outline
from app.features.debugger.source import source_panel
from app.model.cursor import STAGES, TITLES, Cursor
from app.model.debug_session import DebugSession
from app.render import palette
from app.ui import widgets
from app.ui.keyboard import spelled
from app.ui.theme import Fonts
from physics.api.view import View
from physics.explain.entry import Entry

_UNITS = (
    ("event", "Event", "Left", "Right"),
    ("pair", "Pair", "Up", "Down"),
    ("pass", "Pass", "<[>", "<]>"),
    ("stage", "Stage", "Shift+S", "S"),
)


def navigation(
    debug: DebugSession, cursor: Cursor, selected: str | None, director: Director, outline: Outline, fonts: Fonts
) -> None:
    with fonts.heading():
        imgui.text(f"Inside step {cursor.recording.step}")
    widgets.note(f"Event {min(cursor.index + 1, len(cursor.recording)):,} of {len(cursor.recording):,}")
    for i, (unit, title, back, forward) in enumerate(_UNITS):
        if i % 2:
            imgui.same_line(0.52 * imgui.get_window_width())
        if widgets.button(f"{widgets.LEFT}##{unit}", spelled(f"Previous {unit} ({back})")):
            debug.move(unit, -1)
        imgui.same_line(0, 2)
        if widgets.button(f"{title} {widgets.RIGHT}", spelled(f"Next {unit} ({forward})"), width=4.9):
            debug.move(unit, 1)
    cursor.auto_play = widgets.checkbox("Auto-play", cursor.auto_play, "Move on at reading pace (Space)")
    imgui.same_line(0.52 * imgui.get_window_width())
    director.follow = widgets.checkbox("Follow", director.follow, "Keep the camera on the event's bodies")
    if widgets.checkbox("One body", bool(cursor.focus), "Only the selected body's events (O)") != bool(cursor.focus):
        debug.toggle_focus(selected)
    entry = cursor.entry
    if entry and entry.a and entry.b:
        imgui.same_line(0.52 * imgui.get_window_width())
        paired = len(cursor.focus) == 2
        if widgets.checkbox("One pair", paired, "Only the events of this event's two bodies") != paired:
            debug.enter(() if paired else (entry.a, entry.b))
    if cursor.focus:
        widgets.note(f"Only {' and '.join(cursor.focus)}")
    if cursor.recording.lost:
        widgets.wrapped(
            f"Cut short: {cursor.recording.lost:,} more events didn't fit. Select a body and tick One body.",
            palette.YELLOW,
        )
    imgui.separator()
    outline.draw(cursor)


def caption(cursor: Cursor, fonts: Fonts) -> None:
    event = cursor.event
    for stage in (*STAGES[:9], *dict.fromkeys(stop.stage for stop in cursor.stops[-2:] if stop.stage in STAGES[9:])):
        current = event is not None and event.stage == stage
        widgets.coloured(TITLES[stage], palette.YELLOW if current else palette.paler(palette.GREY, 0.2))
        if current:
            low, high = imgui.get_item_rect_min(), imgui.get_item_rect_max()
            imgui.get_window_draw_list().add_line((low.x, high.y), high, widgets.packed(palette.YELLOW), 2)
        imgui.same_line(0, 0.6 * imgui.get_font_size())
    imgui.new_line()
    with fonts.large():
        widgets.wrapped(cursor.sentence)


def working(view: View, cursor: Cursor, director: Director, fonts: Fonts) -> None:
    entry = cursor.entry
    if cursor.note:
        widgets.wrapped(cursor.note, palette.YELLOW)
    if entry is None or cursor.event is None:
        return
    if cursor.whole_stage:
        with fonts.heading():
            imgui.text(f"{TITLES[entry.stage]}, substep {entry.substep}")
        widgets.wrapped(
            "This is the result of the whole stage. Press S for the next one, or Right to go through"
            f" its {len(cursor.stop.indices):,} events."
        )
        charts.chart(cursor, Entry(cursor.recording, cursor.stop.indices[-1]), view)
        return
    with fonts.large(1.1):
        widgets.wrapped(cursor.event.formula, palette.paler(palette.YELLOW, 0.5))
    if axis_of(entry) is not None and widgets.button("Look across the axis", "X"):
        director.look_across(entry)
    charts.chart(cursor, entry, view)
    source_panel(entry.site, fonts)
