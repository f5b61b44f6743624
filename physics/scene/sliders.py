"""Sliders: the named numbers that formulas use."""

import keyword
from contextlib import suppress
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from physics.scene.errors import refuse
from physics.scene.formulas import plain_name
from physics.scene.parts import Huge, Name, Part, key


def _symbol(name: str) -> str:
    if not (plain_name(name).isidentifier() and name[0].isalpha()) or keyword.iskeyword(plain_name(name)):
        raise ValueError("give a name that a formula can use: a letter, and then letters, digits or _")
    return name


class Slider(Part):
    name: Annotated[Name, AfterValidator(_symbol)] = key(..., "What formulas call it")
    label: str = key("", "Shown beside it; by default its name")
    min: Huge = key(..., "Its least value")
    max: Huge = key(..., "Its greatest")
    value: Huge = key(..., "Where it stands")
    step: Annotated[float, Field(ge=1e-100)] = key(0.01, "Between the values that dragging gives")
    unit: str = key("", "Shown after its value")

    @model_validator(mode="after")
    def _in_range(self) -> Self:
        if not self.min <= self.value <= self.max:
            raise refuse(f"give a value from min to max, {self.min:g} to {self.max:g}", "value")
        return self

    def snapped(self, value: float) -> float:
        return min(max(round(self.min + round((value - self.min) / self.step) * self.step, 12), self.min), self.max)


def slider_values(sliders: Any) -> dict[str, float]:
    """Of sliders that may still be plain data. Where one has a mistake, the model names it."""
    values = {}
    for slider in sliders if isinstance(sliders, list | tuple) else ():
        keys = slider.given() if isinstance(slider, Slider) else slider
        with suppress(ValueError, TypeError, KeyError):
            values[str(keys["name"])] = float(keys["value"])
    return values
