"""The selected body's free-body diagram and motion, in the scene. The forces are the solver's own."""

import math
from dataclasses import dataclass

import numpy as np

from app.features.measure.trails import draw_past
from app.model.run import Run
from app.model.switches import Switches
from app.render import palette
from app.render.camera import Camera
from app.render.poses import blended
from app.render.renderer import Picture
from app.render.sketch import Sketch
from physics.analysis.free_body import FreeBody, axes_for, free_body, moments
from physics.core.ndarrays import Floats
from physics.core.tuning import STEP
from physics.explain.wording.phrases import distance, number
from physics.runtime.force import Force
from physics.scene.bench import Axes

CENTRE, ORIGIN = "centre of mass", "origin"
_LEAST_ARROW = 1e-5  # of what is typical
_LEAST_PART = 0.02  # of a force: a smaller component isn't drawn


def _arrow(
    sketch: Sketch, start: Floats, vector: Floats, scale: float, colour: palette.Colour, name: str, unit: str
) -> None:
    sketch.lines([start, start + 0.9 * vector * scale], palette.WHITE, 7, alpha=0.75)  # to show on a body of its hue
    sketch.arrows(start, vector * scale, colour)
    sketch.label(start + vector * scale, f"{name}: {number(float(np.linalg.norm(vector)))} {unit}", colour, start)


def _share_in_view(camera: Camera, start: Floats, span: Floats) -> float:
    """How much to shorten an arrow for its head and its label to be seen."""
    edges = 0.82 * camera.height * np.array([camera.viewport[2] / camera.viewport[3], 1])
    place, way = camera.axes[:2] @ (start - camera.shot.target), camera.axes[:2] @ span
    return float(np.clip(((edges - place * np.sign(way)) / np.maximum(np.abs(way), 1e-9 * edges)).min(), 0.4, 1))


