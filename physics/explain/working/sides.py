"""The two bodies of a contact or a joint, as quantities: their places, masses, inertia and motion."""

from functools import cached_property, lru_cache
from typing import Literal

import numpy as np

from physics.core import events as ev
from physics.core.records.motion import Motion
from physics.core.vectors import Vec3
from physics.explain.entry import Entry
from physics.explain.working.terms import Quantity, Term, constant, cross, dot, outer, square, total

_SAME = 1e-12  # of an inverse inertia


class Side:
    def __init__(self, letter: Literal["a", "b"], name: str, weight: ev.Weight) -> None:
        self.letter, self.name, self.weight = letter, name, weight
        self.tensor = np.array(weight.mobility.angular)
        self.yields, self.turns = weight.mobility.linear > 0, bool(self.tensor.any())
        self.position = self.given("x", weight.position, "m", "the centre of mass of {}")

    def given(self, symbol: str, value: object, unit: str, meaning: str, index: str = "") -> Quantity:
        """Or derived, if `value` is a term. The meaning has {} where the body's name goes."""
        full = f"{symbol}_{self.letter}{index}" if symbol else ""
        return Quantity(full, value, unit, meaning.replace("{}", self.name), self.letter)

    @cached_property
    def mass(self) -> Quantity:
        return self.given("m", 1 / self.weight.mobility.linear, "kg", "the mass of {}")

    @cached_property
    def is_round(self) -> bool:
        return bool(np.abs(self.tensor - self.tensor[0, 0] * np.eye(3)).max() <= _SAME * self.tensor[0, 0])

    @cached_property
    def inertia(self) -> Quantity:
        """One moment if it is the same about every axis, or else the inverse tensor."""
        if self.is_round:
            return self.given("I", 1 / self.tensor[0, 0], "kg·m²", "the moment of inertia of {}, about any axis")
        inverses, axes = np.linalg.eigh(self.tensor)
        terms = [
            outer(self.given("e", axis, "", "a principal axis of {}, as it is turned now", str(i)))
            / self.given("I", 1 / inverse, "kg·m²", "the moment of inertia of {} about that axis", str(i))
            for i, (inverse, axis) in enumerate(zip(inverses[::-1], axes.T[::-1]), 1)
            if inverse > _SAME * inverses[-1]
        ]
        meaning = f"the inverse inertia tensor of {self.name}"
        return Quantity(f"I_{self.letter}⁻¹", total(terms), "1/(kg·m²)", meaning, self.letter).recorded_as(self.tensor)

    def spin_from(self, moment: Term) -> Term:
        return moment / self.inertia if self.is_round else self.inertia * moment

    def turning(self, lever: Term) -> Term:
        """lever·I⁻¹·lever: the inverse mass that turning adds."""
        if self.is_round:
            return square(lever) / self.inertia
        return dot(lever, self.given("", self.spin_from(lever), "1/(kg·m)", "the spin that {} gains for each N·s"))

    def place(self, arm: Vec3, what: str) -> Quantity:
        return self.given("p", self.weight.position + arm, "m", f"{what} on {{}}")

    def arm_to(self, place: Quantity) -> Quantity:
        arm = self.given("r", place - self.position, "m", "the lever arm of {}")
        return arm.drawn_from(self.weight.position, to_scale=True)

    def lever(self, arm: Quantity, direction: Quantity) -> Quantity:
        return self.given("", cross(arm, direction), "m", "the moment about the centre of {}, for each N·s")

    def motion(self, motion: Motion, when: str = "") -> tuple[Quantity, Quantity]:
        velocity = self.given("v", motion.linear, "m/s", f"the velocity of {{}}{when}", "0" * bool(when))
        return velocity, self.given("ω", motion.angular, "rad/s", f"the spin of {{}}{when}", "0" * bool(when))

    def counts(self, motion: Motion) -> bool:
        """A body that neither moves nor can be moved drops out of every formula."""
        return self.yields or any(motion.linear) or any(motion.angular)


_side = lru_cache(maxsize=2048)(Side)


def sides_of(entry: Entry, weighed: ev.Weighed) -> tuple[Side, Side]:
    """They are shared by the events of a solve, so each is worked out once."""
    return _side("a", entry.a, weighed.first), _side("b", entry.b, weighed.second)


def inverse_masses(*sides: Side) -> list[Term]:
    return [constant(1) / side.mass for side in sides if side.yields]
