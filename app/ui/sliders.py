"""The sliders of a scene or a lesson."""

from collections.abc import Mapping, Sequence

from imgui_bundle import imgui

from app.ui.formulas import name_in_tex
from app.ui.mathematics import escaped, formula
from physics.scene.sliders import Slider


def sliders(listed: Sequence[Slider], values: Mapping[str, float]) -> dict[str, float]:
    """Returns those that the user has just moved."""
    changes = {}
    for slider in listed:
        value = values[slider.name]
        label, unit = (
            escaped(f"{slider.label}: ") * bool(slider.label),
            " " * (slider.unit != "°") + escaped(slider.unit),
        )
        formula(f"{label}{name_in_tex(slider.name)} = {value:g}{unit}")
        imgui.set_next_item_width(-1)
        share = (value - slider.min) / (slider.max - slider.min or 1)  # imgui's single precision has too short a range
        moved, share = imgui.slider_float(f"##{slider.name}", share, 0, 1, "", imgui.SliderFlags_.no_input)
        if moved and (wanted := slider.snapped(slider.min + share * (slider.max - slider.min))) != value:
            changes[slider.name] = wanted
    return changes
