"""Tracing one step, and the trace that the Python API gives."""

from collections.abc import Callable, Sequence
from typing import overload

from physics.explain.entry import Entry
from physics.explain.event import Event
from physics.explain.recording import Before, Recording
from physics.explain.tables import html_table
from physics.runtime.state import State

MOST_EVENTS = 200_000
_SHOWN = 40  # events in a notebook's table
_LARGEST_TRACE = 5_000_000  # events


class Trace(Sequence[Event]):
    """The events of one step, in order. `lost` counts those that didn't fit; the step itself was whole."""

    def __init__(self, recording: Recording) -> None:
        self._recording, self.step, self.lost = recording, recording.step, recording.lost

    def __len__(self) -> int:
        return len(self._recording)

    def _repr_html_(self) -> str:
        rows = [
            (i, event.substep or "", event.stage, event.text, event.formula) for i, event in enumerate(self[:_SHOWN])
        ]
        rest = f", of which the first {_SHOWN} are here" * (len(self) > _SHOWN)
        caption = f"Step {self.step} has {len(self):,} events{rest}"
        return html_table(caption, rows, ("", "Substep", "Stage", "What happened", "Formula"))

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> list[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | list[Event]:
        chosen = range(len(self))[index]
        return [self[i] for i in chosen] if isinstance(chosen, range) else Event(Entry(self._recording, chosen))


def recording_of(trace: Trace) -> Recording:
    """For the debugger and the breakpoints. It is no method, since all of a Trace's are public API."""
    return trace._recording


def record_step(state: State, step: Callable[[], None], body: str | None, other: str | None, most: int) -> Trace:
    if not 1 <= most <= _LARGEST_TRACE:
        raise ValueError(f"a trace needs room for at least one event and at most {_LARGEST_TRACE:,}, not {most}")
    storage, w = state.storage, state.storage.w
    before = Before(state.roster.poses()[1], storage.used("bodies")["space"].copy(), tuple(state.linkage.links))
    focus = [state.roster.number_of(name) for name in (body, other) if name is not None]
    storage.resize("trace.events", most + 1, keep=False)  # kernels write an event before deciding whether to keep it
    w.trace.focus_a, w.trace.focus_b = (*focus, -1, -1)[:2]
    w.trace.capacity, w.trace.count, w.trace.lost = most, 0, 0
    w.trace.on = w.flags.repack = True
    try:
        step()
    finally:
        w.trace.on, w.flags.repack = False, True
    return Trace(Recording(state, storage["trace.events"][: w.trace.count], int(w.trace.lost), before))
