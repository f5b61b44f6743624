"""A locomotion motor's tuning, as a scene's `player` gives it."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from physics.scene.parts import Acceleration, AnyCase, Distance, Gravity, Part, Positive, Ratio, Speed, key
from physics.scene.units import Unit

Module = Literal["jump", "slide", "water", "fly", "climb"]
Duration = Annotated[Positive, Unit("s")]


class Profile(Part):
    """Every motor moves, falls and rides platforms. `modules` lists what else it can do."""

    modules: tuple[Annotated[Module, AnyCase], ...] = key(get_args(Module), "What it can do besides walk and fall")
    speed: Speed = key(4.0, "Top walking speed, where the drive equals the resistance")
    response: Duration = key(0.25, "Time to make up 63% of a change of speed, on ground with friction 0.5 or more")
    slope_limit: Annotated[float, Field(ge=0, le=89), Unit("deg")] = key(45.0, "The steepest ground it can stand on")
    stick: Distance = key(0.35, "How far the ground may drop away under it before it falls")
    gravity: Gravity | None = key(None, "Its own gravity, in place of that around it")
    air_control: Acceleration = key(6.0, "How strongly it steers in the air")
    terminal_velocity: Speed = key(55.0, "The fastest that it falls")
    jump_height: Distance = key(1.2, "How high its feet rise in a jump")
    swim_speed: Speed = key(2.0, "Top speed in a liquid")
    density: Annotated[Positive, Unit("kg/m³")] = key(1000 / 1.3, "Less than a liquid's, and it floats")
    water_drag: Annotated[Positive, Unit("1/s")] = key(3.0, "How quickly a liquid slows it")
    breath: Duration = key(20.0, "How long its head can stay under")
    breach_height: Distance = key(0.5, "How far above the surface its feet rise in a jump out of a liquid")
    fly_speed: Speed = key(8.0, "Top speed in free flight")
    thrust: Acceleration = key(3.0, "Of its thrusters, when it is weightless")
    climb_speed: Speed = key(2.0, "Up or down a climbable body")
    mantle_time: Duration = key(0.5, "To pull itself onto a ledge")
    slide_grip: Ratio = key(0.5, "Share of the ground's friction that brakes a slide")
