"""How a scene is measured and watched: its plots, its instruments and its view. The engine reads none of these."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from physics.scene.errors import refuse
from physics.scene.parts import LARGEST, AnyCase, Huge, Name, Number, Part, Place, exactly, key
from physics.scene.units import Unit

MOST_PLOTS, MOST_CURVES, MOST_MEASURED = 4, 4, 5000
POINTS_OF = {"ruler": 2, "protractor": 3, "photogate": 1}
Tool = Literal["none", "point", "slope", "area", "line", "parabola", "sine", "exponential"]
Drawing = Literal[
    "contacts", "boxes", "colliders", "sleep", "trails", "forces", "particle", "components", "torques", "velocity",
    "acceleration", "angular_momentum", "centre", "trail", "strobe",
]  # fmt: skip
Axes = Literal["level", "slope", "velocity", "turned"]
_Pair = Annotated[tuple[Huge, Huge], exactly(2, "[0, 1.5]")]
_Label = Annotated[str, Field(max_length=500)]


class Curve(Part):
    quantity: Name = key(..., "Such as x, speed or total energy")
    of: Name | None = key(None, "The body or the joint, unless it is a quantity of the whole system")
    force: _Label | None = key(None, "For the quantity `force`: its label in the diagram")


class Measured(Part):
    name: _Label = key("measured", "Shown in the plot's key")
    points: Annotated[tuple[_Pair, ...], Field(min_length=1, max_length=MOST_MEASURED)] = key(
        ..., "In the plot's units"
    )
    shift: _Pair = key((0.0, 0.0), "Added to each")


class Graph(Part):
    curves: Annotated[tuple[Curve, ...], Field(max_length=MOST_CURVES)] = key((), "What is plotted")
    against: Curve | None = key(None, "The horizontal axis; by default time")
    tool: Annotated[Tool, AnyCase] = key("none", "What is read off the curves, or fitted to them")
    range: _Pair | None = key(None, "Of the horizontal axis, for the tool; by default all of it")
    measured: Measured | None = key(None, "Real measurements of the first curve")


class Spot(Part):
    body: Name = key("world", "That the point goes with")
    at: Place = key(..., "In that body's frame")


class Gauge(Part):
    kind: Annotated[Literal["ruler", "protractor", "photogate"], AnyCase] = key(..., "Which instrument")
    points: tuple[Spot, ...] = key(..., "A ruler's two ends, a protractor's arm, corner and arm, or a gate's middle")

    @model_validator(mode="after")
    def _has_its_points(self) -> Self:
        if len(self.points) != POINTS_OF[self.kind]:
            raise refuse(f"give a {self.kind} {POINTS_OF[self.kind]}, not {len(self.points)}", "points")
        return self


class Sight(Part):
    look_at: Place | None = key(None, "The middle of the view. Without it, the first camera gives the view")
    height: Annotated[float, Field(gt=0, le=10 * LARGEST), Unit("m")] = key(8.0, "Of what is seen there")
    yaw: Annotated[Number, Unit("deg")] = key(0.0, "Of the camera, about y")
    pitch: Annotated[float, Field(ge=-90, le=90), Unit("deg")] = key(0.0, "Of the camera, above the level")
    inside: Name | None = key(None, "The body whose frame the camera rides in")
    side: bool = key(False, "The flat side view")
    select: Name | None = key(None, "The selected body")
    panel: Annotated[Literal["none", "forces", "plot", "graphs", "energy", "instruments"], AnyCase] | None = key(
        None, "The open section of the Measure panel; graphs is the plots, large"
    )
    hide: tuple[Annotated[Literal["labels", "forces"], AnyCase], ...] = key((), "Drawings that are otherwise on")
    axes: Annotated[Axes, AnyCase] = key("level", "That forces are resolved along")
    axes_angle: Annotated[float, Field(ge=-90, le=90), Unit("deg")] = key(30.0, "Of axes that are turned")
    pivot: _Label = key("centre of mass", "For torques: that, origin, or the label of a force")


class Bench(Part):
    """The keys at the top of a scene that only the window reads."""

    plots: Annotated[tuple[Graph, ...], Field(max_length=MOST_PLOTS)] = key((), "Stacked in the Measure panel")
    instruments: Annotated[tuple[Gauge, ...], Field(max_length=100)] = key((), "Placed in the scene")
    view: Sight = key(Sight(), "How the window starts")
    show: tuple[Annotated[Drawing, AnyCase], ...] = key((), "Drawings to start with")
