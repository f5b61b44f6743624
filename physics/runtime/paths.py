"""Kinematic bodies. Each step gives one the velocity that takes it to its path's next pose, so it carries its load."""

import math

from physics.core.records.bodies import Mode
from physics.core.vectors import NO_TURN, Quat, Vec3, compose, from_degrees, inverse, length, rotate, rotation_vector
from physics.dynamics.sleep import wake
from physics.runtime.roster import Roster
from physics.scene.model import Placed, Route


def pose_at(spec: Placed, route: Route, time: float) -> tuple[Vec3, Quat]:
    """Between waypoints, position and angles change evenly. A loop starts over from the body's own pose."""
    time += route.start
    if route.loop:
        time %= route.waypoints[-1].at
    since, position, rotation = 0.0, Vec3(*spec.position), Vec3(*spec.rotation)
    for waypoint in route.waypoints:
        share = min((time - since) / (waypoint.at - since), 1.0)
        if route.ease:
            share = (1.0 - math.cos(math.pi * share)) / 2.0
        position += (Vec3(*waypoint.position or position) - position) * share
        rotation += (Vec3(*waypoint.rotation or rotation) - rotation) * share
        if time <= waypoint.at:
            break
        since = waypoint.at
    return position, from_degrees(rotation)


def steer(roster: Roster, time: float) -> None:
    """Set the motion of everything on a path, to arrive where it should be at `time`."""
    for number in roster.on_paths:
        member, row = roster.members[number], roster.row(number)
        if member.spec.path is None or (mode := int(row["mode"])) not in (Mode.DRIVEN, Mode.STATIC):
            continue
        origin, orientation = pose_at(member.spec, member.spec.path, time)
        travel = origin + rotate(orientation, member.centre_of_mass) - Vec3(*row["position"].tolist())
        turn = rotation_vector(compose(orientation, inverse(Quat(*row["orientation"].tolist()))))
        step = roster.storage.w.settings.step
        moving = length(travel) + length(turn) > 1e-10
        roster.storage["motions"][number] = (travel / step, turn / step) if moving else 0.0
        if moving != (mode == Mode.DRIVEN):  # while it waits it is static, so that its load can sleep
            row["mode"], row["unkicked"], row["whirl"] = Mode.DRIVEN if moving else Mode.STATIC, 0.0, 0.0
            row["turn"], row["later_spin"], roster.storage.w.flags.repack = NO_TURN, 0.0, True
            if moving and roster.storage.w.frames.inertial:  # what it carries is about to feel it
                wake.run(roster.storage.address)
