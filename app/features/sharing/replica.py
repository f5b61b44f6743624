"""A guest's copy of the host's world. It plays the stream a little late, so that jitter doesn't show."""

import math
from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

from app.features.sharing.messages import Structure, Top, refuse_files
from app.features.sharing.motion import LONGEST_GUESS, Packet, Reckoning, aligned
from physics import World
from physics.api.puppet import Puppet
from physics.api.view import View
from physics.core.ndarrays import Floats
from physics.core.tuning import STEP_RATE
from physics.scene.model import Scene
from physics.scene.names import GROUPS, PLAYER
from physics.scene.parts import validate
from physics.scene.programme import Programme

BUFFER = 7  # steps
_GAIN = 0.03  # of the clock's error, made up in each tick
_EASING = 0.85  # of a correction, left after each step
_MOST_WAITING = 1200


class Replica:
    def __init__(self) -> None:
        self.world = World()
        self.opened = -1  # as the host counts its scenes; -1 until the first has come
        self.rate, self.ready = 0.0, False
        self.on_frame: Callable[[], None] | None = None  # called with each of the host's steps as it is drawn
        self.puppet, self._known = Puppet(self.world), Structure(step=0)
        self._waiting: deque[Structure | Packet] = deque()
        self._latest, self._heard_at = 0, 0.0
        self._clock, self._frame = 0.0, 0
        self._numbers = np.zeros(0, np.int64)  # the host's, in rising order; each array here has a row for each
        self._own = self._numbers  # the same things' numbers in this world
        self._guess, self._asleep = Reckoning(), np.zeros(0, bool)
        self._offsets = self._earlier = self._later = np.zeros((0, 13))
        self._rebuilt = False

    def own_numbers(self, numbers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Which of the host's numbers are known, and what they are here."""
        known = np.isin(numbers, self._numbers)
        return known, self._own[np.searchsorted(self._numbers, numbers[known])]

    def receive(self, item: Structure | Packet, now: float) -> None:
        """Raises ValueError for a world that can't be one."""
        self._waiting.append(item)
        if isinstance(item, Packet):
            self._latest, self._heard_at, self.rate = item.step, now, item.rate
        if (isinstance(item, Packet) and (item.jump or abs(item.step - self._frame) > 2 * LONGEST_GUESS)) or len(
            self._waiting
        ) > _MOST_WAITING:
            self._frame, self._clock, self._rebuilt = item.step, item.step - BUFFER * self.rate, True
            self._reckon(math.inf)
            self.ready = True
            self._announce()

    def _rebuild(self, changes: list[Structure]) -> None:
        known, player = self._known, self.puppet.player
        for change in changes:
            refuse_files(change.model_dump(include={"top", "things", "joints"}))
            parts = {
                key: {
                    k: v
                    for k, v in ((getattr(known, key) if not change.whole else {}) | getattr(change, key)).items()
                    if v
                }
                for key in ("things", "joints")
            }
            known = change.model_copy(update=parts)
        things = {number: thing for number, thing in sorted(known.things.items()) if thing}
        joints = {name: joint for name, joint in known.joints.items() if joint}
        top = Top.model_validate(known.top or {})
        data: dict[str, Any] = {key: value for key, value in top.programme.items() if key in Programme.model_fields}
        data |= {"title": top.title, "about": top.about, "world": top.settings or top.world, PLAYER: top.player}
        data |= {group: [keys for of, keys in things.values() if of == group] for group in GROUPS}
        data["joints"] = [keys | {"name": name} for name, (keys, *_) in joints.items()]
        carriers = [None, *(keys.get("name") for _, keys in things.values() if "interior" in keys)]
        if known.opened == self.opened:
            data[PLAYER] = player if player and player.inside in carriers else None
        elif isinstance(data[PLAYER], dict) and data[PLAYER].get("inside") not in carriers:
            data[PLAYER] = None
        marks = {name: marks for name, (_, *marks) in joints.items()}
        self.puppet.become(validate(Scene, data), known.epoch, marks, top.eras)
        numbers, view = np.array(list(things), dtype=np.int64), View(self.world)
        kept, rows = np.isin(numbers, self._numbers), np.flatnonzero(np.isin(self._numbers, numbers))
        old, self._guess = self._guess, Reckoning(len(numbers), self.world.settings.time_step)
        asleep, self._asleep = self._asleep, np.zeros(len(numbers), bool)
        self._asleep[kept] = asleep[rows]
        self._guess.states[kept], self._guess.steps[kept] = old.states[rows], old.steps[rows]
        self._own = np.array([view.number_of(str(keys.get("name"))) for _, keys in things.values()], dtype=np.int64)
        self._known, self._numbers, self.opened, self._rebuilt = known, numbers, known.opened, True

    def _rows(self, part: np.ndarray) -> np.ndarray:
        if not np.isin(part["number"], self._numbers).all():
            raise ValueError("a packet of motion names a body that there isn't")
        return np.searchsorted(self._numbers, part["number"])

    def _note(self, packet: Packet) -> None:
        """A correction that comes on time is the motion itself, such as a bounce. A late one is eased in."""
        moving, resting = self._rows(packet.moving), self._rows(packet.resting)
        late = np.concatenate([moving, resting]) if packet.step < self._frame else moving[packet.moving["overdue"] > 0]
        was = self._guess.at(self._frame, late)
        self._guess.note(packet, moving, resting)
        self._asleep[moving], self._asleep[resting] = False, packet.resting["asleep"] > 0
        if len(late) and not self._rebuilt:
            now = self._guess.at(self._frame, late)
            self._offsets[late] = aligned(was + self._offsets[late], now) - now

    def _reckon(self, until: float) -> None:
        """Take in what the host had said by a step, and work out the present frame."""
        due = []
        while self._waiting and self._waiting[0].step <= until:
            due.append(self._waiting.popleft())
        if changes := [item for item in due if isinstance(item, Structure)]:
            self._rebuild(changes)
            # Every change of things is followed by all their poses, so packets from before the last are of no use.
            last = max(
                (i for i, item in enumerate(due) if isinstance(item, Structure) and (item.things or item.whole)),
                default=0,
            )
            due = due[last:]
        for item in due:
            if isinstance(item, Packet):
                self._note(item)
        self._later = self._guess.at(self._frame)
        if self._rebuilt:
            self._offsets, self._earlier, self._rebuilt = np.zeros_like(self._later), self._later, False
            self._show(self._later, still=True)
        self._offsets *= _EASING * (np.abs(self._offsets[:, :7]).max(axis=1, keepdims=True, initial=0) > 1e-5)
        self._offsets[:, 7:] = 0
        self._later += self._offsets

    def _show(self, states: Floats, still: bool = False) -> None:
        self.puppet.show(self._frame, self._own, states, self._asleep, still)

    def _announce(self) -> None:
        if self.on_frame:
            self._show(self._later)
            self.on_frame()

    def tick(self, now: float) -> None:
        """Go on by 1/60 s of real time. The clock runs a little fast or slow to keep its place behind the host's."""
        if not self.ready:
            return
        self.puppet.remember()
        if self.rate:
            ahead = min((now - self._heard_at) * STEP_RATE, LONGEST_GUESS / 2)
            wanted = self._latest + (ahead - BUFFER) * self.rate
            self._clock += max(self.rate + _GAIN * (wanted - self._clock), 0.0) * (self._clock < wanted + BUFFER)
        else:
            self._clock = min(self._clock + 1, self._latest)
        while self._frame < self._clock:
            self._frame, self._earlier = self._frame + 1, self._later
            self._reckon(self._frame)
            self._announce()
        if self.rate == 0 and self._clock == self._latest:
            self._frame, self._offsets[:] = self._latest, 0
            self._reckon(math.inf)
        share = min(max(self._clock - self._frame + 1, 0.0), 1.0)
        self._show(
            self._later
            if share == 1
            else self._later + (aligned(self._earlier, self._later) - self._later) * (1 - share)
        )
        self.puppet.walk()
