"""What a host has to tell: changes to what the world is made of, and the motion that guests would guess wrong."""

from typing import Any

import numpy as np

from app.features.sharing.describing import joint_keys, thing_keys, top_keys
from app.features.sharing.messages import Structure, sendable
from app.features.sharing.motion import MOVING, QUATERNION_SCALE, RESTING, Packet, Reckoning, aligned
from physics.api.view import View
from physics.core.ndarrays import Ints
from physics.core.records.bodies import Mode
from physics.core.tuning import STEP_RATE
from physics.scene.model import Placed, Player, Scene, group_of

TOLERANCE = 2e-3  # m that a guest's guess may be off, at the body's surface
_REFRESH = 30  # steps
_BYTES, _BYTES_EACH = 150_000, 750  # a second; or for each moving body, where that is more
_BURST = 15  # steps' worth
_STILL = 1e-6  # m/s and rad/s


def _changes(old: dict[Any, Any], new: dict[Any, Any]) -> dict[Any, Any]:
    return {key: new.get(key) for key in (old | new) if old.get(key) != new.get(key)}


class Streamer:
    def __init__(self) -> None:
        self._told = Structure(step=0)
        self._specs: dict[int, Placed] = {}
        self._seen: object = None
        self._guess = Reckoning()  # what every guest knows
        self._asleep, self._overdue = np.zeros(0, bool), np.zeros(0, bool)
        self._numbers: Ints = np.zeros(0, np.int64)
        self._allowance = self._burnt = 0.0
        self._afresh = True

    @property
    def whole(self) -> Structure:
        """All that guests have been told."""
        return self._told

    def structure(self, view: View, start: Scene, opened: int, playing: bool = True) -> Structure | None:
        """What has changed since the last call, if anything has. Burning masses are told only now and then."""
        if not playing or view.world.steps % _REFRESH == 0:
            self._burnt = float(view.bodies["burnt"].sum()) if view.programme.forces else 0.0
        held = [start, view.programme, *view.links]
        seen = (view.revision, [*map(id, held)], view.world.settings, opened, self._burnt)
        if seen == self._seen:
            return None
        self._seen, self._kept = seen, held  # held, so that their ids stay theirs
        told, things = self._told, dict[int, Any]()
        for number in view.present()[1:].tolist():
            if not isinstance(spec := view.members[number].spec, Player):
                known = self._specs.get(number) is spec and not view.bodies["burnt"][number] and told.things.get(number)
                things[number], self._specs[number] = known or (group_of(spec), thing_keys(view, number)), spec
        joints: dict[str, Any] = {
            link.name: (
                joint_keys(view.joint_spec(link.name)),
                *(tuple(sendable(row[mark]).tolist()) for mark in ("axis_b", "zero_b")),
            )
            for slot, (link, row) in enumerate(zip(view.links, view.joints))
            if link and slot == link.slots[0] and all(side == 0 or side in things for side in (link.a, link.b))
        }
        top = top_keys(view, start)
        now = Structure.model_construct(
            step=view.world.steps, opened=opened, epoch=view.epoch, top=top, things=things, joints=joints
        )
        change = now.model_copy(
            update={"things": _changes(told.things, things), "joints": _changes(told.joints, joints)}
        )
        self._told, self._numbers = now, np.array(list(things), dtype=np.int64)
        self._afresh |= bool(change.things)
        same = (told.top, told.opened, told.epoch) == (top, opened, now.epoch)
        return None if same and not (change.things or change.joints) else change

    def motion(self, view: View, rate: float, jump: bool) -> Packet:
        """A moving body is sent when the guess at it goes wrong, worst first. A resting one is sent once, exactly."""
        step, rows, numbers, everything = view.world.steps, view.bodies, self._numbers, jump or self._afresh
        if everything:
            self._guess, self._afresh = Reckoning(len(rows)), False
            self._asleep, self._overdue = np.zeros(len(rows), bool), np.zeros(len(rows), bool)
        self._guess.time_step = view.world.settings.time_step
        poses, motions, modes = (
            _sendable_poses(view.local_poses()[1][numbers]),
            sendable(view.motions[numbers].reshape(-1, 6)),
            rows["mode"][numbers],
        )
        known, idle = self._guess.states[numbers], modes > Mode.AWAKE
        still, was_still = idle | (np.abs(motions).max(axis=1, initial=0) < _STILL), ~known[:, 7:].any(axis=1)
        errors, busy = np.zeros(len(numbers)), np.flatnonzero(~idle)
        miss = aligned(self._guess.at(step, numbers[busy])[:, :7], poses[busy]) - poses[busy]
        errors[busy] = np.linalg.norm(miss[:, :3], axis=1) + 2 * rows["radius"][numbers[busy]] * np.linalg.norm(
            miss[:, 3:], axis=1
        )
        stale = step - self._guess.steps[numbers] >= _REFRESH
        differs = (known[:, :7] != poses).any(axis=1) & (idle | stale | (rate == 0))
        asleep = modes == Mode.ASLEEP
        resting = still & (everything | ~was_still | differs | (errors > TOLERANCE) | (asleep != self._asleep[numbers]))
        wanted = np.flatnonzero(~still & (everything | was_still | stale | (errors > TOLERANCE)))

        gain = max(_BYTES, _BYTES_EACH * len(busy)) / STEP_RATE
        self._allowance = min(self._allowance + gain, _BURST * gain) - resting.sum() * RESTING.itemsize
        room = len(wanted) if everything or rate == 0 else max(int(self._allowance // MOVING.itemsize), 0)
        chosen = wanted[np.argsort(-errors[wanted], kind="stable")[:room]]
        self._allowance = max(self._allowance - len(chosen) * MOVING.itemsize, -_BURST * gain)

        accelerations = sendable(rows["acceleration"][numbers[chosen]]) * (modes[chosen, None] == Mode.AWAKE)
        states = np.hstack([poses[chosen], motions[chosen], accelerations])
        moving = _moving(numbers[chosen], states, self._overdue[numbers[chosen]])
        packet = Packet(step, rate, jump, moving, _resting(numbers[resting], poses[resting], asleep[resting]))
        self._guess.note(packet, numbers[chosen], numbers[resting])
        self._asleep[numbers], self._overdue[numbers] = asleep, False
        self._overdue[numbers[np.setdiff1d(wanted, chosen)]] = True
        return packet

    def welcome(self, step: int, rate: float) -> list[str | bytes]:
        """The whole world. A newcomer starts from the others' guesses, so that the same corrections serve them all."""
        numbers = self._numbers
        states = sendable(np.hstack([self._guess.at(step, numbers), self._guess.states[numbers, 13:]]))
        moves = states[:, 7:].any(axis=1)
        moving, resting = (
            _moving(numbers[moves], states[moves], False),
            _resting(numbers[~moves], states[~moves], self._asleep[numbers[~moves]]),
        )
        structure = self._told.model_copy(update={"whole": True, "step": step})
        return [structure.model_dump_json(), Packet(step, rate, True, moving, resting).pack()]


def _sendable_poses(poses: np.ndarray) -> np.ndarray:
    poses = sendable(poses)
    poses[np.abs(np.linalg.norm(poses[:, 3:7], axis=1) - 1) > 0.1, 3:7] = (1, 0, 0, 0)
    return poses


def _moving(numbers: Ints, states: np.ndarray, overdue: Any) -> np.ndarray:
    rows, most = np.zeros(len(numbers), MOVING), float(np.finfo(np.float16).max)
    rows["number"], rows["overdue"], rows["position"], rows["velocity"] = (
        numbers,
        overdue,
        states[:, :3],
        states[:, 7:10],
    )
    rows["orientation"] = np.round(states[:, 3:7] * QUATERNION_SCALE)
    rows["spin"], rows["acceleration"] = states[:, 10:13].clip(-most, most), states[:, 13:].clip(-most, most)
    return rows


def _resting(numbers: Ints, poses: np.ndarray, asleep: np.ndarray) -> np.ndarray:
    rows = np.zeros(len(numbers), RESTING)
    rows["number"], rows["asleep"], rows["position"], rows["orientation"] = numbers, asleep, poses[:, :3], poses[:, 3:7]
    return rows
