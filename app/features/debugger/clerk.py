"""Making the desk: what the panels show for the cursor's place. It is kept until the cursor moves."""

from app.features.debugger.charts import charts_of
from app.features.debugger.outline import Outline
from app.features.debugger.source import file_of, listing
from app.features.debugger.working import laid_out
from app.model.cursor import STAGES, Cursor
from app.model.desk import Desk
from physics.api.view import View
from physics.explain.entry import Entry
from physics.explain.working import working_of

_NEARBY = 14  # rows of the outline on either side of the present one
_USUAL_STAGES = STAGES.index("player")


def _desk(view: View, cursor: Cursor, outline: Outline) -> Desk:
    entry, count = cursor.entry, len(cursor.recording)
    rare = dict.fromkeys(stop.stage for stop in cursor.stops[-2:] if stop.stage in STAGES[_USUAL_STAGES:])
    keys: dict[str, object] = {
        "step": cursor.recording.step,
        "place": f"Event {min(cursor.index + 1, count):,} of {count:,}",
        "stages": [cursor.title_of(stage) for stage in (*STAGES[:_USUAL_STAGES], *rare)],
        "sentence": cursor.sentence[:5000],
        "note": cursor.note,
        "outline": [
            outline.row(i)
            for i in range(max(outline.current - _NEARBY, 0), min(outline.current + _NEARBY, outline.size))
        ],
    }
    if entry and cursor.whole_stage:
        keys["heading"] = f"{cursor.title_of(entry.stage)}, substep {entry.substep}"
        keys["formula"] = (
            "This is the result of the whole stage. Press S for the next one, or Right to go through its"
            f" {len(cursor.stop.indices):,} events."
        )
        keys["charts"] = charts_of(cursor, Entry(cursor.recording, cursor.stop.indices[-1]), view)
    elif entry and cursor.event:
        if working := working_of(entry):
            keys["nodes"], keys["sections"] = laid_out(working)
        elif not entry.call:
            keys["formula"] = cursor.event.formula[:5000]
        keys |= {
            "charts": charts_of(cursor, entry, view),
            "file": file_of(entry.site, entry.call is not None),
            "code": list(listing(entry.site)),
        }
    return Desk.model_validate(keys | {"stage": cursor.title_of(entry.stage) if entry else ""})


class Clerk:
    def __init__(self) -> None:
        self._kept: tuple[object, Desk, Outline] | None = None

    def papers(self, view: View, cursor: Cursor) -> tuple[Desk, Outline]:
        key = (cursor, cursor.entry, cursor.whole_stage, cursor.touring, cursor.note)
        if self._kept is None or self._kept[0] != key:
            self._kept = key, _desk(view, cursor, outline := Outline(cursor)), outline
        return self._kept[1:]
