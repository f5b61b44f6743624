"""From a joint's description to its rows."""

import math
from contextlib import suppress
from typing import Any

import numpy as np

from physics.core.ndarrays import Floats, Ints
from physics.core.programs import Instruction, Op
from physics.core.vectors import Vec3, Y, inverse, length, perpendicular, rotate, turn_by, unit
from physics.dynamics.joints.kinds import NUMBERS
from physics.dynamics.joints.route import follow_span
from physics.dynamics.joints.rows import UNLIMITED
from physics.dynamics.joints.winch import length_at
from physics.runtime.links import Link
from physics.runtime.rigging import Route, guides_of
from physics.runtime.roster import Roster
from physics.runtime.script import append_program
from physics.runtime.storage import Storage
from physics.scene.joints import Spring
from physics.scene.worked import program_of

_NO_STIFFNESS = 1e-30  # a damper's: a row with none at all is rigid


def mark_axis(roster: Roster, row: Any, link: Link) -> None:
    """Mark the axis in both sides' frames as they stand, keeping the angle's reading."""
    axis, row["angle"] = unit(Vec3(*link.spec.direction)), row["angle"] * link.spec.takes("angle")
    turn_a, from_space = roster.pose(link.a)[1], inverse(roster.pose(link.b)[1])
    zero = perpendicular(axis)
    row["axis_a"], row["axis_b"], row["zero_a"] = axis, rotate(from_space, rotate(turn_a, axis)), zero
    row["zero_b"] = rotate(from_space, rotate(turn_a, rotate(turn_by(axis * float(row["angle"])), zero)))


def _inverse_mass(side: Any, axis: Floats, anchor: Floats, turning: bool) -> float:
    """Against a turn, it is that of the moment of inertia about the hinge."""
    if side["fixed"]:
        return 0.0
    about = side["inertia"] @ (side["principal"] @ axis) ** 2 + side["mass"] * np.sum(np.cross(anchor, axis) ** 2)
    return 1.0 / (about if turning else side["mass"])


def _write_spring(roster: Roster, row: Any, spring: Spring, turning: bool) -> None:
    sides = ((roster.row(row[key]), row[f"axis_{key}"], row[f"anchor_{key}"]) for key in "ab")
    mass = 1.0 / sum(_inverse_mass(*side, turning) for side in sides)
    rate = math.tau * spring.frequency if spring.frequency else math.sqrt((spring.stiffness or 0.0) / mass)
    row["stiffness"] = max(mass * rate**2 if spring.stiffness is None else spring.stiffness, _NO_STIFFNESS)
    row["damping"] = 2.0 * mass * spring.damping * rate if spring.damper is None else spring.damper


def write_joint(roster: Roster, slot: int, link: Link, sides: tuple[int, int], active: bool) -> None:
    """One row. The sides of a rope's span are not the rope's own."""
    spec, row, (a, b) = link.spec, roster.storage["joints"][slot], map(roster.row, sides)
    variant = "rope, guided" if spec.over else f"{spec.kind}, sprung" if spec.spring else spec.kind
    row["kind"], row["slot"], (row["a"], row["b"]) = NUMBERS.get(variant, NUMBERS[spec.kind]), slot, sides
    row["active"], row["size"] = active and not (a["fixed"] and b["fixed"]), min(a["size"], b["size"])
    row["spans"], row["slackens"], row["turns"] = spec.takes("length"), spec.kind == "rope", spec.takes("angle")
    row["length"], row["hit"], row["breaks_at"] = link.length * spec.takes("length"), math.inf, spec.breaks_at or 0.0
    row["anchor_a"], row["anchor_b"] = a["origin"] + link.anchor_a, b["origin"] + link.anchor_b
    row["arm"] = max(length(Vec3(*row[f"anchor_{key}"])) * (not side["fixed"]) for key, side in zip("ab", (a, b)))
    limits = spec.limits and [math.radians(limit) if spec.takes("angle") else limit for limit in spec.limits]
    row["lower"], row["upper"] = limits or (-UNLIMITED, UNLIMITED)
    row["motor_speed"], row["strength"] = (spec.motor.speed, spec.motor.strength) if spec.motor else (0.0, 0.0)
    row["stiffness"] = row["damping"] = row["spare"] = row["first_guide"] = row["end_guide"] = 0
    row["open_time"], row["least_strain"], row["broken"] = 0.0, math.inf, False
    row["reeling"] &= spec.takes("length") and not (spec.spring or spec.over or program_of(link.length))
    if not row["active"]:
        row["force"] = row["loads"] = 0.0
    elif spec.spring:
        _write_spring(roster, row, spec.spring, spec.takes("angle"))


