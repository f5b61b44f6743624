"""The debugger's three panels: navigation on the left, the sentence on top, and the working on the right."""

import os
import textwrap

from imgui_bundle import imgui

from app.features.debugger import charts
from app.features.debugger.director import Director, axis_of
from app.features.debugger.outline import Outline
from app.model.cursor import STAGES, TITLES, Cursor
from app.model.lab import Lab
from app.render import palette
from app.ui import widgets
from app.ui.keyboard import spelled
from app.ui.theme import Fonts
from physics.explain.entry import Entry

_UNITS = (
    ("event", "Event", "Left", "Right"),
    ("pair", "Pair", "Up", "Down"),
    ("pass", "Pass", "<[>", "<]>"),
    ("stage", "Stage", "Shift+S", "S"),
)


def navigation(lab: Lab, cursor: Cursor, director: Director, outline: Outline, fonts: Fonts) -> None:
    with fonts.heading():
        imgui.text(f"Inside step {cursor.recording.step}")
    widgets.note(f"Event {min(cursor.index + 1, len(cursor.recording)):,} of {len(cursor.recording):,}")
    for i, (unit, title, back, forward) in enumerate(_UNITS):
        if i % 2:
            imgui.same_line(0.52 * imgui.get_window_width())
        if widgets.button(f"{widgets.LEFT}##{unit}", spelled(f"Previous {unit} ({back})")):
            lab.debug.move(unit, -1)
        imgui.same_line(0, 2)
        if widgets.button(f"{title} {widgets.RIGHT}", spelled(f"Next {unit} ({forward})"), width=4.9):
            lab.debug.move(unit, 1)
    cursor.auto_play = widgets.checkbox("Auto-play", cursor.auto_play, "Move on at reading pace (Space)")
    imgui.same_line(0.52 * imgui.get_window_width())
    director.follow = widgets.checkbox("Follow", director.follow, "Keep the camera on the event's bodies")
    if widgets.checkbox("One body", bool(cursor.focus), "Only the selected body's events (O)") != bool(cursor.focus):
        lab.debug.toggle_focus(lab.selection.name)
    entry = cursor.entry
    if entry and entry.a and entry.b:
        imgui.same_line(0.52 * imgui.get_window_width())
        paired = len(cursor.focus) == 2
        if widgets.checkbox("One pair", paired, "Only the events of this event's two bodies") != paired:
            lab.debug.enter(() if paired else (entry.a, entry.b))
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


def _source(entry: Entry, fonts: Fonts) -> None:
    code, ran = entry.site
    imgui.separator_text(f"physics/{code.co_filename.replace(os.sep, '/').rpartition('/physics/')[2]}, line {ran}")
    imgui.begin_child(code.co_name, (0, max(imgui.get_content_region_avail().y, 8 * imgui.get_font_size())))
    with fonts.code():
        imgui.push_style_var(imgui.StyleVar_.item_spacing, (0, 1))
        in_prose = False
        for number, line in enumerate(textwrap.dedent(entry.site.source).splitlines(), code.co_firstlineno):
            if (text := line.strip()).startswith("@"):
                continue
            prose, in_prose = in_prose or text.startswith(('"""', "#")), in_prose != (text.count('"""') == 1)
            colour = (
                palette.paler(palette.GREEN, 0.45) if prose else palette.SKY_BLUE if text.startswith("def ") else None
            )
            imgui.set_cursor_pos_x(imgui.calc_text_size(" ").x * (len(line) - len(line.lstrip())) / 2)
            widgets.wrapped(text, palette.YELLOW if number == ran else colour)
        imgui.pop_style_var()
    imgui.end_child()


def working(lab: Lab, cursor: Cursor, director: Director, fonts: Fonts) -> None:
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
        charts.chart(cursor, Entry(cursor.recording, cursor.stop.indices[-1]), lab.run.view)
        return
    with fonts.large(1.1):
        widgets.wrapped(cursor.event.formula, palette.paler(palette.YELLOW, 0.5))
    if axis_of(entry) is not None and widgets.button("Look across the axis", "X"):
        director.look_across(entry)
    charts.chart(cursor, entry, lab.run.view)
    _source(entry, fonts)
