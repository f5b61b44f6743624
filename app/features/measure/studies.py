"""Sweeping a slider and plotting a result against it, and fitting one to measurements, in the background."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Protocol, get_args

import numpy as np
from imgui_bundle import imgui

from app.features.measure.chart import Axis, chart, sign_of, titled
from app.features.measure.plot import Plot, Reading, Series
from app.features.measure.reading import choose_tool, read, show_results, with_error
from app.model.run import Run
from app.render import palette
from app.ui import widgets
from app.ui.formulas import name_in_tex
from app.ui.mathematics import escaped, formula
from physics import SceneError
from physics.analysis.quantities import Probe
from physics.analysis.trials import Result, SliderFit, Trials, result_of
from physics.core.tuning import STEP_RATE
from physics.explain.wording.phrases import number
from physics.scene.model import Scene
from physics.scene.parts import LARGEST
from physics.scene.sliders import Slider

_MOST_VALUES = 200
_LAID_OUT = 2  # frames, before a panel knows the height of what is new in it


class Knobs(Protocol):
    """The sliders of the scene, or of the lesson."""

    @property
    def sliders(self) -> Sequence[Slider]: ...

    def maker(self) -> Callable[[dict[str, float]], Scene]: ...

    def move(self, name: str, value: float) -> None: ...


@dataclass
class Study:
    """It is a sweep if it has values."""

    slider: Slider
    curve: Probe
    trials: Trials
    result: str = ""
    values: list[float] = field(default_factory=list)
    results: list[float] = field(default_factory=list)  # so far
    work: Future[Any] = field(default_factory=Future)
    frames_done: int = 0  # for which its outcome has been drawn

    @property
    def series(self) -> Series:
        results = np.array(self.results[:])
        name, unit = (
            (f"period of {self.curve.name}", "s")
            if self.result == "period"
            else (f"{self.curve.name}, {self.result}", self.curve.unit)
        )
        return Series(name, unit, np.array(self.values[: len(results)]), results, 0, "measured")


class Studies:
    def __init__(self, knobs: Knobs) -> None:
        self._knobs, self._reading = knobs, Reading()
        self.study: Study | None = None
        self._slider = self._curve = ""
        self._result: Result = "at the end"
        self._count, self._seconds = 11, 0.0

    def stop(self) -> None:
        if self.study:
            self.study.trials.stopped.set()
        self.study = None

    def _begin(self, slider: Slider, curve: Probe, work: Callable[[Study], object], **keys: Any) -> None:
        self.stop()
        make = self._knobs.maker()
        self.study = study = Study(slider, curve, Trials(lambda value: make({slider.name: value}), curve), **keys)
        pool = ThreadPoolExecutor(1)
        study.work = pool.submit(work, study)
        pool.shutdown(wait=False)

    def sweep(self, slider: Slider, curve: Probe, result: Result, count: int, seconds: float) -> None:
        def work(study: Study) -> None:
            for value in study.values:
                study.results.append(result_of(study.trials.run(value, seconds), result))

        values = [
            min(max(float(f"{x:.12g}"), slider.min), slider.max) for x in np.linspace(slider.min, slider.max, count)
        ]
        self._begin(slider, curve, work, result=result, values=values)

    def fit(self, slider: Slider, plot: Plot) -> None:
        points = plot.measured_points
        self._begin(slider, plot.curves[0], lambda study: study.trials.fit(slider.min, slider.max, *points))

    def controls(self, run: Run, plots: list[Plot]) -> None:
        sliders = {f"{each.name}: {each.label}".removesuffix(": "): each for each in self._knobs.sliders}
        curves = {curve.name: curve for plot in plots for curve in plot.curves}
        if not (sliders and curves):
            return widgets.note("First add a curve." if sliders else "This scene has no sliders.")
        imgui.push_item_width(min(imgui.get_content_region_avail().x - 4 * (em := imgui.get_font_size()), 18 * em))
        self._slider = widgets.text_choice(
            "Slider", self._slider if self._slider in sliders else next(iter(sliders)), list(sliders)
        )
        self._curve = widgets.text_choice(
            "Curve", self._curve if self._curve in curves else next(iter(curves)), list(curves)
        )
        self._result = widgets.choice(
            "Result", self._result, get_args(Result), "A landing is found to the nearest step"
        )
        self._count = min(max(imgui.input_int("Runs", self._count)[1], 2), _MOST_VALUES)
        usual = max(run.timeline.last, 2 * STEP_RATE) * run.world.settings.time_step
        changed, seconds = imgui.input_double("Each for", self._seconds or usual, format="%.4g s")
        self._seconds = seconds if changed and 0 < seconds < LARGEST else self._seconds
        imgui.pop_item_width()
        if widgets.button("Sweep", "Run the starting scene for values from the slider's least to its greatest"):
            self.sweep(sliders[self._slider], curves[self._curve], self._result, self._count, self._seconds or usual)
        imgui.same_line()
        measured = next((plot for plot in plots if plot.measured and plot.timed), None)
        imgui.begin_disabled(measured is None)
        if widgets.button("Fit the slider", "To the measurements that are laid over a plot against time") and measured:
            self.fit(sliders[self._slider], measured)
        imgui.end_disabled()

    def _swept(self, study: Study, height: float, export: Callable[[dict[str, list[float]]], None]) -> None:
        series, slider, results = study.series, study.slider, []
        axis = Axis(slider.name.replace("##", "#"), slider.unit.replace("##", "#"))
        with chart([series], axis, series.unit, height) as shown:
            if shown and self._reading.tool != "none":
                results = read(self._reading, [series], axis)
        choose_tool(self._reading)
        imgui.same_line()
        if widgets.button("Save the sweep"):
            export(
                {
                    titled(slider.name, slider.unit): series.xs.tolist(),
                    titled(series.name, series.unit): series.ys.tolist(),
                }
            )
        widgets.wrapped(f"{sign_of(series)} {series.name}")
        show_results(self._reading, results, axis)
        if missing := int(np.isnan(series.ys).sum()):
            widgets.wrapped(f"{missing} of the runs had no such result. Try a longer time.", palette.YELLOW)

    def _fitted(self, study: Study, found: SliderFit) -> None:
        slider = study.slider
        formula(
            f"{name_in_tex(slider.name)} = {with_error(found.value, found.error)} {escaped(slider.unit)}", scale=1.15
        )
        widgets.note(f"The measurements then scatter by {number(found.scatter)}\N{NO-BREAK SPACE}{study.curve.unit}.")
        if min(found.value - slider.min, slider.max - found.value) < 1e-3 * (slider.max - slider.min):
            widgets.wrapped("That is the end of the slider's range. A better value may lie beyond.", palette.YELLOW)
        if widgets.button("Use this value", on=True):
            self._knobs.move(slider.name, min(max(float(f"{found.value:.5g}"), slider.min), slider.max))

    def outcome(self, height: float, export: Callable[[dict[str, list[float]]], None]) -> None:
        if not (study := self.study):
            return
        imgui.push_id("study")
        if study.results:
            self._swept(study, height, export)
        if not study.work.done():
            widgets.note(f"Run {study.trials.count + 1}" + f" of {len(study.values)}" * bool(study.values) + "…")
        elif isinstance(error := study.work.exception(), SceneError):
            widgets.wrapped(f"It stopped: {error}", palette.paler(palette.VERMILION, 0.55))
        elif found := study.work.result():
            self._fitted(study, found)
        for value, warning in list(study.trials.doubts.items())[: study.work.done()]:
            widgets.wrapped(f"With {study.slider.name} = {value:g}: {warning}", palette.paler(palette.VERMILION, 0.55))
        if widgets.button("Clear" if study.work.done() else "Stop"):
            self.stop()
        study.frames_done += study.work.done()
        if study.frames_done == _LAID_OUT and not imgui.is_item_visible() and not study.values:
            imgui.set_scroll_here_y(1.0)  # a fit's result comes under its button, which may be the panel's last line
        imgui.pop_id()
