"""What a scene does to its bodies as it runs: forces, timed events, and the coefficients of pairs."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from physics.core.programs import VARIABLES
from physics.scene.errors import refuse
from physics.scene.limits import MOST_EVENTS, MOST_FORCES, MOST_JOINTS
from physics.scene.parts import ORIGIN, Amount, AnyCase, Huge, Name, Part, Place, Ratio, Seconds, Share, exactly, key
from physics.scene.sliders import Slider
from physics.scene.units import Unit
from physics.scene.worked import called

Newtons = Annotated[tuple[Huge, Huge, Huge], exactly(3, "[0, 1.5, 0]")]
_OrFunction = BeforeValidator(called)


class Force(Part):
    body: Name = key(..., "That it acts on")
    name: Name | None = key(None, "For warnings, and for events that change it")
    force: Annotated[Newtons, Unit("N", VARIABLES), _OrFunction] = key(
        ORIGIN, "Its formulas may use t, x, y, z, vx, vy, vz and m"
    )
    torque: Annotated[Newtons, Unit("N·m", VARIABLES), _OrFunction] = key(ORIGIN, "Any couple besides")
    at: Place | None = key(None, "Where it acts, in the body's own frame; by default its centre of mass")
    frame: Annotated[Literal["world", "body"], AnyCase] = key("world", "body: the force and torque turn with the body")
    start: Seconds = key(0.0, "When it starts")
    end: Seconds | None = key(None, "When it ends; by default never")
    burn: Annotated[Amount, Unit("kg/s", VARIABLES)] = key(0.0, "Mass that the body loses while it acts")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.end is not None and self.end < self.start:
            raise refuse(f"give a time from its start, {self.start:g} s, on", "end")
        return self

    @property
    def title(self) -> str:
        return f"the force '{self.name}' on '{self.body}'" if self.name else f"the force on '{self.body}'"


class TimedEvent(Part):
    at: Seconds = key(..., "When it happens")
    remove: Name | None = key(None, "A body, a joint or a force")
    set: Annotated[dict[str, Any], Field(min_length=1)] | None = key(None, "Keys as for --set, with their new values")
    impulse: Annotated[Newtons, Unit("N·s")] | None = key(None, "Given to `body`, at its centre of mass")
    body: Name | None = key(None, "That takes the impulse")
    against: Name | None = key(None, "A body that takes the opposite impulse")

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(getattr(self, name) is not None for name in ("remove", "set", "impulse")) != 1:
            raise refuse("give an event one of remove, set and impulse")
        if self.impulse is None and (self.body or self.against):
            raise refuse("this goes with an impulse; remove it", "body" if self.body else "against")
        if self.impulse is not None and self.body is None:
            raise refuse("name the body that takes the impulse", "body")
        return self


class Pairing(Part):
    a: Name = key(..., "One body")
    b: Name = key(..., "The other")
    friction: Ratio | None = key(None, "While they slide")
    static_friction: Ratio | None = key(None, "At rest; by default the same as this pair's friction")
    rolling_friction: Ratio | None = key(None, "Rolling torque is at most this × radius × normal force")
    bounce: Share | None = key(None, "0 to 1")


class Programme(Part):
    """The keys at the top of a scene that name its bodies and joints, and that a running world keeps."""

    sliders: Annotated[tuple[Slider, ...], Field(max_length=100)] = key((), "Named numbers, for formulas to use")
    start_time: Seconds = key(0.0, "What t is when the scene starts, for forces, events and lengths")
    pairs: Annotated[tuple[Pairing, ...], Field(max_length=MOST_JOINTS)] = key((), "Coefficients between two bodies")
    forces: Annotated[tuple[Force, ...], Field(max_length=MOST_FORCES)] = key((), "Applied to bodies")
    events: Annotated[tuple[TimedEvent, ...], Field(max_length=MOST_EVENTS)] = key((), "Changes at set times")

    def programme(self) -> "Programme":
        """These keys alone."""
        return Programme.model_construct(**{name: getattr(self, name) for name in Programme.model_fields})
