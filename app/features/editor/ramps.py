"""A ramp's angle. It turns about its foot, and what rests on its slope goes with it, by formula if the angle is one."""

import math
import re
from typing import TypeGuard

import numpy as np

from app.features.editor.operations import DIGITS, tidy
from app.features.editor.resting import riders_of
from physics.api.view import View
from physics.core.ndarrays import Floats
from physics.core.vectors import axes_of
from physics.scene.edits import Edit, SetBody
from physics.scene.errors import refuse
from physics.scene.formulas import evaluate
from physics.scene.model import Body
from physics.scene.solids import ShapeKind
from physics.scene.worked import Worked, formula_of

_ANGLE = re.compile(r"=[\d.e+-]+\*tan\((.+)\)")


def is_ramp(spec: object) -> TypeGuard[Body]:
    return isinstance(spec, Body) and spec.shape == ShapeKind.RAMP


def angle_of(ramp: Body) -> float:
    """With its formula, if it was given one."""
    angle = Worked(round(math.degrees(math.atan2(ramp.size[1], ramp.size[0])), 4))
    if not (match := _ANGLE.fullmatch(formula_of(ramp.size[1]) or "")):
        return float(angle)
    angle.formula = f"={match[1]}"
    return angle


def with_angle(view: View, name: str, angle: float | str) -> list[Edit]:
    """Raises SceneError."""
    ramp, pose, live = view.world[name].description, view.frame_of(view.number_of(name)), isinstance(angle, str)
    assert is_ramp(ramp)
    if (isinstance(angle, str) and not angle.startswith("=")) or not (live or 0 < float(angle) < 90):
        raise refuse("give a ramp an angle between 0° and 90°")
    text, (run, rise, width) = str(angle).removeprefix("="), ramp.size
    axes = np.array(axes_of(pose.orientation)).round(12)

    def number(formula: str) -> float | str:
        return f"={formula}" if live else round(evaluate(formula, {}), DIGITS + 3) + 0.0

    def place(start: Floats, *terms: tuple[Floats, str]) -> list[float | str]:
        sums = [
            "".join(f" {way[i]:+.9g}*{term}({text})" for way, term in terms if abs(way[i]) > 1e-12) for i in range(3)
        ]
        return [number(f"{x:.9g}{more}") if more else round(float(x), DIGITS + 3) + 0.0 for x, more in zip(start, sums)]

    base, changes = (
        np.array(pose.position) - axes[1] * rise / 2,
        {"size": [run, number(f"{run:.9g}*tan({text})"), width]},
    )
    if view.world[name].inside:
        return [SetBody(name, changes)]
    made: list[Edit] = [SetBody(name, changes | {"position": place(base, (axes[1] * run / 2, "tan"))})]
    foot, was, sense = base - axes[0] * run / 2, math.atan2(rise, run), float(axes[2, 2])
    for rider in riders_of(view, name) if abs(sense) > 1 - 1e-9 else ():  # a ramp that is turned leaves them to land
        body = view.world[rider]
        along, up, aside = axes @ (body.position - foot)
        lift = up * math.cos(was) - along * math.sin(was)
        over = along + lift * math.sin(was)  # the point of the base that it rests above
        terms = (axes[1] * over, "tan"), (axes[1] * lift, "cos"), (axes[0] * -lift, "sin")
        x, y, z = tidy(body.rotation, DIGITS)
        turn = number(f"{round(z - sense * math.degrees(was), 3) + 0.0:g} {'+' if sense > 0 else '-'} ({text})")
        made.append(
            SetBody(
                rider, {"position": place(foot + axes[0] * over + axes[2] * aside, *terms), "rotation": [x, y, turn]}
            )
        )
    return made
