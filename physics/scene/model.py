"""What a scene may say. docs/scene-format.md describes every key, and a test keeps the two in step."""

import os.path
from collections.abc import Callable, Mapping
from itertools import count
from numbers import Real
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, WrapValidator, model_validator

from physics.core.tuning import GRAVITATION, GRAVITY, ROUNDING, STEP
from physics.scene.bench import Bench
from physics.scene.errors import Problem, refuse, suggestion
from physics.scene.formulas import plain_name
from physics.scene.joints import Joint, joint_misfits
from physics.scene.limits import MOST_BODIES, MOST_TRACK_POINTS
from physics.scene.names import PLAYER, name_problems
from physics.scene.parts import (
    LARGEST,
    ORIGIN,
    Acceleration,
    Amount,
    Angles,
    AnyCase,
    Colour,
    Density,
    Direction,
    Distance,
    Extents,
    Gravity,
    Length,
    Mass,
    Name,
    Number,
    Part,
    Place,
    Ratio,
    Seconds,
    Share,
    Vector,
    Velocity,
    Versioned,
    as_written,
    exactly,
    key,
)  # fmt: skip
from physics.scene.profile import Profile
from physics.scene.programme import Programme
from physics.scene.sliders import slider_values
from physics.scene.solids import MOST_PARTS, NO_SUCH_MESH, Component, ShapeKind, Solid, shape_misfits
from physics.scene.units import Unit, convert
from physics.scene.worked import with_sliders

LAYER_COUNT = 32


def _bounce(value: float) -> float:
    if value != -1 and not 0 <= value <= 1:
        raise ValueError("give 0 to 1, or -1 for the world's bounce")
    return value


def _truth_or_number(value: Any, check: Callable[[Any], Any]) -> Any:
    """1 is a value of G, and not another word for true."""
    words = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
    if isinstance(value := words.get(value.lower(), value) if isinstance(value, str) else value, bool):
        return value
    if not (isinstance(number := convert(value, "N * m**2 / kg**2"), Real) and 0 <= float(number) <= LARGEST):
        raise ValueError("give true, false, or a value of G from 0 up")
    return number if isinstance(number, float) else float(number)


_TruthOrNumber = WrapValidator(_truth_or_number)
_Moment = Annotated[float, Field(ge=1e-30, le=1e60)]
_Point = Annotated[tuple[Number, Number], exactly(2, "[0, 1.5]"), Unit("m")]
Layers = tuple[Annotated[int, Field(ge=1, le=LAYER_COUNT), Unit("")], ...]


