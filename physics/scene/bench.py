"""How a scene is measured and watched: its plots, its instruments and its view. The engine reads none of these."""

from typing import Annotated

from pydantic import Field

from physics.scene.parts import Name, Part, key

MOST_PLOTS, MOST_CURVES = 4, 4


class Curve(Part):
    quantity: Name = key(..., "Such as x, speed or total energy")
    of: Name | None = key(None, "The body or the joint, unless it is a quantity of the whole system")
    force: Annotated[str, Field(max_length=500)] | None = key(
        None, "For the quantity `force`: its label in the diagram"
    )


class Graph(Part):
    curves: Annotated[tuple[Curve, ...], Field(max_length=MOST_CURVES)] = key((), "What is plotted")
    against: Curve | None = key(None, "The horizontal axis; by default time")


class Bench(Part):
    """The keys at the top of a scene that only the window reads."""

    plots: Annotated[tuple[Graph, ...], Field(max_length=MOST_PLOTS)] = key((), "Stacked in the Measure panel")
