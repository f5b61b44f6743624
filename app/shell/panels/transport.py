"""The bar along the bottom: play, step, slow motion and the timeline."""

from collections.abc import Callable

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from app.model.debug_session import DebugSession
from app.model.playback import Playback
from app.model.run import Run
from app.ui import widgets
from app.ui.keyboard import spelled
from physics.core.durations import clock_for
from physics.core.tuning import STEP
from physics.explain.wording.phrases import duration

_SPEEDS = {"1×": 1.0, "1/2×": 0.5, "1/4×": 0.25, "1/10×": 0.1, "1/50×": 0.02}


def slower(playback: Playback, notches: int) -> None:
    speeds = list(_SPEEDS.values())
    playback.speed = speeds[min(max(speeds.index(playback.speed) + notches, 0), len(speeds) - 1)]


class Transport:
    def __init__(
        self, run: Run, playback: Playback, debug: DebugSession, reset: Callable[[], None], measure: Callable[[], None]
    ) -> None:
        self._run, self._playback, self._debug, self._reset, self._measure = run, playback, debug, reset, measure

    def _buttons(self, measuring: bool) -> None:
        playback, debug, inside = self._playback, self._debug, self._debug.cursor is not None
        play = f"{icons.ICON_FA_PAUSE}  Pause" if playback.playing else f"{icons.ICON_FA_PLAY}  Play"
        enter = f"{icons.ICON_FA_MAGNIFYING_GLASS}  {'Step out' if inside else 'Step inside'}"
        one = "1/60 s" if (time_step := self._run.world.settings.time_step) == STEP else duration(time_step)
        for label, tip, width, on, action in (
            (f"{icons.ICON_FA_ROTATE_LEFT}  Reset", "Start the scene again (R)", 0, False, self._reset),
            (icons.ICON_FA_BACKWARD_STEP, spelled("One step back (<,>)"), 0, False, playback.step_back),
            (play, "Space", 5.2, True, playback.toggle),
            (f"{icons.ICON_FA_FORWARD_STEP}  Step", spelled(f"One step of {one} (<.>)"), 0, False, playback.step),
            ("Step stage", "Run one stage of the step and draw its result (S)", 0, False, debug.step_stage),
            (enter, "Walk through every event of the next step (I)", 7.2, inside, debug.toggle),
            ("Measure", "Forces, plots, energy, instruments and export (M)", 0, measuring, self._measure),
        ):
            held = playback.held and action not in (self._reset, self._measure)
            imgui.begin_disabled(held or (self._run.remote is not None and action != self._measure))
            if widgets.button(label, "Make your prediction first" if held else tip, on=on, width=width):
                action()
            imgui.end_disabled()
            imgui.same_line()

    def draw(self, measuring: bool) -> None:
        run, playback, em = self._run, self._playback, imgui.get_font_size()
        self._buttons(measuring)
        imgui.begin_disabled(run.remote is not None)  # a guest follows the host's clock
        imgui.set_next_item_width(5 * em)
        present = next(name for name, speed in _SPEEDS.items() if speed == playback.speed)
        playback.speed = _SPEEDS[
            widgets.choice("##speed", present, list(_SPEEDS), spelled("Slow motion (<-> and <=>)"))
        ]
        imgui.same_line()
        (first, last), clock = run.span, clock_for(run.world.settings.time_step)
        imgui.set_next_item_width(-(4.7 + 0.5 * len(clock.name)) * em)
        moved, step = imgui.slider_float(
            "##timeline", run.world.steps, first, max(last, first + 1), "step %.0f", imgui.SliderFlags_.always_clamp
        )
        earliest = clock(run.view.calendar.time_at(first), 1)
        widgets.hint(f"Drag to rewind, as far as {earliest}. A change made in the past starts a new future.")
        if moved:
            playback.seek(round(step))
        imgui.end_disabled()
        imgui.same_line()
        imgui.text(clock(run.world.time))
