"""The lengths and angles of what is chosen: shown beside it, and set by typing."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from imgui_bundle import imgui

from app.features.editor.aiming import is_wheel
from app.features.editor.editing import Editing
from app.features.editor.fields import read_number
from app.features.editor.operations import DIGITS, tidy
from app.features.editor.ramps import angle_of, is_ramp, with_angle
from app.features.editor.resting import reshape
from app.render import palette
from app.render.sketch import Label, Sketch
from physics.api.view import View
from physics.core.ndarrays import Floats
from physics.core.vectors import axes_of
from physics.scene.edits import Edit, SetBody, SetJoint
from physics.scene.errors import refuse
from physics.scene.model import Body
from physics.scene.names import WORLD
from physics.scene.solids import SHAPE_KEYS, ShapeKind

_STARTS = set("0123456789.=")


class Dimension(NamedTuple):
    name: str
    value: float
    unit: str  # m, deg, m/s or N
    place: Floats
    edits: Callable[[Any], Sequence[Edit]]  # for a number, or if it takes one a formula
    inward: Floats | None = None  # a place that its label stands away from

    @property
    def words(self) -> str:
        return f"{self.name} {round(self.value, 9) + 0.0:.4g}{'°' if self.unit == 'deg' else f' {self.unit}'}"


def _plain(value: Any) -> float:
    if isinstance(value, str):
        raise refuse(f"{value[:60]!r} is not a number that fits here; type one, or use the panel for a formula")
    return value


def polar(
    name: str,
    unit: str,
    start: Floats,
    vector: Floats,
    scale: float,
    edits: Callable[[Floats], Sequence[Edit]],
    zero: float = 0.0,
) -> list[Dimension]:
    """An arrow's size, and its direction anticlockwise from a `zero`, in degrees from the x axis."""
    size, angle = (
        float(np.linalg.norm(vector)),
        math.remainder(math.degrees(math.atan2(vector[1], vector[0])) - zero, 360),
    )

    def arrow(size: float, degrees: float) -> Sequence[Edit]:
        return edits(size * np.array([math.cos(turn := math.radians(degrees + zero)), math.sin(turn), 0.0]))

    return [
        Dimension(name, size, unit, start + 0.7 * scale * vector, lambda value: arrow(_plain(value), angle)),
        Dimension("angle", angle, "deg", start + 0.25 * scale * vector, lambda value: arrow(size, _plain(value))),
    ]


def of_body(view: View, name: str) -> list[Dimension]:
    body, pose = view.world[name], view.frame_of(view.number_of(name))
    if not isinstance(spec := body.description, Body) or spec.inside:
        return []
    axes, centre, found = np.array(axes_of(pose.orientation)), body.position, []

    def side(label: str, i: int, outward: Floats) -> Dimension:
        def resized(length: Any) -> list[Edit]:
            return [SetBody(name, {"size": [*spec.size[:i], length, *spec.size[i + 1 :]]})]

        return Dimension(label, spec.size[i], "m", centre + outward * spec.size[1 - i] / 2, resized, centre)

    if is_ramp(spec):
        foot = centre - axes[0] * spec.size[0] / 2 - axes[1] * spec.size[1] / 2
        found.append(
            Dimension(
                "angle", angle_of(spec), "deg", foot + axes[0] * spec.size[0] / 4, partial(with_angle, view, name)
            )
        )
    if "size" in SHAPE_KEYS[spec.shape] and abs(axes[2, 2]) > 0.999:
        found += [side("width", 0, -axes[1]), side("height", 1, axes[0])]
    elif "radius" in SHAPE_KEYS[spec.shape]:
        hollow = spec.inner_radius / spec.radius

        def resized(radius: Any) -> list[Edit]:
            return [
                SetBody(
                    name, {"radius": radius} | ({"inner_radius": round(hollow * _plain(radius), 9)} if hollow else {})
                )
            ]

        found.append(Dimension("radius", spec.radius, "m", centre - (0, spec.radius, 0), resized, centre))
    x, y, z = tidy(body.rotation, DIGITS)
    if z and spec.shape != ShapeKind.SPHERE and not is_wheel(view, name):
        left = centre - (view.bodies["radius"][view.number_of(name)], 0, 0)
        found.append(
            Dimension("turned", z, "deg", left, lambda turn: [SetBody(name, {"rotation": (x, y, turn)})], centre)
        )
    return found


def of_joint(view: View, name: str) -> list[Dimension]:
    """Of a rod, a spring or a straight rope: its b is moved to suit. The angle is from straight down."""
    spec, (start, end) = view.joint_spec(name), view.world.joint(name).anchors
    if not spec.takes("length") or spec.over or spec.b == WORLD or view.world[spec.b].inside:
        return []
    offset = view.world[spec.b].position - end

    def moved(span: Floats) -> list[Edit]:
        length = round(float(np.linalg.norm(span)), DIGITS)
        return [SetBody(spec.b, {"position": tidy(start + span + offset, DIGITS)}), SetJoint(name, {"length": length})]

    return polar("length", "m", start, end - start, 1.0, moved, zero=-90)


def _typed() -> str:
    io = imgui.get_io()
    return "" if io.key_ctrl and not io.key_alt else "".join(map(chr, io.input_queue_characters))


def starts_number() -> bool:
    return _typed()[:1] in _STARTS


class Typing:
    """Digits go to the first dimension, and Tab goes on to the next."""

    def __init__(self) -> None:
        self.text: str | None = None  # while it has the keyboard
        self._at = 0

    def _commit(self, editing: Editing, dimension: Dimension) -> None:
        if self.text:
            with editing.refusing():
                reshape(editing, *dimension.edits(read_number(self.text, dimension.unit)))

    def take_keys(self, editing: Editing, dimensions: list[Dimension]) -> bool:
        """Returns whether it has used this frame's keys."""
        typed, pressed = _typed(), imgui.is_key_pressed
        if not dimensions or imgui.is_mouse_clicked(imgui.MouseButton_.left):
            self.text = None
        if self.text is None:
            if not dimensions or not (starts_number() or pressed(imgui.Key.tab)):
                return False
            self.text, self._at = typed, 0
            return True
        self._at %= len(dimensions)
        self.text = (self.text + typed)[: -1 if pressed(imgui.Key.backspace) else 200]
        if pressed(imgui.Key.enter) or pressed(imgui.Key.keypad_enter) or pressed(imgui.Key.tab):
            self._commit(editing, dimensions[self._at])
            self.text, self._at = "" if pressed(imgui.Key.tab) else None, self._at + 1
        elif pressed(imgui.Key.escape):
            self.text = None
        return True

    def draw(self, sketch: Sketch, dimensions: list[Dimension]) -> None:
        for i, each in enumerate(dimensions):
            if self.text is not None and i == self._at % len(dimensions):
                sketch.labels.insert(
                    0, Label(each.place, f"{each.name} = {self.text}|", palette.VERMILION, each.inward)
                )
            else:
                sketch.label(each.place, each.words, palette.BLUE, each.inward)
