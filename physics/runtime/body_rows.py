"""From a body's description to its row, and to the rows of its shapes."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from physics.collision.colliders.kinds import KINDS as COLLIDERS
from physics.core.records.bodies import Mode
from physics.core.records.shapes import Form, Material
from physics.core.tuning import CLEAR_OPACITY
from physics.core.vectors import NO_TURN, ZERO, Quat, Vec3, axes_of, rotate
from physics.runtime.members import Member
from physics.runtime.storage import Storage
from physics.scene.model import Body, Player
from physics.scene.programme import Pairing
from physics.shapes.colliders import Collider
from physics.shapes.shape import Shape, principal_of


def layer_bits(layers: Iterable[int] | None) -> int:
    return -1 if layers is None else sum({1 << layer - 1 for layer in layers})


def write_body(storage: Storage, number: int, member: Member, origin: Vec3, orientation: Quat) -> None:
    """It is left awake, and the `wake` stage gives it its mobility."""
    row = storage["bodies"][number]
    row["mode"] = Mode.STATIC if member.fixed else Mode.AWAKE
    row["fixed"], row["island"], row["rest_time"], row["size"] = member.fixed, number, 0.0, math.inf
    row["position"] = row["last_position"] = origin + rotate(orientation, member.centre_of_mass)
    row["orientation"] = row["last_orientation"] = orientation
    row["turn"], row["later_spin"], row["extra_mass"], row["extra_inertia"] = NO_TURN, 0.0, 0.0, 0.0
    row["axes"], row["origin"] = axes_of(orientation), -member.centre_of_mass
    storage["mobilities"][number] = 0
    if member.fixed:
        storage["motions"][number] = 0
        row["inverse_inertia"] = row["unkicked"] = row["acceleration"] = row["speed"] = row["whirl"] = 0.0
    if (body := member.body) and member.shape:
        row["mass"] = member.mass * (1 - row["burnt"])
        _write_properties(row, member.shape, body)
        row["sticky"], storage.w.flags.sticky = body.sticky, storage.w.flags.sticky or body.sticky
        row["sweep_radius"], row["radius"] = max(each.sweep_radius for each in member.colliders), member.shape.radius
        weighed = not body.fixed or "mass" in body.model_fields_set or member.mass != body.mass
        row["core"] = member.shape.half.min() if weighed and not isinstance(member.spec, Player) else 0.0
        if not body.fixed:
            row["size"] = min(each.size for each in member.colliders)
            _write_mass(storage, row, member.shape, body)
    if isinstance(member.spec, Player):  # only its motor turns it
        row["walker"], row["inertia"], row["inverse_inertia"] = True, 0.0, 0.0


def _write_mass(storage: Storage, row: Any, shape: Shape, spec: Body) -> None:
    half = shape.half - (0.0, shape.half[0], 0.0) if shape.form == Form.CAPSULE else shape.half
    row["outline"] = (
        (Form.HULL, half, storage.hull_index(shape.central_hull)) if shape.central_hull else (shape.form, half, 0)
    )
    moments, row["principal"] = principal_of(np.diag(spec.inertia)) if spec.inertia else shape.principal
    row["inertia"] = moments * (1 - row["burnt"] if spec.inertia else row["mass"])
    row["inverse_inertia"] = 1.0 / row["inertia"]


def _write_properties(row: Any, shape: Shape, spec: Body) -> None:
    row["falls"], row["collides"] = spec.gravity, spec.collide
    row["layers"], row["mask"] = layer_bits(spec.layers), layer_bits(spec.mask)
    row["drag_coefficient"] = shape.drag_coefficient if spec.drag_coefficient is None else spec.drag_coefficient
    row["clear"] = spec.drawn_opacity < CLEAR_OPACITY
    row["pushed"] = True  # until a step finds otherwise
    row["drive_force"], row["resistance"] = (spec.drive.force, spec.drive.resistance) if spec.drive else (ZERO, 0.0)


def stated_by(part: Body | Pairing) -> Material:
    given = part.given()
    return Material(*(-1.0 if given.get(name) is None else given[name] for name in Material._fields))


def write_shape(storage: Storage, index: int, collider: Collider, spec: Body) -> None:
    row = storage["shapes"][index]
    row["form"], row["kind"], row["size"] = collider.form, collider.kind, math.inf if spec.fixed else collider.size
    row["centre"], row["half"], row["radius"] = collider.centre, collider.half, collider.radius
    row["tapers"] = COLLIDERS[collider.kind].name == "cone"
    row["bore"], row["lines"] = collider.bore, bool(collider.bore and collider.tree)
    storage.w.flags.curved |= bool(collider.tree and collider.tree.track.curve.pieces)
    row["index"] = storage.mesh_index(collider.tree) if collider.tree else 0
    if collider.hull:
        row["index"] = storage.hull_index(collider.hull)
    row["displaced"] = displaced = (collider.offset, collider.turn) != (ZERO, NO_TURN)
    if displaced:
        row["offset"], row["turn"] = collider.offset, axes_of(collider.turn)
    static = spec.friction if spec.static_friction is None else spec.static_friction
    row["material"], row["stated"] = (spec.friction, static, spec.rolling_friction, spec.bounce), stated_by(spec)
