"""The lines over a walker's view: the keys for what the player is doing now, and a ship's instruments."""

import math

from app.ui.keyboard import caps_at
from physics.api.helm import approach, helm_of
from physics.api.view import View
from physics.core.vectors import length
from physics.locomotion import Gait
from physics.locomotion.stride import WEIGHTLESS
from physics.runtime.player.walker import Walker
from physics.scene.model import Body


def has_magnetism(view: View, name: str) -> bool:
    spec = view.world[name].description
    return isinstance(spec, Body) and spec.interior is not None and spec.interior.magnetism


def _moves(player: Walker, flying: bool) -> str:
    wasd, gait = caps_at("wasd"), player.motor.intent
    if player.spec.script:
        return "The scene's script is doing the walking"
    if gait == Gait.SWIMMING:
        return f"{wasd} swim where you look  ·  Space up, or leap out  ·  Shift dive"
    if gait == Gait.CLIMBING:
        return (
            f"{caps_at('w')} climb  ·  {caps_at('s')} go down  ·  {caps_at('ad', '/')} sideways  ·  Space alone lets go"
        )
    if gait == Gait.MANTLING:
        return "Pulling up over the ledge"
    if flying or length(player.motor.condition.gravity) < WEIGHTLESS:
        return f"{wasd} {'fly' if flying else 'thrusters'}  ·  Space up  ·  Shift down"
    return f"{wasd} walk  ·  Space jump; hold it to grab a ledge"


def _gauges(view: View, ship: str) -> str:
    body = view.world[ship]
    speed = f"speed {math.hypot(*body.local_velocity):.1f} m/s"
    if body.inside:
        return f"{speed}  ·  in {body.inside}"
    if not (near := approach(view, ship)):
        return speed
    way = "closing" if near.closing > -0.05 else "parting"
    return f"{speed}  ·  {near.distance:.0f} m to the dock of {near.carrier}, {way} at {abs(near.closing):.1f} m/s"


def hints(view: View, flying: bool, looking: bool) -> list[str]:
    if view.player is None:
        return []
    (ship, carrier, magnets), escape = helm_of(view), "free the mouse" if looking else "leave"
    roll, thrust, push, yaw = (caps_at(pair, "/") for pair in ("qe", "mn", "uj", "hk"))
    lines = [
        _moves(view.player, flying),
        f"F1 {'land' if flying else 'fly freely'}  ·  {caps_at('v')} change the view  ·  Esc {escape}",
    ]
    if ship:
        lines.append(f"{ship}: arrows pitch and yaw  ·  {roll} roll  ·  {thrust} thrust  ·  {caps_at('x')} brake")
    if carrier:
        lines.append(f"{carrier}: {push} thrust  ·  {yaw} yaw  ·  {caps_at('y')} brake")
    if magnets:
        lines.append(f"{caps_at('b')} magnetism in {magnets}: {'on' if has_magnetism(view, magnets) else 'off'}")
    if flown := ship or carrier:
        lines.append(f"{flown}: {_gauges(view, flown)}")
    return lines
