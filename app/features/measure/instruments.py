"""A ruler, a protractor, a stopwatch and photogates."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from app.features.measure.rounding import decimals, fixed
from app.model.run import Run
from app.render import palette
from app.render.sketch import Sketch
from app.ui import widgets
from physics import World
from physics.analysis.photogate import Passage, Photogate, passages
from physics.core.durations import TimeUnit, clock_for
from physics.core.ndarrays import Floats
from physics.core.vectors import ZERO, Quat, Vec3, inverse, rotate
from physics.scene.bench import Gauge
from physics.scene.parts import LARGEST, validate

_POINTS = {
    "Ruler": ("one end", "the other end"),
    "Protractor": ("one arm", "the corner", "the other arm"),
    "Photogate": ("the middle of the beam",),
}
_BEAM = Vec3(0.0, 0.0, 1.5)  # half of it: across the side view
_PASSAGES_SHOWN = 4


@dataclass(frozen=True)
class Pin:
    """A point that goes with a body, or with the world."""

    body: str
    anchor: Vec3

    @classmethod
    def at(cls, world: World, body: str, point: Floats) -> "Pin":
        return cls(body, rotate(inverse(Quat(*world[body].orientation)), Vec3(*point - world[body].position)))

    def place(self, world: World) -> Floats:
        body = world[self.body if self.body in world else "world"]
        return body.position + rotate(Quat(*body.orientation), self.anchor)


@dataclass
class Instrument:
    kind: str
    pins: list[Pin] = field(default_factory=list)

    @classmethod
    def of(cls, gauge: Gauge) -> "Instrument":
        return cls(gauge.kind.title(), [Pin(spot.body, Vec3(*spot.at)) for spot in gauge.points])

    @property
    def gauge(self) -> Gauge:
        """As a scene keeps it."""
        points = [{"body": pin.body, "at": [round(float(x), 9) + 0.0 for x in pin.anchor]} for pin in self.pins]
        return validate(Gauge, {"kind": self.kind, "points": points})

    @property
    def placed(self) -> bool:
        return len(self.pins) == len(_POINTS[self.kind])

    def reading(self, world: World) -> str:
        points = [pin.place(world) for pin in self.pins]
        if self.kind == "Ruler":
            return f"{fixed(metres := math.dist(*points), decimals(metres, 3))} m"
        first, second = points[0] - points[1], points[2] - points[1]
        return f"{math.degrees(math.atan2(float(np.linalg.norm(np.cross(first, second))), first @ second)):.1f}°"

    def passages(self, run: Run) -> list[Passage]:
        """A photogate's, up to the present frame."""
        first, frames = run.history.frames(Photogate(self.pins[0].anchor - _BEAM, self.pins[0].anchor + _BEAM))
        return passages(frames[: max(run.world.steps - first + 1, 0)])


class Instruments:
    def __init__(self, gauges: Iterable[Gauge] = ()) -> None:
        self.items = list(map(Instrument.of, gauges))
        self._started: float | None = None
        self._laps: list[float] = []
        self._stopped: float | None = None

    @property
    def placing(self) -> Instrument | None:
        return self.items[-1] if self.items and not self.items[-1].placed else None

    def place(self, world: World, body: str, point: Floats) -> None:
        """A photogate stands still, wherever it was put."""
        if instrument := self.placing:
            instrument.pins.append(Pin.at(world, "world" if instrument.kind == "Photogate" else body, point))

    def draw_in_scene(self, sketch: Sketch, run: Run) -> None:
        for number, item in enumerate(self.items, 1):
            points = np.array([pin.place(run.world) for pin in item.pins])
            if item.kind == "Photogate" and item.placed:
                blocked = any(passage.duration is None for passage in item.passages(run))
                sketch.lines(
                    [points[0] - _BEAM, points[0] + _BEAM], palette.VERMILION, 5 if blocked else 2, hidden=True
                )
                sketch.dots([points[0] - _BEAM, points[0] + _BEAM], palette.VERMILION, 8)
                sketch.label(points[0] + _BEAM, f"gate {number}{': blocked' * blocked}", palette.VERMILION)
                continue
            if item.placed:
                sketch.path(points, palette.INK, 5)
                sketch.path(points, palette.YELLOW, 2.5)
                sketch.label(points.mean(axis=0) if item.kind == "Ruler" else points[1], item.reading(run.world))
            sketch.dots(points, palette.YELLOW, 7)

    def _stopwatch(self, now: float, clock: TimeUnit) -> None:
        """It runs on the scene's time, so it stops with a pause and turns back with the timeline."""
        running = self._started is not None and self._stopped is None
        if widgets.button("Stop" if running else "Start", "The stopwatch", width=4):
            self._started, self._stopped, self._laps = (self._started, now, self._laps) if running else (now, None, [])
        elapsed = (
            0.0 if self._started is None else max((now if self._stopped is None else self._stopped) - self._started, 0)
        )
        imgui.same_line()
        if widgets.button("Lap") and running:
            self._laps.append(elapsed)
        imgui.same_line()
        imgui.text(f"{icons.ICON_FA_STOPWATCH} {clock(elapsed)}")
        if self._laps:
            widgets.note(f"Laps: {', '.join(clock(lap) for lap in self._laps[-6:])}")

    def _entry(self, number: int, item: Instrument, run: Run, selected: str | None) -> None:
        if not item.placed:
            widgets.wrapped(f"{item.kind}: click {_POINTS[item.kind][len(item.pins)]} in the scene.", palette.YELLOW)
            if widgets.button("At the selected body, or the origin"):
                name = selected or "world"
                self.place(run.world, name, run.world[name].position)
            return
        if imgui.tree_node(
            f"{item.kind} {number}{'' if item.kind == 'Photogate' else f': {item.reading(run.world)}'}###item"
        ):
            for i, pin in enumerate(item.pins):
                imgui.set_next_item_width(-1)
                moved, point = imgui.drag_float3(
                    f"##{i}",
                    pin.place(run.world).tolist(),
                    0.01,
                    -LARGEST,
                    LARGEST,
                    flags=imgui.SliderFlags_.always_clamp,
                )
                if moved:
                    item.pins[i] = Pin("world", ZERO + Vec3(*point))
            imgui.tree_pop()
        if item.kind == "Photogate":
            clock = clock_for(run.world.settings.time_step)
            for passage in item.passages(run)[-_PASSAGES_SHOWN:]:
                how_long = "" if passage.duration is None else f", for {clock(passage.duration, 4)}"
                widgets.note(f"{passage.body} at {clock(passage.start, 4)}{how_long}")

    def draw(self, run: Run, selected: str | None) -> None:
        for kind in _POINTS:
            if widgets.button(kind):
                self.items = [*(item for item in self.items if item.placed), Instrument(kind)]
            imgui.same_line()
        imgui.new_line()
        self._stopwatch(run.world.time, clock_for(run.world.settings.time_step))
        for number, item in enumerate(list(self.items), 1):
            imgui.push_id(number)
            if imgui.small_button(icons.ICON_FA_XMARK):
                del self.items[number - 1]
            imgui.same_line()
            self._entry(number, item, run, selected)
            imgui.pop_id()
