"""The debugger's panels: navigation on the left, the sentence on top, the working on the right, the source below."""

from collections.abc import Callable

from imgui_bundle import imgui

from app.features.debugger.charts import draw_chart
from app.features.debugger.director import Director, axis_of
from app.features.debugger.outline import Outline
from app.features.debugger.source import SourcePanel
from app.features.debugger.working import WorkingPanel
from app.model.cursor import Cursor
from app.model.debug_session import DebugSession
from app.model.desk import Desk, Row
from app.render import palette
from app.ui import widgets
from app.ui.keyboard import spelled
from app.ui.theme import Fonts

_UNITS = (
    ("story", "Story", "J", "K"),
    ("event", "Event", "Left", "Right"),
    ("pair", "Pair", "Up", "Down"),
    ("pass", "Pass", "<[>", "<]>"),
    ("stage", "Stage", "Shift+S", "S"),
)


def _moves(debug: DebugSession, cursor: Cursor) -> None:
    for i, (unit, title, back, forward) in enumerate(_UNITS):
        widgets.second_column(i)
        if widgets.button(f"{widgets.LEFT}##{unit}", spelled(f"Back, by {unit} ({back})")):
            debug.move(unit, -1)
        imgui.same_line(0, 2)
        if widgets.button(
            f"{title} {widgets.RIGHT}", spelled(f"On, by {unit} ({forward})"), on=unit == "story", width=4.9
        ):
            debug.move(unit, 1)
    widgets.second_column(1)
    imgui.set_next_item_width(-1)
    flags = imgui.InputTextFlags_.chars_decimal | imgui.InputTextFlags_.enter_returns_true
    entered, text = imgui.input_text_with_hint("##Go to", "Go to event", "", flags)
    widgets.hint("Type its number. A click on a contact point in the scene goes there too")
    if entered and text.isdecimal() and debug.cursor is cursor:
        cursor.go(min(max(int(text[:9]), 1), len(cursor.recording)) - 1 if cursor.recording else 0)


def _focus(debug: DebugSession, cursor: Cursor, selected: str | None, director: Director) -> None:
    cursor.auto_play = widgets.checkbox("Auto-play", cursor.auto_play, "Move on at reading pace (Space)")
    widgets.second_column(1)
    director.follow = widgets.checkbox("Follow", director.follow, "Keep the camera on the event's bodies")
    if widgets.checkbox("One body", bool(cursor.focus), "Only the selected body's events (O)") != bool(cursor.focus):
        debug.toggle_focus(selected)
    if (entry := cursor.entry) and entry.a and entry.b:
        widgets.second_column(1)
        paired = len(cursor.focus) == 2
        if widgets.checkbox("One pair", paired, "Only the events of this event's two bodies") != paired:
            debug.enter(() if paired else (entry.a, entry.b))
    if cursor.focus:
        widgets.note(f"Only {' and '.join(cursor.focus)}")
    if lost := cursor.recording.lost:
        widgets.wrapped(f"Cut short: {lost:,} more events didn't fit. Select a body and tick One body.", palette.YELLOW)


def _heading(desk: Desk, fonts: Fonts) -> None:
    with fonts.heading():
        imgui.text(f"Inside step {desk.step}")
    widgets.note(desk.place)


def caption(desk: Desk, fonts: Fonts) -> None:
    em, room = imgui.get_font_size(), imgui.get_content_region_avail()
    fit = room.x / (imgui.calc_text_size("".join(desk.stages)).x + 0.6 * em * len(desk.stages) + 1)
    with fonts.large(min(fit, 1.0)):
        for stage in desk.stages:
            widgets.coloured(stage, palette.YELLOW if stage == desk.stage else palette.paler(palette.GREY, 0.2))
            if stage == desk.stage:
                low, high = imgui.get_item_rect_min(), imgui.get_item_rect_max()
                imgui.get_window_draw_list().add_line((low.x, high.y), high, widgets.packed(palette.YELLOW), 2)
            imgui.same_line(0, 0.5 * imgui.get_font_size())
        imgui.new_line()
    widgets.fitted(desk.sentence, fonts, 1.3)


class Panels:
    def __init__(self, director: Director, fonts: Fonts) -> None:
        self._director, self._fonts = director, fonts
        self.source, self.sums = SourcePanel(), WorkingPanel()
        self._shown: object = None

    def _list(self, size: int, current: int, row_at: Callable[[int], Row], shown: object) -> int | None:
        """Returns the event that was clicked. The present row is scrolled into view when what is `shown` changes."""
        chosen = None
        imgui.begin_child("outline", child_flags=imgui.ChildFlags_.nav_flattened)
        if self._shown is not shown:
            self._shown, top = shown, current * imgui.get_text_line_height_with_spacing()
            if not 0.1 < (top - imgui.get_scroll_y()) / max(imgui.get_window_height(), 1) < 0.8:
                imgui.set_scroll_y(top - 0.4 * imgui.get_window_height())
        for i in widgets.visible(range(size)):
            if widgets.row((row := row_at(i)).text, row.current, i):
                chosen = row.event
        imgui.end_child()
        return chosen

    def navigation(
        self, debug: DebugSession, cursor: Cursor, desk: Desk, outline: Outline, selected: str | None
    ) -> None:
        _heading(desk, self._fonts)
        _moves(debug, cursor)
        _focus(debug, cursor, selected, self._director)
        touring = cursor.touring
        for i, (title, tip) in enumerate(
            (("The story", "The events that matter"), ("All events", "By stage and pass"))
        ):
            widgets.second_column(i)
            if widgets.button(title, tip, on=cursor.touring != i, width=6.8):
                touring = not i
        if (chosen := self._list(outline.size, outline.current, outline.row, desk)) is not None:
            cursor.go(chosen)
        cursor.touring = touring

    def following(self, desk: Desk) -> None:
        """A guest's navigation: it shows where the host is."""
        _heading(desk, self._fonts)
        current = next((i for i, row in enumerate(desk.outline) if row.current), 0)
        self._list(len(desk.outline), current, desk.outline.__getitem__, desk)

    def working(self, desk: Desk, cursor: Cursor | None) -> None:
        """A guest has no cursor."""
        if desk.note:
            widgets.wrapped(desk.note, palette.YELLOW)
        if desk.heading:
            with self._fonts.heading():
                widgets.wrapped(desk.heading)
        if (
            cursor
            and not cursor.whole_stage
            and axis_of(cursor.entry) is not None
            and widgets.button("Look across the axis", "X")
        ):
            self._director.look_across(cursor.entry)
        if desk.formula:
            with self._fonts.large(1.0 if desk.heading else 1.1):
                widgets.wrapped(desk.formula, None if desk.heading else palette.paler(palette.YELLOW, 0.5))
        self.sums.draw(desk)
        for chart in desk.charts:
            if (chosen := draw_chart(chart)) is not None and cursor:
                cursor.go(chosen)
