"""Making a slider of a number: its field hands back a `Slid`, which becomes a formula and a new slider."""

from itertools import count
from typing import Any, NamedTuple

from app.render.spacing import round_step
from physics.scene.edits import Edit, SetScene
from physics.scene.programme import Programme
from physics.scene.sliders import slider_values

_SYMBOLS = {
    "mass": "m", "density": "ρ", "friction": "μ", "static_friction": "μs", "rolling_friction": "μr", "bounce": "e",
    "radius": "r", "height": "h", "length": "L", "size": "s", "angle": "θ", "rotation": "φ", "position": "d",
    "velocity": "u", "spin": "ω", "force": "F", "torque": "τ", "stiffness": "k", "damper": "c", "at": "T",
}  # fmt: skip


class Slid(NamedTuple):
    key: str
    value: float
    unit: str
    low: float
    high: float


def _range_of(wanted: Slid) -> dict[str, float]:
    value, size = wanted.value, abs(wanted.value) or 1.0
    if wanted.key == "angle":
        return {"min": min(1.0, value), "max": max(80.0, value), "step": 1.0}
    step = round_step(size / 20)
    low = (
        min(2 * step, value)
        if wanted.low > 0 or wanted.key == "length"
        else 0.0
        if wanted.low == 0 or value > 0
        else -2 * size
    )
    return {"min": low, "max": min(float(f"{3 * size:.2g}"), wanted.high), "step": step}


class NewSliders:
    def __init__(self, programme: Programme, owner: str) -> None:
        self._programme, self._owner, self.made = programme, owner, list[dict[str, Any]]()

    def _add(self, wanted: Slid) -> str:
        taken, stem = slider_values([*self._programme.sliders, *self.made]), _SYMBOLS.get(wanted.key, "q")
        name = next(name for n in count(1) if (name := stem + str(n) * (n > 1 or stem == "m")) not in taken)
        label = f"{wanted.key.replace('_', ' ').capitalize()}{f' of {self._owner}' * bool(self._owner)}"
        self.made.append(
            {"name": name, "label": label, "value": wanted.value, "unit": wanted.unit, **_range_of(wanted)}
        )
        return f"={name}"

    def named(self, value: Any) -> Any:
        """Keys, with a formula in place of each number that is to slide."""
        if isinstance(value, Slid):
            return self._add(value)
        if isinstance(value, dict):
            return {key: self.named(each) for key, each in value.items()}
        return type(value)(map(self.named, value)) if type(value) in (list, tuple) else value

    @property
    def edits(self) -> list[Edit]:
        """To be made first."""
        return [SetScene({"sliders": [*self._programme.sliders, *self.made]})] if self.made else []
