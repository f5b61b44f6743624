"""The sliders of a scene or a lesson."""

from collections.abc import Mapping, Sequence

from imgui_bundle import imgui

from app.ui.formulas import name_in_tex
from app.ui.mathematics import escaped, formula
from physics.scene.sliders import Slider


def sliders(listed: Sequence[Slider], values: Mapping[str, float], nudging: bool = False) -> dict[str, float]:
    """Returns those that the user has just moved. With `nudging`, buttons move each by one step."""
    changes = {}
    for slider in listed:
        value = values[slider.name]
        label, unit = (
            escaped(f"{slider.label}: ") * bool(slider.label),
            " " * (slider.unit != "°") + escaped(slider.unit),
        )
        formula(f"{label}{name_in_tex(slider.name)} = {value:g}{unit}")
        buttons = 2 * (imgui.get_frame_height() + imgui.get_style().item_spacing.x)
        imgui.set_next_item_width(-1 - buttons * nudging)
        share = (value - slider.min) / (slider.max - slider.min or 1)  # imgui's single precision has too short a range
        moved, share = imgui.slider_float(f"##{slider.name}", share, 0, 1, "", imgui.SliderFlags_.no_input)
        if moved and (wanted := slider.snapped(slider.min + share * (slider.max - slider.min))) != value:
            changes[slider.name] = wanted
        for sign, steps in (("−", -1), ("+", 1)) if nudging else ():
            imgui.same_line()
            imgui.push_item_flag(imgui.ItemFlags_.button_repeat, True)
            if imgui.button(f"{sign}##{slider.name}", (imgui.get_frame_height(), 0)):
                changes[slider.name] = slider.snapped(value + steps * slider.step)
            imgui.pop_item_flag()
    return changes