@dataclass
class Diagram:
    """How the forces are shown."""

    axes: Axes = "level"
    degrees: float = 30.0  # of axes that are turned
    pivot: str = CENTRE  # or the origin, or the label of a force
    paired: str = ""  # the label of the force whose third-law partner is shown

    def pivot_of(self, run: Run, name: str, seen: FreeBody) -> Floats:
        """From the centre of mass, which stands in for a force that has ended."""
        if self.pivot == ORIGIN:
            return -run.view.bodies["position"][run.view.number_of(name)] @ seen.level
        return next((each.point for each in seen.forces if each.label == self.pivot), np.zeros(3))

    def _components(self, sketch: Sketch, start: Floats, each: Force, axes: Floats, scale: float) -> None:
        parts, colour = axes @ each.force, palette.of_force(each.kind)
        shown = np.flatnonzero(np.abs(parts) > _LEAST_PART * np.linalg.norm(each.force))
        for i in shown if len(shown) > 1 else ():
            tip = start + axes[i] * parts[i] * scale
            sketch.arrows(start, tip - start, colour, 2)
            sketch.dashes(tip, start + each.force * scale, colour, 1.5)
            sketch.label(tip, f"{'xyz'[i]}: {number(parts[i])} N", colour, start)

    def _partner(self, picture: Picture, run: Run, name: str, start: Floats, each: Force, scale: float) -> None:
        if each.kind == "gravitation" and each.source and each.source in run.world:
            start = blended(picture.layers[0], [run.view.number_of(each.source)])[0, :3]
        elif each.kind == "weight":
            return  # it acts at the Earth's centre
        picture.sketch.dashes(start, tip := start - each.force * scale, palette.INK, 4, head=True)
        text = f"partner: {name} on {each.partner}, {number(float(np.linalg.norm(each.force)))} N"
        picture.sketch.label(tip, text, palette.INK, start)

    def _levers(self, sketch: Sketch, seen: FreeBody, centre: Floats, pivot: Floats, axis: Floats, room: float) -> None:
        for each, lever in zip(seen.forces, moments(seen, pivot, axis).levers):
            if (arm := float(np.linalg.norm(lever.arm))) > _LEAST_PART * room:
                foot, colour = centre + pivot + lever.arm, palette.of_force(each.kind)
                sketch.lines([centre + pivot, foot], colour, 2)
                sketch.dashes(centre + each.point, foot, colour, 1.5)
                sketch.label(foot - lever.arm / 2, f"d = {distance(arm)}", colour)
        sketch.dots(centre + pivot, palette.YELLOW, 9)
        sketch.label(centre + pivot, "pivot")

    def _forces(
        self, picture: Picture, run: Run, name: str, seen: FreeBody, switches: Switches, camera: Camera
    ) -> None:
        sketch, room, body = picture.sketch, 0.42 * camera.shot.height, run.view.number_of(name)
        centre, radius = blended(picture.layers[0], [body])[0, :3], run.view.bodies["radius"][body]
        largest = max(np.linalg.norm(each.force) + np.linalg.norm(each.torque) / (radius or 1) for each in seen.forces)
        scale, axes = room / float(largest), axes_for(seen, self.axes, self.degrees)
        scale *= min(_share_in_view(camera, centre + each.point, each.force * scale) for each in seen.forces)
        for each in seen.forces:
            start, colour = centre + each.point * (not switches.particle), palette.of_force(each.kind)
            if np.linalg.norm(each.force) > _LEAST_ARROW * largest:
                _arrow(sketch, start, each.force, scale, colour, each.label, "N")
                sketch.dots(start, colour, 4)
            if not switches.particle and (couple := float(np.linalg.norm(each.torque))) > 1e-3 * largest * radius:
                tip = sketch.arc(start, each.torque / couple, 0.25 * room, colour, 3)
                sketch.label(tip, f"couple of {each.label}: {number(couple)} N·m", colour)
            if each.label == self.paired and each.partner:
                self._partner(picture, run, name, start, each, scale)
        for each in seen.forces if switches.components else ():
            self._components(sketch, centre + each.point * (not switches.particle), each, axes, scale)
        if switches.torques and not switches.particle:
            self._levers(sketch, seen, centre, self.pivot_of(run, name, seen), facing(seen, camera)[1], room)

    def draw(
        self, picture: Picture, run: Run, name: str | None, switches: Switches, camera: Camera, outside: bool
    ) -> None:
        """Seen from `outside`, there are no inertial forces."""
        if name is None or not math.isfinite(run.world[name].mass):
            return
        centre, seen = blended(picture.layers[0], [run.view.number_of(name)])[0, :3], free_body(run.view, name, outside)
        if switches.trail or switches.strobe:
            draw_past(picture.sketch, run, name, switches, centre)
        if switches.forces and seen.forces:
            self._forces(picture, run, name, seen, switches, camera)
        _motion(picture.sketch, seen, centre, STEP / run.world.settings.time_step, switches, camera)


def facing(seen: FreeBody, camera: Camera) -> tuple[str, Floats]:
    """The level axis that points most nearly at the camera, and its name. Torques about it count anticlockwise."""
    along = seen.level @ camera.axes[2]
    i = int(np.abs(along * (1, 1, 2)).argmax())
    return "−" * int(along[i] < 0) + "xyz"[i], seen.level[i] * math.copysign(1, along[i])


def _motion(sketch: Sketch, seen: FreeBody, centre: Floats, pace: float, switches: Switches, camera: Camera) -> None:
    """These arrows grow with the quantity, and level off. What is typical goes with the scene's time and size."""
    reach, spin = camera.grid * pace, np.trace(seen.inertia) * pace
    for shown, vector, typical, colour, symbol, unit in (
        (switches.velocity, seen.velocity, 5 * reach, palette.INK, "v", "m/s"),
        (switches.acceleration, seen.acceleration, 10 * reach * pace, palette.GHOST, "a", "m/s²"),
        (switches.angular_momentum, seen.angular_momentum, spin, palette.GREEN, "L", "kg·m²/s"),
    ):
        if shown and (size := np.linalg.norm(vector)) > _LEAST_ARROW * typical:
            _arrow(sketch, centre, vector, 0.55 * camera.shot.height / math.hypot(typical, size), colour, symbol, unit)
    if switches.centre:
        sketch.dots(centre, palette.WHITE, 9)
        sketch.dots(centre, palette.INK, 1)
