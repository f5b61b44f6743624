"""What the class follows besides the world: the forces, the debugger's event, the camera and the peers."""

from typing import Any

import numpy as np

from app.features.sharing import messages as m
from app.features.sharing.guest import Guest
from app.model.cursor import Cursor
from app.render import palette
from app.render.camera import Camera, Shot
from app.render.poses import drawn_frame, turned
from app.render.renderer import Layer, Picture
from app.render.scenery import own_colours
from app.render.sketch import Label
from physics.api.view import View
from physics.scene.names import WORLD
from physics.scene.parts import LARGEST

# A figure of height 1, as strokes between its joints.
_LIMBS = np.array([
    [(0, 0.5, 0), (0, 0.8, 0)], [(0, 0.5, 0), (-0.09, 0, 0)], [(0, 0.5, 0), (0.09, 0, 0)],
    [(0, 0.78, 0), (-0.16, 0.5, 0)], [(0, 0.78, 0), (0.16, 0.5, 0)],
])  # fmt: skip
_EASING = 10.0  # 1/s


def _listed(parts: list[Any], most: int = m.MOST_DRAWN, digits: int = 5) -> list[list[float]]:
    return m.sendable(m.sendable(np.concatenate(parts)[:most]).round(digits)).tolist() if parts else []


def _point(place: Any) -> Any:
    return tuple(m.sendable(place).tolist())


def slide_of(cursor: Cursor | None, picture: Picture) -> m.Slide:
    if cursor is None or (event := cursor.event) is None:
        return m.Slide()
    layer, sketch = picture.layers[0], picture.sketch
    strokes = [np.insert(rows, 12, hidden, axis=1) for hidden in (False, True) for rows in sketch.strokes[hidden]]
    return m.Slide(
        stage=f"Inside step {cursor.recording.step}: {cursor.title_of(event.stage)}",
        text=cursor.sentence,
        formula="" if cursor.whole_stage else event.formula,
        bodies=_listed([np.hstack([np.arange(len(layer.later))[:, None], layer.later, layer.tints])]),
        strokes=_listed(strokes),
        fills=_listed(sketch.fills, m.MOST_DRAWN // 3 * 3),
        labels=[
            (_point(each.place), each.text, each.colour, None if each.tail is None else _point(each.tail))
            for each in sketch.labels[:200]
        ],
    )


def picture_of(guest: Guest) -> Picture:
    view, slide = guest.view, guest.slide
    poses, tints, rows = view.poses(), own_colours(view), np.array(slide.bodies).reshape(-1, 12)
    known, numbers = guest.replica.own_numbers(rows[:, 0].astype(np.int64))
    poses[numbers], tints[numbers] = rows[known, 1:8], rows[known, 8:]
    picture = Picture(view.members, view.revision, [Layer(poses, poses, 1.0, tints)], night=view.world.settings.stars)
    strokes, sketch = np.array(slide.strokes).reshape(-1, 13), picture.sketch
    sketch.strokes = {hidden: [strokes[strokes[:, 12] == hidden, :12]] for hidden in (False, True)}
    sketch.fills = [np.array(slide.fills)] if slide.fills else []
    sketch.labels = [
        Label(np.array(place), text, colour, tail and np.array(tail)) for place, text, colour, tail in slide.labels
    ]
    return picture


def outlook_of(camera: Camera, view: View, picture: Picture, riding: str) -> m.Outlook:
    shot, (origin, axes) = camera.shot, drawn_frame(view, picture, riding)
    target, basis = _listed([axes @ (shot.target - origin)], digits=4), _listed([camera.basis @ axes.T])
    numbers = {key: float(f"{getattr(shot, key):.5g}") for key in ("height", "yaw", "pitch", "lens")}
    numbers["height"] = min(numbers["height"], LARGEST if view.world.settings.gravitation else 1e9)
    return m.Outlook.model_validate({"riding": riding, "target": target, "basis": basis} | numbers)


def follow(camera: Camera, view: View, picture: Picture, outlook: m.Outlook) -> None:
    basis = np.array(outlook.basis)
    if outlook.riding in view.world and np.allclose(basis @ basis.T, np.eye(3), atol=1e-3):
        origin, axes = drawn_frame(view, picture, outlook.riding)
        camera.ride(origin, basis @ axes)
        camera.goal = Shot(origin + outlook.target @ axes, outlook.height, outlook.yaw, outlook.pitch, outlook.lens)
        camera.close_up = outlook.lens > 1.01


class Crowd:
    """The other peers' players, eased between their reports."""

    def __init__(self) -> None:
        self._poses: dict[tuple[int, str | None], np.ndarray] = {}

    def draw(
        self, picture: Picture, view: View, camera: Camera, figures: dict[int, tuple[str, m.Figure]], seconds: float
    ) -> None:
        was, self._poses = self._poses, {}
        for number, (name, figure) in figures.items():
            if (inside := figure.inside or WORLD) not in view.world:
                continue
            wanted, key = np.array([*figure.position, *figure.orientation]), (number, figure.inside)
            pose = self._poses[key] = wanted + (was.get(key, wanted) - wanted) * np.exp(-_EASING * seconds)
            pose[3:] /= max(float(np.linalg.norm(pose[3:])), 1e-9)
            (origin, axes), colour = drawn_frame(view, picture, inside), palette.BODIES[number % len(palette.BODIES)]
            points = np.concatenate([_LIMBS.reshape(-1, 3), [(0, 0.92, 0), (0, 0.92, 0), (0, 1.03, 0)]]) * figure.height
            points = origin + (pose[:3] + turned(pose, points)) @ axes
            if (away := float(np.linalg.norm(points[-2] - camera.eye))) > 0.5:  # not where the camera looks from
                pixels = min(figure.height * camera.distance / away * camera.viewport[3] / (2 * camera.height), 1500)
                picture.sketch.lines(points[:-3], colour, max(0.07 * pixels, 2), hidden=True)
                picture.sketch.lines(points[-3:-1], colour, max(0.17 * pixels, 4), hidden=True)
                picture.sketch.label(points[-1], name)