class Settings(Part):
    gravity: bool = key(True, "Without it everything is weightless")
    gravity_scale: Annotated[float, Field(ge=-1e4, le=1e4), Unit("")] = key(1.0, "Times 9.81 m/s²")
    gravitation: Annotated[bool | Annotated[Amount, Unit("N·m²/kg²")], _TruthOrNumber] = key(
        False, "Bodies attract one another: true is the real G, and a number is G"
    )
    collision: bool = key(True, "Without it bodies pass through each other")
    promote: bool = key(True, "Without it every collider stays an AABB")
    on_contact: Annotated[Literal["solve", "stick", "ignore"], AnyCase] = key(
        "solve", "solve: push apart. stick: jump to the origin and stay. ignore: only detect"
    )
    air: bool = key(False, "Air drag. Without it the world is a vacuum")
    air_density: Density = key(1.225, "Of the air, when it is on")
    bounce: Share = key(0.0, "For bodies with no bounce of their own")
    combine: Annotated[Literal["mean", "stated"], AnyCase] = key(
        "mean",
        "mean: a pair has the geometric mean of its bodies' coefficients. stated: one stated alone acts as typed",
    )
    sleep: bool = key(True, "Let islands at rest stop being simulated")
    bounds: Annotated[float, Field(gt=0, le=LARGEST), Unit("m")] = key(1e7, "A body farther out is frozen")
    effort: Annotated[Literal["exact", "fast"], AnyCase] = key(
        "exact", "exact: solve to the last digits that matter. fast: trade digits for speed"
    )
    time_step: Annotated[float, Field(ge=1e-9, le=1e10), Unit("s")] = key(
        STEP, "Simulated in each step; 60 are shown a second"
    )
    substeps: Annotated[int, Field(ge=1, le=64), Unit("")] = key(4, "In each step; half as many if effort is fast")
    iterations: Annotated[int, Field(ge=0, le=1000), Unit("")] = key(0, "Passes of each solve; 0 is until converged")
    warm_start: bool = key(True, "Begin each solve from the last one's impulses")
    correction: Annotated[Literal["split", "baumgarte", "none"], AnyCase] = key(
        "split", "split: move bodies apart. baumgarte: push them with velocity. none: leave the overlap"
    )
    sweep_axis: Annotated[Literal["auto", "x", "y", "z"], AnyCase] = key("auto", "Along which boxes are sorted")
    integrator: Annotated[Literal["verlet", "euler", "symplectic", "rk4"], AnyCase] = key(
        "verlet", "How forces and springs move a body. One with a contact or a rigid joint always has verlet"
    )
    broad_phase: Annotated[Literal["sweep", "all_pairs", "grid", "tree"], AnyCase] = key(
        "sweep", "How pairs that may touch are found. All find the same pairs"
    )
    narrow_phase: Annotated[Literal["sat", "gjk"], AnyCase] = key(
        "sat", "sat: try separating axes. gjk: search the Minkowski difference, with EPA for the depth"
    )
    continuous: bool = key(True, "Without it bodies are tested only where they are, so fast ones can tunnel")
    stars: bool = key(False, "Draw a starfield in place of the sky")

    STATED = frozenset({"bounds"})

    @property
    def constant(self) -> float:
        """G, or 0."""
        return GRAVITATION if self.gravitation is True else float(self.gravitation)

    @property
    def substeps_taken(self) -> int:
        """A fast effort takes two as one, and leaves it to the islands that need less to slice them."""
        return -(-self.substeps // 2) if self.effort == "fast" else self.substeps

    @property
    def limit(self) -> float:
        """Orbits may be of any size, so with gravitation only stated bounds apply."""
        return LARGEST if self.gravitation and "bounds" not in self.model_fields_set else self.bounds


class Drive(Part):
    force: Annotated[Vector, Unit("N")] = key(ORIGIN, "A steady push at the centre of mass")
    resistance: Annotated[Amount, Unit("kg/s")] = key(0.0, "Force against the motion, for each m/s")


class Waypoint(Part):
    at: Annotated[float, Field(gt=0, le=LARGEST), Unit("s")] = key(..., "When it arrives")
    position: Place | None = key(None, "Where it is then")
    rotation: Angles | None = key(None, "How it is turned then")


class Route(Part):
    waypoints: Annotated[tuple[Waypoint, ...], Field(min_length=1)] = key(..., "In order of time")
    loop: bool = key(False, "Start over after the last waypoint")
    ease: bool = key(False, "Start and stop each leg gently")
    start: Seconds = key(0.0, "How far along the path it is when the scene starts")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        for i, (earlier, later) in enumerate(zip(self.waypoints, self.waypoints[1:]), 1):
            if later.at <= earlier.at:
                raise refuse(f"give a time after the previous waypoint's {earlier.at:g} s", "waypoints", i, "at")
        return self


class Repeat(Part):
    count: Annotated[int, Field(ge=1, le=MOST_BODIES), Unit("")] = key(..., "How many there are in this direction")
    step: Place = key(..., "From each to the next")


class Placed(Part):
    """Anything with a name and a place."""

    name: Name = key(..., "Unique in the scene")
    position: Place = key(ORIGIN, "Of its origin")
    rotation: Angles = key(ORIGIN, "About x, then y, then z")
    inside: Name | None = key(None, "The body whose interior it is in; its pose and motion are in that body's frame")
    path: Route | None = key(None, "It goes where this says, whatever is in the way")
    label: str = key("", "Text to show above it")


class Light(Placed):
    color: Colour = key("white", "Of its light")
    intensity: Ratio = key(1.0, "1 is about as bright as the sun, close by")


class Camera(Placed):
    look_at: Place = key(ORIGIN, "The point in the middle of its view")


class Liquid(Placed):
    path: None = key(None, "A liquid lies still")
    size: Extents = key(..., "Full extents. The top face is the surface")
    density: Density = key(1000.0, "Water's is 1000")
    drag: Annotated[Amount, Unit("1/s")] = key(1.5, "Linear drag, for each kilogram of liquid pushed aside")
    color: Colour = key("#2f8fd0", "How it is drawn")

    @model_validator(mode="after")
    def _level(self) -> Self:
        if any(self.rotation):
            raise refuse("a liquid lies level; remove its rotation", "rotation")
        return self


def _name_liquids(liquids: Any) -> Any:
    if not isinstance(liquids, list | tuple):
        return liquids
    taken = {str(each.get("name")) if isinstance(each, dict) else getattr(each, "name", "") for each in liquids}
    free = (name for n in count(1) if (name := f"liquid {n}") not in taken)
    return [
        each | {"name": next(free)} if isinstance(each, dict) and each.get("name") is None else each for each in liquids
    ]


class Zone(Part):
    position: Place = key(ORIGIN, "Of its middle, in the interior's frame")
    size: Extents = key(..., "Full extents")


class Interior(Part):
    gravity: Gravity = key((0.0, -GRAVITY, 0.0), "Its own, in the body's frame")
    magnetism: bool = key(True, "Switches that gravity on")
    inertial_forces: bool = key(False, "Add the linear, centrifugal, Coriolis and Euler forces of the body's motion")
    zones: tuple[Zone, ...] = key((), "Doorways: what reaches one comes in. With none, the interior is sealed")
    thrust: Acceleration = key(3.0, "Of the body, when the player flies it")
    turn: Annotated[Amount, Unit("rad/s²")] = key(0.5, "Its angular acceleration, when the player flies it")
    bodies: tuple["Body", ...] = key((), "What is inside")
    joints: tuple[Joint, ...] = key((), "Between what is inside; `world` is the interior itself")


_OneOrMore = BeforeValidator(
    lambda value: [value] if isinstance(value, dict) else value, json_schema_input_type=Repeat | list[Repeat]
)


def _mistakes_in(keys: dict[str, Any]) -> dict[str, str]:
    missing = isinstance(file := keys.get("file"), Path) and not os.path.isfile(file)
    return shape_misfits(keys) | joint_misfits(keys) | ({"file": f"{file}: {NO_SUCH_MESH}"} if missing else {})


class Body(Solid, Placed):
    parts: Annotated[tuple[Component, ...], Field(max_length=MOST_PARTS)] = key((), "Of a compound")
    points: Annotated[tuple[_Point, ...], Field(max_length=MOST_TRACK_POINTS)] = key(
        (), "[x, y] of each, on a track's curve"
    )
    closed: bool = key(False, "The curve comes back to its first point")
    width: Length = key(1.0, "Of a track, along z")
    revolve: bool = key(False, "Turn the curve about y, in place of giving it a width")
    velocity: Velocity = key(ORIGIN, "Of its centre of mass")
    spin: Annotated[Vector, Unit("rad/s")] = key(ORIGIN, "About x, y and z")
    static: bool = key(False, "Nothing moves it")
    gravity: bool = key(True, "It has weight")
    collide: bool = key(True, "It touches other bodies")
    mass: Mass = key(1.0, "Inertia follows from the shape, as a uniform solid")
    inertia: Annotated[tuple[_Moment, _Moment, _Moment], exactly(3, "[1, 2, 2]"), Unit("kg·m²")] | None = key(
        None, "About its own axes, through its centre of mass; by default that of its shape"
    )
    bounce: Annotated[float, AfterValidator(_bounce), Unit("")] = key(-1.0, "0 to 1; -1 takes the world's")
    friction: Ratio = key(0.5, "While it slides")
    static_friction: Ratio | None = key(None, "At rest; by default the same as friction")
    rolling_friction: Ratio = key(0.05, "Rolling torque is at most this × radius × normal force")
    drag_coefficient: Ratio | None = key(None, "C in ½ρC·A·v²; by default that of its shape")
    layers: Layers = key((1,), "That it is on, from 1 to 32")
    mask: Layers | None = key(None, "The layers that it collides with; by default all")
    climbable: bool = key(False, "The player can climb it, like a ladder")
    sticky: bool = key(False, "It is welded to the first body that it touches")
    drive: Drive | None = key(None, "Adds force − k·v at its centre")
    color: Colour | None = key(None, "How it is drawn")
    opacity: Share | None = key(None, "Below 1 it is seen through, as a body with an interior is by default")
    repeat: Annotated[tuple[Repeat, ...], Field(max_length=3), _OneOrMore] = key((), "Makes a row, a grid or a block")
    interior: Interior | None = key(None, "A space of its own, in this body's frame")

    STATED = frozenset({"friction", "rolling_friction"})

    def insists_on(self, name: str) -> bool:
        """A compound's own mass overrules those of its parts, and a fixed body attracts only if it states one."""
        stated = name == "mass" and name in self.model_fields_set
        return super().insists_on(name) or (stated and (bool(self.parts) or self.fixed))

    @property
    def fixed(self) -> bool:
        return self.static or self.path is not None or self.shape == ShapeKind.TRACK

    @property
    def drawn_opacity(self) -> float:
        return self.opacity if self.opacity is not None else 0.14 if self.interior else 1.0

    @model_validator(mode="after")
    def _has_its_parts(self) -> Self:
        if self.shape == ShapeKind.COMPOUND and not self.parts:
            raise refuse("a compound needs at least one part; add them", "parts")
        weighed = [bool(part.mass or part.density) for part in self.parts]
        if any(weighed) and not (all(weighed) or self.density):
            raise refuse(
                "other parts state their mass; give this one a mass or a density too", "parts", weighed.index(False)
            )
        return self

    @model_validator(mode="after")
    def _has_its_curve(self) -> Self:
        if self.shape == ShapeKind.TRACK and len(set(self.points)) < (fewest := 3 if self.closed else 2):
            raise refuse(f"give this track {fewest} or more different points, like [[0, 1], [1, 0], [2, 1]]", "points")
        for i, (x, _) in enumerate(self.points if self.revolve else ()):
            if x < -ROUNDING:
                raise refuse(
                    "a revolved track's x is its distance from the axis; give only the half from 0 up", "points", i
                )
        return self


class Cue(Part):
    at: Seconds = key(0.0, "When it takes effect")
    move: Direction | None = key(None, "Which way, and what share of top speed; it holds until the next")
    jump: bool = key(False, "Jump once")
    fly: bool | None = key(None, "Fly freely, until a cue says false")
    climb: bool | None = key(None, "Reach for ledges, until a cue says false")


class Player(Profile, Placed):
    name: Literal["player"] = key(PLAYER, "Always player")
    position: Place = key(ORIGIN, "Of its feet")
    path: None = key(None, "A player has a script in place of a path")
    velocity: Velocity = key(ORIGIN, "To start with")
    height: Length = key(1.8, "From feet to crown")
    radius: Length = key(0.3, "Half its width")
    mass: Mass = key(70.0, "For pushing and being pushed")
    step_height: Distance = key(0.35, "The highest step that it walks up")
    script: tuple[Cue, ...] = key((), "Takes the place of the keyboard")
    state: dict[str, Any] = key({}, "The motor's memory, as saved in mid-run")

    @model_validator(mode="after")
    def _is_a_capsule(self) -> Self:
        if self.height < 2 * self.radius:
            raise refuse(f"a capsule's height includes its round ends, so give {2 * self.radius:g} or more", "height")
        return self


def _sliders_in(data: Any) -> dict[str, float]:
    return slider_values(data.get("sliders") if isinstance(data, dict) else None)


class Scene(Bench, Programme, Versioned):
    title: str = key("", "Shown in the window")
    about: str = key("", "Shown under the title")
    topic: str = key("", "Under which a preset is listed")
    world: Settings = key(Settings(), "The world's switches")
    compare: Settings | None = key(None, "Settings that differ for a ghost, which runs beside the scene")
    cameras: tuple[Camera, ...] = key((), "The window starts at the first")
    lights: tuple[Light, ...] = key((), "The first four add to the sun")
    bodies: tuple[Body, ...] = key((), "Rigid bodies")
    joints: tuple[Joint, ...] = key((), "What holds them together")
    liquids: Annotated[tuple[Liquid, ...], BeforeValidator(_name_liquids)] = key((), "Boxes of still liquid")
    player: Player | None = key(None, "A capsule that walks through the scene")

    @classmethod
    def problems_across(cls, data: Any) -> list[Problem]:
        with with_sliders(_sliders_in(data)):
            return name_problems(data, _mistakes_in)

    @model_validator(mode="wrap")
    @classmethod
    def _knows_its_sliders(cls, data: Any, check: Callable[[Any], Self]) -> Self:
        with with_sliders(_sliders_in(data)):
            scene = check(data)
        names = [plain_name(slider.name) for slider in scene.sliders]
        for i, name in enumerate(names):
            if name in names[:i]:
                raise refuse(f"'{name}' is taken; choose another name", "sliders", i, "name")
        return scene

    def changed(self, changes: dict[str, Any]) -> Self:
        """With other sliders, every formula is worked out again."""
        if "sliders" in changes:
            changes = {name: as_written(value) for name, value in (self.given() | changes).items()}
        return super().changed(changes)

    def slid(self, values: Mapping[str, Any]) -> Self:
        """With some sliders moved."""
        known = slider_values(self.sliders)
        for name in values.keys() - known.keys():
            raise refuse(f"there is no slider '{name}'; {suggestion(str(name), known)}")
        return self.changed({"sliders": [s.given() | {"value": values.get(s.name, s.value)} for s in self.sliders]})


Interior.model_rebuild()
KINDS: dict[str, type[Placed]] = {
    "bodies": Body, "lights": Light, "cameras": Camera, "liquids": Liquid, PLAYER: Player,
}  # fmt: skip


def group_of(spec: Placed) -> str:
    return next(group for group, kind in KINDS.items() if isinstance(spec, kind))
