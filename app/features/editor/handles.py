"""The side view's handles: they move, turn and size what is chosen, reshape a track, and move a joint's ends."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple

import numpy as np
from imgui_bundle import icons_fontawesome_6 as icons

from app.features.editor.aiming import Aim, Aiming, is_wheel
from app.features.editor.arrows import Arrow
from app.features.editor.editing import Editing
from app.features.editor.faces import depth_of
from app.features.editor.figures import snapped_angle
from app.features.editor.joining import anchors_moved
from app.features.editor.operations import DIGITS, Held, tidy, within
from app.features.editor.ramps import is_ramp
from app.features.editor.resting import landed, reshape, riders_of, support_of
from app.render import palette
from app.render.sketch import Sketch
from physics.core.frames import Frame
from physics.core.ndarrays import Floats
from physics.core.vectors import Vec3, axes_of, turn_by
from physics.scene.edits import SetBody, SetJoint
from physics.scene.model import Body
from physics.scene.solids import SHAPE_KEYS, ShapeKind
from physics.shapes.shape import primitive

Drag = Callable[[], object]  # called in each frame of a drag
_KNOB = 3.2  # reaches above a body, for turning it


class Handle(NamedTuple):
    place: Floats
    kind: Literal["size", "turn", "point", "more", "end", "arrow"]
    drag: Drag
    remove: Drag | None = None  # on a double click

    def draw(self, sketch: Sketch) -> None:
        colour = {"turn": palette.ORANGE, "end": palette.YELLOW, "arrow": palette.GREEN}.get(self.kind, palette.WHITE)
        sketch.dots(self.place, colour, 4 if self.kind == "more" else 8)
        if self.kind == "turn":
            sketch.label(self.place, icons.ICON_FA_ROTATE)


class Handles:
    """Each drag works from how things stood when its handle was made."""

    def __init__(self, editing: Editing, aiming: Aiming) -> None:
        self._editing, self._aiming = editing, aiming
        self.plumb: Floats | None = None  # what the body that is being moved is in line with
        self.aim: Aim | None = None  # of the joint's end that is being moved

    def moving(self, names: list[str]) -> Drag:
        """What rests on them comes along. A body by itself lands on what it comes near."""
        editing, aiming, view = self._editing, self._aiming, self._editing.run.view
        riders = [rider for name in names[:8] for rider in riders_of(view, name)]
        held, start, grip = Held.of(view, [*names, *riders]), view.frame_of(view.number_of(names[-1])), aiming.point
        member, start = view.members[view.number_of(names[-1])], Frame(start.position, start.orientation)

        def drag() -> None:
            now = editing.run.view
            place, self.plumb = aiming.placed(aiming.point - grip + start.position, held.poses)
            end = start._replace(position=Vec3(*place.tolist()))
            if len(names) == 1 and aiming.snapping and not member.spec.inside:
                end = landed(now, member, end, aiming.reach, held.poses)
            editing.make(*held.moved(now, start, end, always_turned=not member.fixed))

        return drag

    def _turning(self, names: list[str], centre: Floats, knob: Floats) -> Drag:
        editing, aiming, view = self._editing, self._aiming, self._editing.run.view
        held, start, was = Held.of(view, names), Frame(Vec3(*centre.tolist())), float(view.world[names[-1]].rotation[2])

        def drag() -> None:
            (x, y, _), (knob_x, knob_y, _) = aiming.point - centre, knob - centre
            angle = was + math.degrees(math.atan2(y, x) - math.atan2(knob_y, knob_x))
            turn = Vec3(0.0, 0.0, math.radians((snapped_angle(angle) if aiming.snapping else angle) - was))
            editing.make(
                *held.moved(editing.run.view, start, start._replace(orientation=turn_by(turn)), always_turned=True)
            )

        return drag

    def _sizing(self, name: str, spec: Body, pose: Frame, corner: Floats) -> Drag:
        """The opposite corner stays where it is."""
        editing, aiming, axes = self._editing, self._aiming, np.array(axes_of(pose.orientation))
        still, resting = (-corner * spec.size / 2) @ axes + pose.position, support_of(editing.run.view, name)

        def drag() -> None:
            size = np.maximum(aiming.rounded(axes @ (aiming.point - still) * corner)[:2], aiming.step / 2)
            if is_ramp(spec) and aiming.snapping:
                angle = min(max(snapped_angle(math.degrees(math.atan2(size[1], size[0]))), 1), 85)
                size[1] = size[0] * math.tan(math.radians(angle))
            centre = (corner * (*size, 0) / 2) @ axes + still
            if resting:  # it grows upward, even from a lower corner
                below = depth_of(
                    primitive(ShapeKind.BOX, (*size.tolist(), spec.size[2]), 1.0, 1.0), pose.orientation, resting.normal
                )
                centre += resting.normal * (below - (centre - resting.point) @ resting.normal)
            reshape(editing, SetBody(name, {"size": (*tidy(size, 9), spec.size[2]), "position": tidy(centre, 9)}))

        return drag

    def _scaling(self, name: str, centre: Floats, reach: float) -> Drag:
        editing, aiming, held = self._editing, self._aiming, Held.of(self._editing.run.view, [name])
        wheel = is_wheel(editing.run.view, name)

        def drag() -> None:
            factor = max(float(aiming.rounded(math.dist(aiming.point[:2], centre[:2]), 0.5)), aiming.step / 2) / reach
            reshape(editing, *held.scaled(Vec3(factor, 1.0 if wheel else factor, factor)))

        return drag

    def _of_track(self, name: str, spec: Body, pose: Frame) -> Iterator[Handle]:
        editing, aiming, points = self._editing, self._aiming, list(spec.points)

        def put(before: int, after: int) -> None:
            point = tidy(within(pose, aiming.rounded(aiming.point) + (0, 0, pose.position.z))[:2])
            reshape(editing, SetBody(name, {"points": [*points[:before], point, *points[after:]]}))

        def remove(i: int) -> None:
            reshape(editing, SetBody(name, {"points": points[:i] + points[i + 1 :]}))

        places = [np.array(pose.at(Vec3(x, y, 0.0)).position) for x, y in points]
        for i, place in enumerate(places[:200]):
            yield Handle(place, "point", partial(put, i, i + 1), partial(remove, i))
            if i and math.dist(place, places[i - 1]) > 4 * aiming.reach:
                yield Handle((place + places[i - 1]) / 2, "more", partial(put, i, i))

    def _of_joint(self, name: str) -> Iterator[Handle]:
        editing, view = self._editing, self._editing.run.view
        spec, anchors = view.joint_spec(name), view.world.joint(name).anchors

        def retie(side: str, other: str) -> None:
            self.aim = aim = self._aiming.anchor()
            if aim.hit.body != other:
                anchor = tidy(
                    within(editing.run.view.frame_of(editing.run.view.number_of(aim.hit.body)), aim.point), DIGITS
                )
                editing.make(SetJoint(name, {side: aim.hit.body, f"anchor_{side}": anchor, "length": None}))

        def repin() -> None:
            self.aim = aim = self._aiming.anchor()
            editing.make(anchors_moved(editing.run.view, name, anchors, Vec3(*(aim.point - anchors[0]) * (1, 1, 0))))

        if spec.takes("length"):
            yield from (
                Handle(anchors[0], "end", partial(retie, "a", spec.b)),
                Handle(anchors[1], "end", partial(retie, "b", spec.a)),
            )
        elif spec.kind != "plane":
            yield Handle(anchors[0], "end", repin)

    def of_arrow(self, arrow: Arrow, through: Floats) -> Handle:
        def drag() -> None:
            point = self._aiming.through(through)
            point[2] = through[2] if self._aiming.flat else point[2]
            self._editing.make(*arrow.edits(arrow.toward(point, self._aiming.snapping)))

        return Handle(arrow.tip, "arrow", drag)

    def of_chosen(self) -> list[Handle]:
        view, chosen, reach = self._editing.run.view, self._editing.chosen, self._aiming.reach
        if chosen and chosen[-1].kind == "joint":
            return list(self._of_joint(chosen[-1].name))
        names = [item.name for item in chosen if item.kind == "thing" and not view.world[item.name].inside]
        if not names or not isinstance(spec := view.world[names[-1]].description, Body) or spec.path:
            return []
        name, number = names[-1], view.number_of(names[-1])
        pose, shape, found = view.frame_of(number), view.members[number].shape, list[Handle]()
        assert shape
        axes, centre = (
            np.array(axes_of(pose.orientation)),
            np.mean([view.world[each].position for each in names], axis=0),
        )
        if len(names) == 1 and spec.shape == ShapeKind.TRACK:
            return list(self._of_track(name, spec, pose))
        if len(names) == 1 and "size" in SHAPE_KEYS[spec.shape] and abs(axes[2, 2]) > 0.999:
            corners = np.array(
                [(x, y, 0) for x in (-1, 1) for y in (-1, 1) if not (is_ramp(spec) and x < 0 < y)], float
            )
            found += [
                Handle((each * spec.size / 2) @ axes + centre, "size", self._sizing(name, spec, pose, each))
                for each in corners
            ]
        elif len(names) == 1:
            across = depth_of(shape, pose.orientation, np.array([-1.0, 0, 0]))
            found.append(Handle(centre + (across, 0, 0), "size", self._scaling(name, centre, across)))
        if len(names) > 1 or not (spec.shape == ShapeKind.SPHERE or is_wheel(view, name)):
            up = axes[1] if len(names) == 1 and abs(axes[1, 2]) < 1e-3 else np.array([0.0, 1.0, 0.0])
            knob = centre + up * (depth_of(shape, pose.orientation, -up) + _KNOB * reach)
            found.append(Handle(knob, "turn", self._turning(names, centre, knob)))
        return found
