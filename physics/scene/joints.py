"""What a scene may say of a joint."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from physics.scene.errors import raise_all, refuse
from physics.scene.names import WORLD
from physics.scene.parts import Amount, AnyCase, Direction, Name, Number, Part, Place, Ratio, exactly, key
from physics.scene.units import Unit, convert
from physics.scene.worked import program_of

# The kinds of joint, each with the keys that only some kinds take.
JOINT_KEYS: dict[str, set[str]] = {
    "ball": set(),
    "hinge": {"axis", "limits", "motor", "angle", "spring"},
    "distance": {"length", "spring"},
    "plane": {"axis"},
    "rope": {"length", "over"},
    "slider": {"axis", "limits", "motor", "spring"},
    "weld": set(),
}
JOINT_KIND_KEYS = frozenset().union(*JOINT_KEYS.values())
# Where a kind measures in other units than those below, because it slides and doesn't turn, or the reverse.
JOINT_UNITS: dict[str, dict[tuple[str, ...], str]] = {
    "slider": {("limits",): "m", ("motor", "speed"): "m/s", ("motor", "max_torque"): "N"},
    "hinge": {("spring", "stiffness"): "N·m/rad", ("spring", "damper"): "N·m·s/rad"},
}
MOST_PULLEYS = 200  # of one rope


class Motor(Part):
    speed: Annotated[Number, Unit("rad/s")] = key(0.0, "That it tries to move at; 0 is a brake")
    max_torque: Annotated[Amount, Unit("N·m")] | None = key(None, "The most that it can give, on a hinge")
    max_force: Annotated[Amount, Unit("N")] | None = key(None, "The same, on a slider")

    @model_validator(mode="after")
    def _has_a_strength(self) -> Self:
        if (self.max_torque is None) == (self.max_force is None):
            raise refuse("give max_torque on a hinge, or max_force on a slider", "max_torque")
        return self

    @property
    def strength(self) -> float:
        return self.max_torque or self.max_force or 0.0


class Spring(Part):
    stiffness: Annotated[Amount, Unit("N/m")] | None = key(None, "k in F = −k·x")
    damper: Annotated[Amount, Unit("N·s/m")] | None = key(None, "c in F = −c·v")
    frequency: Annotated[float, Field(gt=0, le=1e6), Unit("Hz")] | None = key(
        None, "In place of stiffness: of free swinging, with these two masses"
    )
    damping: Ratio = key(0.0, "In place of damper: 1 is critical")

    RIVALS = (("stiffness", "frequency"), ("damper", "damping"))

    @model_validator(mode="after")
    def _is_stated_once(self) -> Self:
        if self.stiffness is not None and self.frequency is not None:
            raise refuse("give stiffness or frequency, not both", "frequency")
        if self.stiffness is self.frequency is self.damper is None:
            raise refuse("this key is needed, or else frequency; add it", "stiffness")
        if self.damper is not None and self.damping:
            raise refuse("give damper or damping, not both", "damping")
        return self


class Pulley(Part):
    pulley: Name = key(..., "A cylinder")
    clockwise: bool = key(True, "Which way the rope goes round it, as seen from the tip of its own y axis")
    wrap: Annotated[Number, Unit("deg")] | None = key(None, "About how far round; negative if it doesn't touch yet")


_Named = BeforeValidator(
    lambda value: {"pulley": value} if isinstance(value, str | int | float) else value,
    json_schema_input_type=Pulley | str,
)
_Listed = BeforeValidator(lambda value: [value] if isinstance(value, str | dict) else value)


def joint_misfits(keys: dict[str, Any]) -> dict[str, str]:
    """Keys that a kind of joint doesn't take. Their values need not be valid."""
    given, problems = {name for name, value in keys.items() if value is not None}, {}
    if (kind := str(keys.get("kind")).lower()) in JOINT_KEYS:
        for name in sorted(given & JOINT_KIND_KEYS - JOINT_KEYS[kind]):
            problems[name] = f"a {kind} joint has no {name}; remove it, or change the kind"
        if "a" in given and keys["a"] == keys.get("b") and not keys.get("over"):
            problems["b"] = f"both sides are '{keys['a']}'; name two different things"
    return problems


