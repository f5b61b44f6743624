"""Common materials, with round values of the kind that a textbook's tables give."""

from typing import Any

from app.features.editor.fields import row_label
from app.ui import widgets
from physics.scene.model import Body
from physics.scene.solids import ShapeKind

_KEYS = ("density", "friction", "bounce", "color")
MATERIALS: dict[str, dict[str, Any]] = {
    "smooth": {"friction": 0, "static_friction": None, "rolling_friction": 0},
    **{
        name: dict(zip(_KEYS, values))
        for name, values in {
            "wood": (600, 0.4, 0.4, "#b9854b"),
            "steel": (7850, 0.5, 0.7, "#7f8b9b"),
            "aluminium": (2700, 0.45, 0.6, "#c2c9d2"),
            "rubber": (1100, 0.9, 0.8, "#3d4450"),
            "ice": (917, 0.03, 0.1, "#bfe6f5"),
            "glass": (2500, 0.4, 0.9, "#9fd8cf"),
            "concrete": (2400, 0.7, 0.2, "#a5a39c"),
            "cork": (240, 0.6, 0.5, "#d8b382"),
            "clay": (1800, 0.8, 0, "#b5653f"),
        }.items()
    },
}
_OWN = "its own"


def choose_material(body: Body) -> dict[str, Any]:
    """Returns the keys of one that has just been chosen."""
    fitting = (
        name for name, keys in reversed(MATERIALS.items()) if all(getattr(body, k) == v for k, v in keys.items())
    )
    present = next(fitting, _OWN)
    row_label("material", "Sets its density, friction, bounce and colour. Smooth only takes its friction away")
    chosen = widgets.choice("##material", present, [_OWN, *MATERIALS])
    keys = MATERIALS.get(chosen, {}) if chosen != present else {}
    return {key: value for key, value in keys.items() if key != "density" or body.shape != ShapeKind.TRACK}
