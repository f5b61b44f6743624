"""Where a world's energy is, in joules. Each entry is found by itself, so a constant total is a real check.

A body in an interior counts with its motion in that frame.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from physics.core.ledger import book
from physics.core.ndarrays import Floats
from physics.core.records.bodies import Mode
from physics.core.records.ledger import Account
from physics.dynamics.forces.gravitation import attract_all
from physics.runtime.storage import Storage


class Energy(NamedTuple):
    kinetic: float
    rotational: float
    gravitational: float  # zero at y = 0, and for bodies that attract, infinitely far apart
    spring: float
    put_in: float  # work done by drives, motors, paths and the user
    friction: float  # lost, like the next two
    drag: float
    impact: float

    @property
    def mechanical(self) -> float:
        return self.kinetic + self.rotational + self.gravitational + self.spring

    @property
    def total(self) -> float:
        """What is there and what was lost, less what was put in. It should stay as it began."""
        return self.mechanical + self.friction + self.drag + self.impact - self.put_in


def _moving(storage: Storage) -> tuple[np.ndarray, Floats, Floats]:
    """The rows of the bodies that forces move, their motions, and their angular momenta about their own centres."""
    bodies = storage.used("bodies")
    chosen = np.flatnonzero((bodies["fixed"] == 0) & (bodies["mode"] != Mode.REMOVED))
    rows, motions = bodies[chosen], storage["motions"][chosen]
    axes = rows["principal"] @ rows["axes"]
    along = (axes @ motions[:, 1, :, None])[..., 0] * rows["inertia"]
    return rows, motions, (along[:, None] @ axes)[:, 0]


def stretch_of(joints: np.ndarray, bodies: np.ndarray) -> Floats:
    """How far each joint is from where its spring would have it: an angle, a travel, or beyond its length."""

    def turned(key: str) -> Floats:
        return (joints[key][:, None] @ bodies["axes"][joints[key[-1]]])[:, 0]

    gap = bodies["position"][joints["b"]] + turned("anchor_b") - bodies["position"][joints["a"]] - turned("anchor_a")
    travel = np.where(joints["turns"], joints["angle"], (gap * turned("axis_a")).sum(axis=1))
    return np.where(joints["spans"], np.linalg.norm(gap, axis=1) - joints["length"], travel)


def _spring_energy(storage: Storage) -> float:
    springs = (joints := storage.used("joints"))[joints["stiffness"] > 0]
    return float(springs["stiffness"] @ stretch_of(springs, storage["bodies"]) ** 2) / 2 if len(springs) else 0.0


def energy_of(storage: Storage) -> Energy:
    """The last four entries are NaN in a world too large to meter."""
    (rows, motions, momenta), work = _moving(storage), storage.w.ledger.work
    metered = work[Account.PUT_IN], *(0.0 - work[lost] for lost in (Account.FRICTION, Account.DRAG, Account.IMPACT))
    gravity = storage["spaces"]["gravity"][rows["space"]]
    return Energy(
        float(rows["mass"] @ (motions[:, 0] ** 2).sum(axis=1)) / 2,
        float((momenta * motions[:, 1]).sum()) / 2,
        float(rows["mass"] @ (rows["orbit_energy"] - rows["falls"] * (rows["position"] * gravity).sum(axis=1))),
        _spring_energy(storage),
        *(metered if storage.w.ledger.metered else [math.nan] * 4),
    )


@contextmanager
def counted_as_work(storage: Storage) -> Iterator[None]:
    """Whatever happens within changes the energy from outside, as an edit does."""
    before = energy_of(storage).mechanical if storage.w.ledger.metered else None
    yield
    if storage.w.settings.gravitation or storage.w.gravitation.count:
        attract_all.run(storage.address)
    if before is not None:
        book(storage.w, Account.PUT_IN, energy_of(storage).mechanical - before)


def momenta_of(storage: Storage) -> tuple[Floats, Floats]:
    """Total momentum, and total angular momentum about the origin."""
    rows, motions, own = _moving(storage)
    linear = motions[:, 0] * rows["mass"][:, None]
    return linear.sum(axis=0), (np.cross(rows["position"], linear) + own).sum(axis=0)
