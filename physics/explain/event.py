"""One event of a trace, as the Python API gives it: its sentence and formula, and the kernel that recorded it."""

import math
from functools import cached_property
from typing import Any

from physics.core import events
from physics.core.vectors import ZERO, Vec3
from physics.explain.entry import Entry
from physics.explain.wording import describe

_PUBLIC = "axis overlap point normal depth impulse torque residual matched triangle position".split()


class Event:
    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self.stage, self.kind, self.substep = entry.stage, entry.kind.__name__, entry.substep
        self.a, self.b = entry.a, entry.b

    def __repr__(self) -> str:
        return f"<{self.stage}: {self.text}>"

    @cached_property
    def _words(self) -> tuple[str, str]:
        return describe(self._entry)

    @property
    def text(self) -> str:
        """One plain sentence."""
        return self._words[0]

    @property
    def formula(self) -> str:
        """The rule that was applied, with this event's numbers."""
        return self._words[1]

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
        for key in _PUBLIC:
            if key in data._fields:
                value = getattr(data, key)
                finite = not isinstance(value, float) or math.isfinite(value)
                result[key] = list(value + ZERO) if isinstance(value, Vec3) else value if finite else None
        return result