def _converted(holder: Any, path: tuple[str, ...], unit: str) -> Any:
    if not path:
        return convert(holder, unit)
    if not isinstance(holder, dict) or path[0] not in holder:
        return holder
    return holder | {path[0]: _converted(holder[path[0]], path[1:], unit)}


class Joint(Part):
    kind: Annotated[Literal[*JOINT_KEYS], AnyCase] = key(..., "What it holds")  # type: ignore[valid-type]
    a: Name = key(..., "One side: a name, or world")
    b: Name = key(..., "The other side")
    name: Name | None = key(None, "Unique among joints")
    anchor_a: Place | None = key(None, "In a's own frame")
    anchor_b: Place | None = key(None, "In b's own frame")
    collide: bool = key(False, "Whether its two sides collide. A rope's do, unless this is stated")
    enabled: bool = key(True, "Switched off, it holds nothing")
    axis: Direction | None = key(None, "A hinge's or a slider's axis, or a plane's normal, in a's frame")
    limits: Annotated[tuple[Number, Number], exactly(2, "[-90, 90]"), Unit("deg")] | None = key(
        None, "The least and the greatest angle, or travel"
    )
    angle: Annotated[Number, Unit("deg")] = key(0.0, "What the hinge reads as the bodies stand")
    motor: Motor | None = key(None, "Turns the hinge, or drives the slider")
    length: Annotated[Amount, Unit("m", ("t",))] | None = key(None, "By default, as it stands. Its formula may use t")
    spring: Spring | None = key(
        None, "Pulls toward its length, or toward zero angle or travel. With none, a distance joint is a rod"
    )
    over: Annotated[tuple[Annotated[Pulley, _Named], ...], Field(max_length=MOST_PULLEYS), _Listed] = key(
        (), "A rope's pulleys, in order from a to b"
    )
    breaks_at: Annotated[Amount, Field(gt=0), Unit("N")] | None = key(None, "The force that breaks it")

    def takes(self, name: str) -> bool:
        """Whether its kind has this key."""
        return name in JOINT_KEYS[self.kind]

    def insists_on(self, name: str) -> bool:
        return super().insists_on(name) or (name == "collide" and self.kind == "rope" and name in self.model_fields_set)

    @property
    def collides(self) -> bool:
        return self.collide or (self.kind == "rope" and "collide" not in self.model_fields_set)

    @property
    def direction(self) -> tuple[float, float, float]:
        """The axis. By default a hinge is upright, a slider is level, and a plane faces the side view."""
        return self.axis or {"plane": (0.0, 0.0, 1.0), "slider": (1.0, 0.0, 0.0)}.get(self.kind, (0.0, 1.0, 0.0))

    @model_validator(mode="before")
    @classmethod
    def _in_its_own_units(cls, data: Any) -> Any:
        for path, unit in JOINT_UNITS.get(str(data.get("kind")).lower(), {}).items() if isinstance(data, dict) else ():
            try:
                data = _converted(data, path, unit)
            except ValueError as error:
                raise refuse(str(error), *path) from None
        return data

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        problems = joint_misfits(self.given())
        if self.kind == "plane" and self.a != WORLD:
            problems["a"] = "a plane belongs to the world; write `a: world`"
        if max(map(abs, self.direction)) < 1e-9:
            problems["axis"] = "give a direction, like [0, 0, 1]"
        if self.limits and self.kind == "slider" and self.limits[1] < self.limits[0]:
            problems["limits"] = "give the lower limit first"
        elif self.limits and self.kind != "slider" and not 0 <= self.limits[1] - self.limits[0] <= 360:
            problems["limits"] = "give the lower limit first, and the upper at most 360 degrees above it"
        if self.kind == "hinge" and self.motor and self.motor.max_force is not None:
            problems["motor"] = "a hinge's motor has max_torque, and not max_force"
        if self.spring and program_of(self.length):
            problems["length"] = "only a rope's or a rod's length may change with t; move its anchor along a path"
        raise_all(problems)
        return self
