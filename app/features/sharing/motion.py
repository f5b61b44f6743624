"""The binary message of one step's motion, and the dead reckoning that host and guest both do from it."""

from typing import NamedTuple

import numpy as np

from app.features.sharing.messages import VERSION
from physics.core.ndarrays import Floats, Ints
from physics.core.tuning import STEP
from physics.core.vectors import Quat, compose

HEADER = np.dtype(
    [("version", "u1"), ("jump", "u1"), ("step", "<u4"), ("rate", "<f4"), ("moving", "<u4"), ("resting", "<u4")]
)
MOVING = np.dtype([
    ("number", "<u4"), ("overdue", "u1"), ("position", "<f8", 3), ("orientation", "<i2", 4), ("velocity", "<f4", 3),
    ("spin", "<f2", 3), ("acceleration", "<f2", 3),
])  # fmt: skip
RESTING = np.dtype([("number", "<u4"), ("asleep", "u1"), ("position", "<f8", 3), ("orientation", "<f8", 4)])
QUATERNION_SCALE = 32767
LONGEST_GUESS = 60  # steps


class Packet(NamedTuple):
    step: int
    rate: float  # of the host's clock against real time; 0 while it is paused
    jump: bool  # this step doesn't follow from the last
    moving: np.ndarray
    resting: np.ndarray

    def pack(self) -> bytes:
        header = np.array((VERSION, self.jump, self.step, self.rate, len(self.moving), len(self.resting)), HEADER)
        return header.tobytes() + self.moving.tobytes() + self.resting.tobytes()

    @classmethod
    def unpack(cls, data: bytes) -> "Packet":
        """Raises ValueError."""
        version, jump, step, rate, moving, resting = np.frombuffer(data, HEADER, 1)[0].tolist()
        split = HEADER.itemsize + moving * MOVING.itemsize
        if version != VERSION or len(data) != split + resting * RESTING.itemsize or not 0 <= rate <= 100:
            raise ValueError("this is not a packet of motion")
        parts = np.frombuffer(data[HEADER.itemsize : split], MOVING), np.frombuffer(data[split:], RESTING)
        for rows in parts:
            sane = all((np.abs(rows[name].astype(float)) < 1e16).all() for name in rows.dtype.names or ())
            if not (sane and (np.linalg.norm(rows["orientation"].astype(float), axis=1) > 0.5).all()):
                raise ValueError("a packet of motion holds a number that is none")
        return cls(step, rate, bool(jump), *parts)


class Reckoning:
    """Each body's last reported state, a row each: pose, velocity, spin and acceleration."""

    def __init__(self, size: int = 0, time_step: float = STEP) -> None:
        self.time_step = time_step
        self.states, self.steps = np.zeros((size, 16)), np.zeros(size, np.int64)
        self.states[:, 3] = 1

    def note(self, packet: Packet, moving: Ints, resting: Ints) -> None:
        """Into these rows."""
        fields = [
            packet.moving[name].astype(float)
            for name in ("position", "orientation", "velocity", "spin", "acceleration")
        ]
        fields[1] /= np.linalg.norm(fields[1], axis=1, keepdims=True)
        self.states[moving] = np.hstack(fields)
        self.states[resting, :7], self.states[resting, 7:] = (
            np.hstack([packet.resting["position"], packet.resting["orientation"]]),
            0,
        )
        self.steps[moving] = self.steps[resting] = packet.step

    def at(self, step: int, rows: Ints | slice = slice(None)) -> Floats:
        """Pose, velocity and spin, if each has gone on with its acceleration and its spin."""
        states = self.states[rows]
        time, guess = (
            np.clip(step - self.steps[rows], -1, LONGEST_GUESS)[:, None] * self.time_step,
            states[:, :13].copy(),
        )
        guess[:, :3] += (states[:, 7:10] + states[:, 13:] * (time / 2)) * time
        guess[:, 7:10] += states[:, 13:] * time
        if len(turning := np.flatnonzero(states[:, 10:13].any(axis=1))):
            half = states[turning, 10:13] * (time[turning] / 2)
            angle = np.linalg.norm(half, axis=1)
            turn = Quat(np.cos(angle), *half.T * np.sinc(angle / np.pi))
            guess[turning, 3:7] = np.stack(compose(turn, Quat(*states[turning, 3:7].T)), axis=1)
        return guess


def aligned(poses: Floats, like: Floats) -> Floats:
    """The same poses, with each quaternion's sign chosen to lie near the other's."""
    poses = poses.copy()
    poses[(poses[:, 3:7] * like[:, 3:7]).sum(axis=1) < 0, 3:7] *= -1
    return poses
