"""Conditions that stop a run at the very event which meets them."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from physics.api.view import View
from physics.core import events
from physics.explain.entry import Entry
from physics.explain.recording import Recording

Condition = Literal["touches", "sleeps", "wakes", "impulse"]


@dataclass(frozen=True)
class Breakpoint:
    body: str
    condition: Condition
    other: str | None = None  # what it touches; anything by default
    impulse: float = 0.0  # N·s

    def __str__(self) -> str:
        return {
            "touches": f"{self.body} first touches {self.other or 'anything'}",
            "impulse": f"an impulse on {self.body} passes {self.impulse:g} N·s",
        }.get(self.condition, f"{self.body} {self.condition}")

    def first_in(self, recording: Recording, touching: set[frozenset[str]]) -> int | None:
        """The index of the event that meets it. `touching` holds the pairs that were in touch before the step."""
        if self.condition in ("sleeps", "wakes"):
            found = recording.find(events.FellAsleep if self.condition == "sleeps" else events.Woken)
        elif self.condition == "impulse":
            kinds = (events.WarmStarted, events.NormalSolved, events.FrictionSolved, events.JointSolved)
            found = np.concatenate([_above(recording, kind, "impulse", self.impulse) for kind in kinds])
        else:
            points = recording.find(events.Touched)
            overlapping = points[recording.values(points, events.Touched, "depth")[:, 0] >= 0]
            found = np.concatenate(
                [overlapping, recording.find(events.Impact), _above(recording, events.NormalSolved, "total", 0)]
            )
        for index in np.sort(found).tolist():
            entry = Entry(recording, index)
            pair = frozenset(name for name in (entry.a, entry.b) if name is not None)
            if {self.body, self.other or self.body} <= pair and not (self.condition == "touches" and pair in touching):
                return index
        return None


def _above(recording: Recording, kind: type, field: str, size: float) -> np.ndarray:
    found = recording.find(kind)
    return found[np.linalg.norm(recording.values(found, kind, field), axis=1) > size]


def pairs_in_touch(view: View) -> set[frozenset[str]]:
    contacts, members = view.contacts(), view.members
    touch = (contacts.forces > 0) | (contacts.depths >= 0)
    return {
        frozenset((members[a].spec.name, members[b].spec.name)) for a, b in zip(contacts.a[touch], contacts.b[touch])
    }
