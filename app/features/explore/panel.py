"""The player's motor in the sidebar: its medium, what it is doing, its speed curve and its latest events."""

import numpy as np
from imgui_bundle import imgui, implot

from app.model.run import Run
from app.render import palette
from app.ui import widgets
from physics.analysis.quantities import Probe
from physics.core.vectors import length
from physics.runtime.player.walker import Walker
from physics.scene.names import PLAYER

_SECONDS = 5.0
_EVENTS = 6
_UNITS = {"jump start": "m/s", "breach start": "m/s", "land": "m/s", "fall stop": "m", "greatest fall": "m"}


def _speed_curve(run: Run, top: float) -> None:
    times, speeds = run.history.series(Probe("local speed", PLAYER))
    shown = (times > run.world.time - _SECONDS) & (times <= run.world.time) & np.isfinite(speeds)
    if implot.begin_plot(
        "##speed", (-1, 6.5 * imgui.get_font_size()), implot.Flags_.canvas_only | implot.Flags_.no_inputs
    ):
        implot.setup_axes("", "m/s", implot.AxisFlags_.no_label)
        highest = 1.15 * max(top, speeds[shown].max(initial=0.1))
        implot.setup_axes_limits(run.world.time - _SECONDS, run.world.time, 0, highest, imgui.Cond_.always)
        implot.plot_line("speed", times[shown], speeds[shown], implot.Spec(line_weight=2.5))
        implot.end_plot()


def player_panel(run: Run, player: Walker) -> None:
    motor, memory = player.motor, player.motor.memory
    widgets.reading("medium", motor.condition.medium)
    widgets.reading("state", memory.gait + (f", on {memory.platform.identity}" if memory.platform else ""))
    widgets.reading("speed", f"{length(motor.velocity):.2f} m/s")
    if inside := run.world[PLAYER].inside:
        widgets.reading("frame", inside)
    if memory.under:
        widgets.reading("breath", "drowning" if memory.drowning else f"{player.spec.breath - memory.under:.1f} s")
    _speed_curve(run, player.spec.speed)
    for time, (kind, value) in player.past.log[: -_EVENTS - 1 : -1]:
        amount = f", {value:.2f} {_UNITS[kind]}" if kind in _UNITS else ""
        widgets.coloured(f"{time:.2f} s   {kind}{amount}", palette.paler(palette.SKY_BLUE, 0.4))