def write_rope(roster: Roster, link: Link, route: Route, active: bool) -> None:
    """Each span is taut as it stands, except that the first one that can move has all that is over or short."""
    storage, spans = roster.storage, route.spans
    for slot, span in zip(link.slots, spans):
        write_joint(roster, slot, link, (span[0].body * (span[0].body != span[-1].body), span[-1].body), active)
        row, (guides, measured) = storage["joints"][slot], guides_of(roster, span, span is spans[-1])
        row["first_guide"], row["length"] = storage.w.guide_count, measured
        storage.fill("guides", np.concatenate([storage.used("guides"), guides]))
        row["end_guide"] = storage.w.guide_count
        follow_span(storage.w, storage.w.joints[slot])
    row = storage["joints"][winding_slot(storage, link)]
    row["spare"] = row["length"] - route.length
    row["length"] = row["spare"] + link.length


def write_groove(roster: Roster, slot: int, pulley: int, active: bool) -> None:
    """The row that keeps a loose pulley's axle as it stands."""
    joints, axle = roster.storage["joints"], rotate(roster.pose(pulley)[1], Y)
    joints[slot] = 0
    row = joints[slot]
    row["kind"], row["slot"], row["b"], row["active"] = NUMBERS["rope, groove"], slot, pulley, active
    row["size"], row["hit"], row["least_strain"] = roster.row(pulley)["size"], math.inf, math.inf
    row["axis_a"], row["zero_a"], row["axis_b"] = axle, perpendicular(axle), Y
    row["lower"], row["upper"] = -UNLIMITED, UNLIMITED


def winding_slot(storage: Storage, link: Link) -> int:
    rows = storage["joints"]
    return next((slot for slot in link.slots if rows["active"][slot] and rows["spans"][slot]), link.slots[0])


def drop_unused_guides(storage: Storage) -> None:
    joints = storage.used("joints")
    ropes = np.flatnonzero(joints["end_guide"] > joints["first_guide"])
    firsts, ends = joints["first_guide"][ropes], joints["end_guide"][ropes]
    storage.fill("guides", storage["guides"][[at for first, end in zip(firsts, ends) for at in range(first, end)]])
    joints["end_guide"][ropes] = np.cumsum(ends - firsts)
    joints["first_guide"][ropes] = joints["end_guide"][ropes] - (ends - firsts)


def write_lengths(storage: Storage, links: list[Link], time: float) -> None:
    """The programs of those that change with time, and where they have got to."""
    code, w, storage.used("joints")["program"] = [Instruction(Op.END, 0.0)], storage.w, 0
    timed = {
        winding_slot(storage, link): append_program(code, link.length) for link in links if program_of(link.length)
    }
    storage.fill("script.length_code", code)
    storage.used("joints")["payout"] *= np.isin(np.arange(w.joint_count), list(timed))
    for slot, start in timed.items():
        w.joints[slot].program = start
        with suppress(ArithmeticError, ValueError, TypeError):  # the next step will report it
            w.joints[slot].length = length_at(w, w.joints[slot], time)


def read_angles(storage: Storage, slots: Ints, near: Floats) -> None:
    """Take some hinges' angles from the poses of their bodies, each within half a turn of a guess."""
    joints, axes = storage.used("joints"), storage["bodies"]["axes"]
    axis, zero_a, zero_b = (
        np.einsum("nk,nki->ni", joints[key][slots], axes[joints[key[-1]][slots]])
        for key in ("axis_a", "zero_a", "zero_b")
    )
    angles = np.arctan2((np.cross(zero_a, zero_b) * axis).sum(axis=1), (zero_a * zero_b).sum(axis=1))
    joints["angle"][slots] = angles + math.tau * np.round((near - angles) / math.tau)
