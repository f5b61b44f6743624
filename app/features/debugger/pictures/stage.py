"""The picture of a whole stage at once."""

from collections import defaultdict

import numpy as np

from app.features.debugger.pictures import PICTURES, broad, motion
from app.features.debugger.pictures.canvas import Canvas
from app.model.cursor import Stop
from app.render import palette
from app.render.palette import GREEN, GREY, INK, PURPLE, SIDE_B, YELLOW
from physics.core import events as ev
from physics.dynamics.forces.kinds import KINDS as FORCES
from physics.explain.entry import Entry

_MOST_DRAWN = 3000  # events


def _arrows_on_bodies(canvas: Canvas, sums: dict[tuple[int, tuple[float, float, float]], np.ndarray]) -> None:
    """Changes of velocity, to one scale. Each key is a body and a colour."""
    rows = canvas.view.bodies
    changes = {key: total / rows["mass"][key[0]] for key, total in sums.items() if not rows["fixed"][key[0]]}
    most = max((float(np.linalg.norm(change)) for change in changes.values()), default=0.0)
    for (body, colour), change in changes.items():
        canvas.sketch.arrows(canvas.poses[body, :3], change * (1.3 * rows["radius"][body] / (most or 1)), colour)


def draw(canvas: Canvas, stop: Stop) -> None:
    if stop.stage in ("sweep", "islands", "sleep"):
        canvas.subjects = []
        {"sweep": broad.boxes, "islands": motion.forming, "sleep": motion.islands}[stop.stage](canvas)
    if stop.stage in ("player", "spaces") or canvas.entry.kind is ev.OwnPairs:
        PICTURES[canvas.entry.kind](canvas)
    sketch, rows, places = canvas.sketch, canvas.view.bodies, canvas.poses[:, :3]
    sums: dict[tuple[int, tuple[float, float, float]], np.ndarray] = defaultdict(lambda: np.zeros(3))
    for index in stop.indices[:_MOST_DRAWN]:
        if canvas.view.carriers and Entry(canvas.recording, index).space != canvas.space:
            continue
        match data := canvas.recording.data_at(index):
            case ev.BoxesCompared() if data.shared >= 0 and data.allowed:
                ends = [places[body] for body in (data.a, data.b) if not rows["fixed"][body]]
                sketch.lines([ends[0], ends[-1]], GREEN, 3)
                sketch.dots(ends, GREEN, 7)
            case ev.Promoted():
                for body in (body for body in (data.a, data.b) if not rows["fixed"][body]):
                    canvas.outline(body, GREY, 1, promoted=False)
                    canvas.outline(body, INK, 2, promoted=canvas.recording.settings.promote)
            case ev.AxisChosen():
                axis, size = np.array(data.axis), rows["radius"][data.b]
                start = places[data.b] + axis * (canvas.collider(data.b).shadow(axis)[0] - places[data.b] @ axis)
                if -data.overlap > data.margin:
                    sketch.plane(start + axis * data.overlap / 2, axis, 0.6 * size, GREEN)
                else:
                    sketch.arrows(start, axis * 0.6 * size, INK, 3)
            case ev.OwnAxis():
                call, size = canvas.recording.calls[data.call], rows["radius"][data.b]
                sketch.arrows(places[data.b], call.answer["normal"] * size, INK, 3)
            case ev.Touched():
                sketch.dots(data.point, GREEN if data.matched else YELLOW, 8)
            case ev.Kicked():
                sums[data.b, palette.of_force(FORCES[data.cause].name)] += data.impulse
            case ev.Pushed() | ev.JointPushed():
                sums[data.b, PURPLE] += data.moved if isinstance(data, ev.JointPushed) else data.direction * data.moved
            case ev.Placed():
                sums[data.b, PURPLE] += data.moved * rows["mass"][data.b]
            case ev.Moved() if canvas.view.members[data.b].collider:
                canvas.outline(data.b, GREY, 1.5, np.array([*data.old_position, *data.old_orientation]))
                sketch.arrows(data.old_position, data.position - data.old_position, SIDE_B, 3)
    if stop.stage == "solve":
        for kind in (
            ev.WarmStarted,
            ev.NormalSolved,
            ev.FrictionSolved,
            ev.JointSolved,
            ev.Hastened,
            ev.Sprung,
            ev.SolvedTogether,
        ):
            found = np.intersect1d(canvas.recording.find(kind), stop.indices)
            totals = np.zeros((len(rows), 3))
            for bodies, sign in ((canvas.recording.headers.a, -1), (canvas.recording.headers.b, 1)):
                np.add.at(totals, bodies[found], sign * canvas.recording.values(found, kind, "impulse"))
            for body in np.flatnonzero(totals.any(axis=1) & (rows["space"] == canvas.space))[:_MOST_DRAWN].tolist():
                sums[body, SIDE_B] += totals[body]
    _arrows_on_bodies(canvas, sums)
