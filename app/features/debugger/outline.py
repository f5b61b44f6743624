"""The lists that lead through a step: its story, and its outline of substeps, stages, pairs or passes, and events."""

import re
from typing import NamedTuple

import numpy as np

from app.model.cursor import STAGES, Cursor
from app.model.desk import Row
from app.ui import widgets
from physics.core import events as ev
from physics.explain.entry import Entry
from physics.explain.wording.narrow import axis_name
from physics.explain.wording.phrases import number

_NARROW = ("promote", "sat", "contact")
_STORY = {
    ev.SweepStarted: "Sort the boxes",
    ev.SearchStarted: "Gather the boxes",
    ev.Unswept: "A jump goes unseen",
    ev.Branched: "Build the tree",
    ev.BoxesCompared: "Compare two boxes",
    ev.SweepEnded: "The pairs that are left",
    ev.Promoted: "Take the true shapes",
    ev.SimplexGrown: "GJK's last simplex",
    ev.PolytopeGrown: "EPA finds the depth",
    ev.Advanced: "Advance to the touch",
    ev.AxisChosen: "Choose the axis",
    ev.FacesPicked: "Pick two faces",
    ev.Clipped: "Clip one to the other",
    ev.Touched: "A contact point",
    ev.IslandsFormed: "Form the islands",
    ev.Sampled: "Find the acceleration",
    ev.Kicked: "A force acts",
    ev.Impact: "They bounce",
    ev.NormalSolved: "The normal impulse",
    ev.FrictionSolved: "Friction",
    ev.JointSolved: "A joint's impulse",
    ev.Sprung: "A spring's impulse",
    ev.PassEnded: "The last pass",
    ev.Pushed: "Ease the overlap",
    ev.Moved: "Move",
}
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


def _section_title(cursor: Cursor, entry: Entry) -> str:
    if entry.stage in _NARROW:
        return f"Promote, {cursor.title_of('sat')}, contact"
    if entry.kind is ev.Impact:
        return "Solve: impacts"
    return cursor.title_of(entry.stage) + ", second half" * (entry.half and entry.stage in ("forces", "solve"))


def _group_title(entry: Entry) -> str:
    if entry.stage in _NARROW:
        return f"{entry.a} + {entry.b}"
    if entry.kind is ev.Impact:
        return f"Impact: {entry.a} + {entry.b}"
    if entry.iteration == 0:
        return "Warm start" if entry.kind is ev.WarmStarted else _event_title(entry)
    ends = entry.recording.find(ev.PassEnded)
    if entry.stage != "solve" or (at := int(np.searchsorted(ends, entry.index))) == len(ends):
        return f"Pass {entry.iteration}"
    return f"Pass {entry.iteration}: {number(entry.recording.data_at(ends[at]).residual)} m/s"


def _event_title(entry: Entry) -> str:
    if call := entry.call:
        return f"Your {call.exercise.name}{' differs' * bool(call.fault)}"
    if entry.kind is ev.AxisTested:
        return axis_name(entry)
    words = re.sub(r"(?<=.)(?=[A-Z])", " ", entry.kind.__name__).capitalize()
    return (
        words
        if entry.stage in _NARROW or entry.b is None
        else f"{_SHORT.get(words, words)}: {' + '.join(filter(None, (entry.a, entry.b)))}"
    )


class Branch(NamedTuple):
    level: int
    first: int  # event
    within: bool  # the cursor is
    folded: int = 0  # passes that it stands for


def _fold(cursor: Cursor, groups: list[Branch]) -> list[Branch]:
    """Of a long solve, only the first pass, the last, and those beside the cursor are listed one by one."""
    passes, listed = (
        [*cursor.recording.headers.iteration[[group.first for group in groups]].tolist(), 0],
        list[Branch](),
    )
    for i, group in enumerate(groups):
        middle = 1 < passes[i] < passes[i + 1] and not any(near.within for near in groups[max(i - 1, 0) : i + 2])
        if middle and listed and listed[-1].folded:
            listed[-1] = listed[-1]._replace(folded=listed[-1].folded + 1)
        else:
            listed.append(group._replace(folded=int(middle)))
    return listed


def _branches(cursor: Cursor) -> list[Branch]:
    """Only the branch that holds the cursor is open, so the list stays short however long the trace is."""
    branches: list[Branch] = []
    at, start, end = 0, 0, len(cursor.recording)
    for level, all_starts in enumerate((cursor.substeps, cursor.sections, cursor.groups, np.arange(end))):
        starts = all_starts[(all_starts >= start) & (all_starts < end)].tolist()
        if level == 2 and len(starts) == 1 and STAGES[cursor.stages[start]] not in _NARROW:
            continue
        here = int(np.searchsorted(starts, cursor.index, "right")) - 1
        found = [Branch(level, first, i == here) for i, first in enumerate(starts)]
        branches[at:at] = found = _fold(cursor, found) if level == 2 else found
        at, start, end = at + [each.within for each in found].index(True) + 1, starts[here], (*starts, end)[here + 1]
        if level == 1 and cursor.whole_stage:
            break
    return branches


def _title(cursor: Cursor, branch: Branch) -> str:
    entry, level = Entry(cursor.recording, branch.first), branch.level
    if level == 3:
        return f"{'   ' * level} {_event_title(entry)}"
    if branch.folded > 1:
        title = f"Passes {entry.iteration} to {entry.iteration + branch.folded - 1}"
    else:
        title = (
            _group_title(entry)
            if level == 2
            else _section_title(cursor, entry)
            if level
            else f"Substep {entry.substep}"
        )
    return f"{'   ' * level}{widgets.OPEN if branch.within else widgets.SHUT} {title}"


class Outline:
    """The story or the whole outline, as the cursor has it. Rows are put into words only when they are needed."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor, self._branches = cursor, [] if cursor.touring or not cursor.recording else _branches(cursor)
        self.size = len(cursor.tour) if cursor.touring else len(self._branches)
        passed = np.flatnonzero(
            cursor.tour <= cursor.index if cursor.touring else [each.within for each in self._branches]
        )
        self.current = int(passed.max(initial=0))

    def row(self, i: int) -> Row:
        cursor = self._cursor
        if not cursor.touring:
            return Row(text=_title(cursor, self._branches[i]), current=i == self.current, event=self._branches[i].first)
        entry = Entry(cursor.recording, cursor.tour[i])
        text = _STORY.get(entry.kind) or _event_title(entry)
        return Row(text=f"{i + 1}. {text}", current=entry.index == cursor.index, event=entry.index)
