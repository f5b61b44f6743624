"""The clickable outline of a step: substeps, their stages, pairs or passes, and single events."""

import re

import numpy as np
from imgui_bundle import imgui

from app.model.cursor import STAGES, TITLES, Cursor
from app.ui import widgets
from physics.core import events as ev
from physics.explain.entry import Entry
from physics.explain.wording.narrow import axis_name

_NARROW = ("promote", "sat", "contact")
_SHORT = {
    "Boxes compared": "Test",
    "Normal solved": "Normal",
    "Friction solved": "Friction",
    "Joint solved": "Joint",
    "Turning resisted": "Turning",
    "Warm started": "Warm",
    "Probed": "Probe",
    "Tried": "Try",
    "Applied": "Apply",
    "Finalized": "Finalize",
}


def _section_title(entry: Entry) -> str:
    if entry.stage in _NARROW:
        return "Promote, SAT, contact"
    if entry.kind is ev.Impact:
        return "Solve: impacts"
    return TITLES[entry.stage] + (", second half" if entry.half and entry.stage not in STAGES[8:] else "")


def _group_title(entry: Entry) -> str:
    if entry.stage in _NARROW:
        return f"{entry.a} + {entry.b}"
    if entry.kind is ev.Impact:
        return f"Impact: {entry.a} + {entry.b}"
    return "Warm start" if entry.kind is ev.WarmStarted else f"Pass {entry.iteration}"


def _event_title(entry: Entry) -> str:
    if entry.kind is ev.AxisTested:
        return axis_name(entry)
    words = re.sub(r"(?<=.)(?=[A-Z])", " ", entry.kind.__name__).capitalize()
    return (
        words
        if entry.stage in _NARROW or entry.b is None
        else f"{_SHORT.get(words, words)}: {' + '.join(filter(None, (entry.a, entry.b)))}"
    )


class Outline:
    """Only the branch that holds the cursor is open, so the list stays short however long the trace is."""

    def __init__(self) -> None:
        self._shown: object = None

    def _rows(self, cursor: Cursor) -> list[tuple[int, int, bool]]:
        """Each row's level, its first event, and whether the cursor is within it."""
        rows: list[tuple[int, int, bool]] = []
        at, start, end = 0, 0, len(cursor.recording)
        for level, all_starts in enumerate((cursor.substeps, cursor.sections, cursor.groups, np.arange(end))):
            starts = all_starts[(all_starts >= start) & (all_starts < end)].tolist()
            if level == 2 and len(starts) == 1 and STAGES[cursor.stages[start]] not in _NARROW:
                continue
            here = int(np.searchsorted(starts, cursor.index, "right")) - 1
            rows[at:at] = [(level, first, i == here) for i, first in enumerate(starts)]
            at, start, end = at + here + 1, starts[here], (*starts, end)[here + 1]
            if level == 1 and cursor.whole_stage:
                break
        return rows

    def draw(self, cursor: Cursor) -> None:
        if not cursor.recording:
            return
        rows = self._rows(cursor)
        current = max(i for i, row in enumerate(rows) if row[2])
        imgui.begin_child("outline", child_flags=imgui.ChildFlags_.nav_flattened)
        if self._shown != (self_key := (cursor.entry, cursor.whole_stage)):
            self._shown, top = self_key, current * imgui.get_text_line_height_with_spacing()
            if not 0.1 < (top - imgui.get_scroll_y()) / imgui.get_window_height() < 0.85:
                imgui.set_scroll_y(top - 0.4 * imgui.get_window_height())
        for i in widgets.visible(range(len(rows))):
            level, first, within = rows[i]
            entry = Entry(cursor.recording, first)
            title = (
                f"Substep {entry.substep}"
                if level == 0
                else (_section_title, _group_title, _event_title)[level - 1](entry)
            )
            mark = "" if level == 3 else widgets.OPEN if within else widgets.SHUT
            if widgets.row(f"{'   ' * level}{mark} {title}", i == current, i):
                cursor.go(first)
        imgui.end_child()
