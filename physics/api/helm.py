"""Flying a ship: which bodies the player commands, and the force and torque of a command."""

from typing import NamedTuple

from physics.api.view import View
from physics.core.vectors import ZERO, Quat, Vec3, capped, dot, inverse, length, rotate, unit
from physics.scene.edits import ApplyForce
from physics.scene.model import Body
from physics.scene.names import PLAYER

_BRAKING = 3.0  # 1/s


class Helm(NamedTuple):
    ship: str | None = None
    carrier: str | None = None
    magnets: str | None = None  # the interior whose magnetism is at hand


def helm_of(view: View) -> Helm:
    """The carrier is the outermost free body around the player that has a space within its own, such as a bay."""
    if PLAYER not in view.world or not (around := view.around(view.number_of(PLAYER))):
        return Helm()
    free = [number for number in around if not view.members[number].fixed]
    nests = {int(view.bodies["space"][number]) for number in view.carriers}
    carrier = next((number for number in reversed(free) if number in nests), None)
    ship = next((number for number in free if number != carrier), None)
    magnets = (ship and int(view.bodies["space"][ship])) or around[0]  # a docked ship's bay, or else the space here
    return Helm(*(number and view.members[number].spec.name for number in (ship, carrier, magnets)))  # type: ignore[arg-type]


def command(view: View, name: str, thrust: Vec3 = ZERO, turn: Vec3 = ZERO, brake: bool = False) -> ApplyForce:
    """Shares of the body's thrust and turn, along its own axes; ahead is −z. Braking is against the space around it."""
    body, number = view.world[name], view.number_of(name)
    spec, turned = body.description, Quat(*body.orientation.tolist())
    assert isinstance(spec, Body) and spec.interior
    linear, angular = thrust * spec.interior.thrust, turn * spec.interior.turn
    if brake:
        back = inverse(Quat(*view.bodies["orientation"][number].tolist()))
        velocity, spin = (rotate(back, Vec3(*part)) for part in view.motions[number].tolist())
        linear += capped(velocity * -_BRAKING, spec.interior.thrust)
        angular += capped(spin * -_BRAKING, spec.interior.turn)
    return ApplyForce(name, rotate(turned, linear) * body.mass, torque=Vec3(*body.inertia @ rotate(turned, angular)))


class Approach(NamedTuple):
    carrier: str
    distance: float  # from the ship's centre to the middle of the doorway
    closing: float  # m/s


def approach(view: View, ship: str) -> Approach | None:
    """To the nearest doorway of a body that is large enough for the ship, and in its space."""
    number, found = view.number_of(ship), []
    rows, own = view.bodies, view.frame_of(number)
    for carrier in view.carriers:
        spec = view.members[carrier].spec
        assert isinstance(spec, Body) and spec.interior
        if rows["space"][carrier] == rows["space"][number] and rows["radius"][carrier] > rows["radius"][number]:
            for door in (view.frame_of(carrier).at(Vec3(*zone.position)) for zone in spec.interior.zones):
                away = door.position - own.position
                found.append(Approach(spec.name, length(away), dot(own.velocity - door.velocity, unit(away))))
    return min(found, key=lambda each: each.distance, default=None)
