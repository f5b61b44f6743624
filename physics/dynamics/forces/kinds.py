"""The table of forces. They act in this order, and a drag must come after the forces that it opposes."""

from collections.abc import Callable
from typing import NamedTuple

from physics.core.records.arrays import Arrays
from physics.core.records.ledger import Account
from physics.dynamics.forces import applied, buoyancy, drag, formula, gravitation, inertial, weight
from physics.dynamics.forces.exert import Kick
from physics.native import each_of


class Kind(NamedTuple):
    act: Callable[[int, Arrays, Kick], None]  # is given its own row's number, for `exert`
    name: str  # in diagrams, plots and `Body.forces`; rows may share one
    account: Account
    label: str  # of its arrow in the debugger
    title: str  # in a sentence there
    law: str


PUT_IN, DRAG, STORED = Account.PUT_IN, Account.DRAG, Account.STORED
KINDS = (
    Kind(weight.weight, "weight", STORED, "weight", "Weight", "m·g"),
    Kind(gravitation.mutual_pull, "gravitation", STORED, "gravitation", "Gravitation", "Σ G·M·m / r²"),
    Kind(applied.drive, "drive", PUT_IN, "drive", "The drive", "F"),
    Kind(applied.applied, "applied", PUT_IN, "applied", "The applied force", "F"),
    Kind(formula.formula, "applied", PUT_IN, "applied", "The scene's force", "F(t, x, v)"),
    Kind(drag.air_drag, "drag", DRAG, "drag", "Air drag", "−½ρC·A·|v|·v"),
    Kind(drag.resistance, "drive", DRAG, "resistance", "The drive's resistance", "−k·v"),
    Kind(inertial.linear, "linear", PUT_IN, "inertial −mA", "The frame's acceleration", "−m·A"),
    Kind(inertial.euler, "euler", PUT_IN, "Euler", "The Euler force", "−m·α×r"),
    Kind(inertial.outward, "centrifugal", PUT_IN, "centrifugal", "The centrifugal force", "−m·Ω×(Ω×r)"),
    Kind(inertial.coriolis, "coriolis", PUT_IN, "Coriolis", "The Coriolis force", "−2m·Ω×v"),
    Kind(buoyancy.upthrust, "buoyancy", PUT_IN, "buoyancy", "Buoyancy", "−ρ·V·g"),
    Kind(buoyancy.liquid_drag, "drag", DRAG, "liquid drag", "The liquid's drag", "−½ρC·A·|v|·v − k·ρV·v"),
)


FORCE_COUNT = len(KINDS)
apply_forces = each_of([kind.act for kind in KINDS])
