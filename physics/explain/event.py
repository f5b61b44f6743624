"""One event of a trace, as the Python API gives it: its sentence and formula, and the kernel that recorded it."""

import math
from functools import cached_property
from typing import Any

from physics.core import events
from physics.core.vectors import ZERO, Vec3
from physics.explain.entry import Entry
from physics.explain.tables import html_table
from physics.explain.wording import describe
from physics.explain.wording.phrases import Words
from physics.explain.working import working_of
from physics.explain.working.sheet import Working

_PUBLIC_STAGES = {"islands": "contact"}  # programs know the stages of the first release
_PUBLIC = "axis overlap point normal depth impulse torque residual matched triangle position".split()


class Event:
    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self.stage = _PUBLIC_STAGES.get(entry.stage, entry.stage)
        self.kind, self.substep = entry.kind.__name__, entry.substep
        self.a, self.b = entry.a, entry.b

    def __repr__(self) -> str:
        return f"<{self.stage}: {self.text}>"

    def _repr_html_(self) -> str:
        if working := self.working:
            return html_table(
                self.text,
                [(each["symbol"], each["expression"], f"{each['value']:.6g}", each["unit"]) for each in working],
                ("", "Working", "Value", "Unit"),
            )
        told = self.as_dict()
        return html_table(self.text, [(key, told[key]) for key in told if key != "text"])

    @cached_property
    def _words(self) -> Words:
        return describe(self._entry)

    @cached_property
    def _working(self) -> Working | None:
        return working_of(self._entry)

    @property
    def text(self) -> str:
        """One plain sentence."""
        return self._words if isinstance(self._words, str) else self._words[0]

    @property
    def formula(self) -> str:
        """The rule that was applied, with this event's numbers."""
        if isinstance(self._words, str):
            return self._working.formula if self._working else ""
        return self._words[1]

    @property
    def working(self) -> list[dict[str, Any]]:
        """Where its numbers come from, a line for each, from what is given to the result."""
        return [line._asdict() for line in self._working.lines] if self._working else []

    @property
    def source(self) -> str:
        """The code that did it."""
        return self._entry.site.source

    def as_dict(self) -> dict[str, Any]:
        """What `explain --json` prints."""
        entry, data, site = self._entry, self._entry.data, self._entry.site
        result: dict[str, Any] = {"stage": self.stage, "kind": self.kind, "text": self.text, "formula": self.formula}
        result |= {"substep": self.substep, "function": site.code.co_name, "line": site.line}
        result |= {side: name for side, name in (("a", self.a), ("b", self.b)) if name is not None}
        if self.stage in ("solve", "correct") and entry.iteration:
            result["iteration"] = entry.iteration
        if isinstance(data, events.BoxesCompared):
            result["candidate"] = data.shared >= 0 and data.allowed
        if isinstance(data, events.SimplexGrown | events.PolytopeGrown):
            result["simplex"] = [list(point + ZERO) for point in data.corners[1:][: data.corners.size]]
        if entry.call:
            result |= entry.call.as_dict()
        for key in _PUBLIC:
            if key in data._fields:
                value = getattr(data, key)
                finite = not isinstance(value, float) or math.isfinite(value)
                result[key] = list(value + ZERO) if isinstance(value, Vec3) else value if finite else None
        return result | {"working": self.working} if self._working else result
