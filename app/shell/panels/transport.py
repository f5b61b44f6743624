"""The bar along the bottom: play, step, slow motion and the timeline."""

from collections.abc import Callable

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from app.model.lab import Lab
from app.ui import widgets
from app.ui.keyboard import spelled
from physics.core.tuning import STEP

SPEEDS = {"1×": 1.0, "1/2×": 0.5, "1/4×": 0.25, "1/10×": 0.1, "1/50×": 0.02}


def transport(lab: Lab, measuring: bool, reset: Callable[[], None]) -> bool:
    """Returns whether the Measure panel should be open."""
    play = f"{icons.ICON_FA_PAUSE}  Pause" if lab.playback.playing else f"{icons.ICON_FA_PLAY}  Play"
    inside = f"{icons.ICON_FA_MAGNIFYING_GLASS}  {'Step out' if lab.debug.cursor else 'Step inside'}"
    imgui.begin_disabled(lab.run.remote is not None)  # a guest follows the host's clock
    for label, tip, width, action in (
        (f"{icons.ICON_FA_ROTATE_LEFT}  Reset", "Start the scene again (R)", 0, reset),
        (icons.ICON_FA_BACKWARD_STEP, spelled("One step back (<,>)"), 0, lambda: lab.playback.step_back()),
        (play, "Space", 5.2, lab.playback.toggle),
        (f"{icons.ICON_FA_FORWARD_STEP}  Step", spelled("One step of 1/60 s (<.>)"), 0, lab.playback.step),
        ("Step stage", "Run one stage of the step and draw its result (S)", 0, lab.debug.step_stage),
        (inside, "Walk through every event of the next step (I)", 7.2, lambda: lab.debug.toggle()),
    ):
        if widgets.button(
            label, tip, on=label == play or (label == inside and lab.debug.cursor is not None), width=width
        ):
            action()
        imgui.same_line()
    measuring ^= widgets.button("Measure", "Forces, plots, energy, instruments and export (M)", on=measuring)
    imgui.same_line()
    em = imgui.get_font_size()
    imgui.set_next_item_width(5 * em)
    present = next(name for name, speed in SPEEDS.items() if speed == lab.playback.speed)
    lab.playback.speed = SPEEDS[widgets.choice("##speed", present, list(SPEEDS), spelled("Slow motion (<-> and <=>)"))]
    imgui.same_line()
    imgui.set_next_item_width(-5.2 * em)
    first, last = lab.run.span
    moved, step = imgui.slider_float(
        "##timeline", lab.run.world.steps, first, max(last, first + 1), "step %.0f", imgui.SliderFlags_.always_clamp
    )
    widgets.hint(f"Drag to rewind, as far as {first * STEP:.1f} s. A change made in the past starts a new future.")
    if moved:
        lab.playback.seek(round(step))
    imgui.end_disabled()
    imgui.same_line()
    imgui.text(f"{lab.run.world.time:.3f} s")
    return measuring
