"""Pictures of the events that move bodies: forces, impulses, corrections, the drift and sleep."""

from typing import Any

import numpy as np
import scipy  # its packages load on first use

from app.features.debugger.pictures.canvas import Canvas
from app.render import palette
from app.render.palette import GREEN, GREY, INK, PURPLE, SIDE_B, YELLOW
from app.render.sketch import ring
from physics.core import events as ev
from physics.core.ndarrays import Floats
from physics.core.records.bodies import Mode
from physics.core.vectors import Vec3, length
from physics.dynamics.forces.kinds import KINDS as FORCES
from physics.explain.entry import Entry
from physics.explain.wording.phrases import distance, duration, number

_MOST_LABELS = 30


def place_of(canvas: Canvas, data: Any) -> Floats:
    """Where a solver event acts. A normal row knows its lever, arm × normal, and the arm follows from that."""
    arm = getattr(data, "arm", None)
    if arm is None:
        normal = np.array(data.direction)
        arm = np.cross(normal, data.lever) + normal * (normal @ data.centre)
    return canvas.poses[data.b, :3] + arm


def _velocities(canvas: Canvas, changes: dict[int, tuple[Vec3, Vec3]]) -> None:
    """Each body's velocity before, in grey, and after, to one scale."""
    scale = 1.3 * canvas.size / max(0.05, *(length(v) for pair in changes.values() for v in pair))
    for body, (before, after) in changes.items():
        if not canvas.view.bodies["fixed"][body]:
            centre = canvas.poses[body, :3]
            canvas.sketch.arrows(centre, before * scale, GREY, 6)
            canvas.sketch.arrows(centre, after * scale, INK, 2.5)
            was, now = (number(length(v) * (length(v) > 1e-5 * length(after - before))) for v in (before, after))
            canvas.sketch.label(centre + after * scale, f"v: {was} → {now} m/s", INK, centre)


def _exchange(canvas: Canvas, data: Any) -> None:
    motion = data.motion
    sides = {
        data.a: (motion.a_before.linear, motion.a_after.linear),
        data.b: (motion.b_before.linear, motion.b_after.linear),
    }
    _velocities(canvas, sides)


def slice_of_time(canvas: Canvas) -> None:
    """The substep as a dial around the body, with this slice as a wedge of it."""
    data, centre = canvas.entry.data, canvas.poses[canvas.entry.data.b, :3]
    rim = ring(centre, canvas.toward_eye, 1.4 * canvas.size, 64)
    wedge = rim[: max(round(64 * data.duration / data.substep), 1) + 1]
    canvas.sketch.path(rim, GREY, 2)
    canvas.sketch.path(np.array([centre, *wedge, centre]), SIDE_B, 3)
    canvas.sketch.label(wedge[0], f"{duration(data.duration)} of {duration(data.substep)}", SIDE_B, centre)


def scaled_mass(canvas: Canvas) -> None:
    data = canvas.entry.data
    canvas.outline(data.b, PURPLE, 3)
    canvas.sketch.label(
        canvas.poses[data.b, :3], f"mass × {number(data.mass)}, inertia × {number(data.inertia)}", PURPLE
    )


def together(canvas: Canvas) -> None:
    """What a direct solve changes, at every contact and joint, to one scale."""
    recording, parts = canvas.recording, []
    for index in range(canvas.entry.index + 1, min(len(recording), canvas.entry.index + 400)):
        if recording.kind_at(index) is not ev.SolvedTogether:
            break
        parts.append(recording.data_at(index))
    most = max((length(part.impulse) for part in parts), default=0.0) or 1.0
    for part in parts:
        place, reach = place_of(canvas, part), 2 * canvas.view.bodies["radius"][part.b]
        canvas.sketch.arrows(place, part.impulse * (reach / most), palette.ROLES["impulse"], 3)
        canvas.sketch.dots(place, YELLOW, 6)


def force(canvas: Canvas) -> None:
    """This force and the body's earlier ones in the same kick, to one scale."""
    index, data, kicks = canvas.entry.index, canvas.entry.data, []
    while index >= 0 and isinstance(other := canvas.recording.data_at(index), ev.Kicked) and other.b == data.b:
        kicks.append(other)
        index -= 1
    centre, most = canvas.poses[data.b, :3], max(length(kick.impulse) for kick in kicks) or 1.0
    for kick in kicks:
        name, colour = FORCES[kick.cause].label, palette.of_force(FORCES[kick.cause].name)
        text = f"{name} {number(length(kick.impulse) / kick.duration)} N"
        canvas.arrow(centre, kick.impulse, max(1.9 * length(kick.impulse) / most, 0.5), colour, text)
    _velocities(canvas, {data.b: (data.velocity, data.velocity + data.impulse / data.mass)})


def impulse(canvas: Canvas) -> None:
    data = canvas.entry.data
    place, symbol = place_of(canvas, data), "P" if hasattr(data, "joint") or getattr(data, "of_joint", False) else "J"
    if length(data.impulse) > 0:
        text = f"{'|Δλ|' if isinstance(data, ev.NormalSolved) else symbol} = {number(length(data.impulse))} N·s"
        canvas.arrow(place, data.impulse, 1.1, palette.ROLES["impulse"], text)
        canvas.arrow(place, -data.impulse, 1.1 * (not canvas.view.bodies["fixed"][data.a]), palette.ROLES["impulse"])
    else:
        canvas.sketch.label(place, "no impulse")
    _exchange(canvas, data)
    canvas.sketch.dots(place, YELLOW)


def friction(canvas: Canvas) -> None:
    """The cone that the total impulse must stay within."""
    data, sketch = canvas.entry.data, canvas.sketch
    place, height = place_of(canvas, data), 1.3 * canvas.size / max(1.0, data.coefficient)
    top, per_impulse = place + np.array(data.direction) * height, height / max(data.load, 1e-300)
    rim = ring(top, data.direction, data.coefficient * height, 24)
    for start, end in zip(rim, rim[1:]):
        sketch.face([place, start, end], GREEN, 0.2, 0)
    sketch.path(rim, GREEN, 2.5)
    sketch.lines([place, top], GREEN, 1.5)
    sliding = np.hypot(length(data.wanted), data.twisting) > data.coefficient * data.load
    if sliding and data.load > 0 and length(data.wanted) > 0:
        wanted = top + data.wanted * min(per_impulse, 1.8 * canvas.size / length(data.wanted))
        sketch.arrows(place, wanted - place, GREY, 2.5)
        sketch.label(wanted, "needed", GREY)
    tip = top + data.total * per_impulse
    sketch.arrows(place, tip - place, palette.ROLES["friction"])
    sketch.label(
        tip,
        ("shared with its twist" if data.twisting else "on the cone") + ": slides"
        if sliding
        else "inside the cone: grips",
        palette.ROLES["friction"],
    )
    sketch.dots(place, YELLOW)


def torque(canvas: Canvas) -> None:
    data = canvas.entry.data
    place, axis = place_of(canvas, data), np.array(data.torque) / length(data.torque)
    tip = canvas.sketch.arc(place, axis, 0.6 * canvas.size, PURPLE)
    canvas.sketch.label(tip, f"{number(length(data.torque))} N·m·s", PURPLE)


def impact(canvas: Canvas) -> None:
    data = canvas.entry.data
    place = np.array(data.place)
    canvas.arrow(place, -data.direction, 1.3, GREY, f"meet at {number(data.speed)} m/s")
    canvas.arrow(
        place,
        data.direction,
        max(1.3 * data.bounce, 0.2),
        palette.ROLES["impulse"],
        f"part at {number(data.bounce * data.speed)} m/s",
    )
    canvas.sketch.dots(place, YELLOW)


def totals(canvas: Canvas) -> None:
    """At the end of a pass: the total impulse at every contact point that it visited, and each joint's change."""
    parts: list[tuple[Any, Vec3]] = []
    index = canvas.entry.index - 1
    while (
        index >= 0
        and (entry := Entry(canvas.recording, index)).stage == "solve"
        and entry.kind is not ev.PassEnded
        and len(parts) < 400
    ):
        if isinstance(data := entry.data, ev.NormalSolved | ev.JointSolved):
            parts.append((data, data.direction * data.total if isinstance(data, ev.NormalSolved) else data.impulse))
        index -= 1
    most = max((length(vector) for _, vector in parts), default=0.0) or 1.0
    for data, vector in parts:
        place, reach = place_of(canvas, data), 2 * canvas.view.bodies["radius"][data.b]
        canvas.sketch.arrows(place, vector * (reach / most), palette.ROLES["impulse"], 3)
        canvas.sketch.dots(place, YELLOW, 6)


def push(canvas: Canvas) -> None:
    data = canvas.entry.data
    place, moved = (
        place_of(canvas, data),
        data.moved if isinstance(data, ev.JointPushed) else data.direction * data.moved,
    )
    canvas.arrow(place, moved, 0.9, PURPLE, f"moved {distance(length(moved))}")
    canvas.sketch.dots(place, YELLOW)


def placed(canvas: Canvas) -> None:
    data = canvas.entry.data
    canvas.arrow(canvas.poses[data.b, :3], data.total, 1.5, PURPLE, f"moved {distance(length(data.total))}")


def move(canvas: Canvas) -> None:
    """The old pose in grey wire, and the new one in black."""
    data = canvas.entry.data
    if canvas.view.members[data.b].collider:
        canvas.outline(data.b, GREY, 2, np.array([*data.old_position, *data.old_orientation]))
        canvas.outline(data.b, INK, 2)
    travel = data.position - data.old_position
    canvas.take_in(np.array(data.old_position))
    canvas.arrow(
        np.array(data.position),
        travel,
        1.5 * (length(travel) > 1e-9),
        palette.ROLES["impulse"],
        distance(round(length(travel), 9)),
    )


def samples(canvas: Canvas) -> None:
    """The body in each place where the integrator has found its acceleration."""
    taken = [each.data for each in canvas.entry.samples]
    most = max(length(sample.acceleration) for sample in taken) or 1.0
    for i, sample in enumerate(taken, 1):
        place, latest = np.array(sample.position), i == len(taken)
        canvas.outline(
            sample.b, INK if latest else GREY, 2 if latest else 1, np.array([*place, *canvas.poses[sample.b, 3:]])
        )
        span = np.array(sample.acceleration) * (2 * canvas.size / most)
        canvas.sketch.arrows(place, span, palette.ROLES["impulse"], 4 if latest else 2)
        canvas.symbol(place + span, f"a_{i}", "impulse", place)
        canvas.take_in(place, place + span)


def exemption(canvas: Canvas) -> None:
    canvas.outline(canvas.entry.data.b, PURPLE, 3)
    canvas.sketch.label(canvas.poses[canvas.entry.data.b, :3], "moved by Verlet", PURPLE)


def forming(canvas: Canvas) -> None:
    """Each island in the colour of its first body, as the links so far have joined them."""
    recording, entry, rows = canvas.recording, canvas.entry, canvas.view.bodies
    ends, links = recording.find(ev.IslandsFormed), recording.find(ev.Linked)
    links = links[(links > ends[ends < entry.index].max(initial=-1)) & (links <= entry.index)]
    links = links[recording.values(links, ev.Linked, "island_a")[:, 0] > 0]
    a, b = recording.headers.a[links], recording.headers.b[links]
    _, groups = scipy.sparse.csgraph.connected_components(
        scipy.sparse.coo_array((np.ones(len(a)), (a, b)), (len(rows), len(rows))), directed=False
    )
    firsts, moving = np.unique(groups, return_index=True)[1][groups], np.flatnonzero(rows["fixed"] == 0)
    canvas.tints[moving, :3] = np.array(palette.BODIES)[firsts[moving] % len(palette.BODIES)]
    canvas.sketch.lines(np.hstack([canvas.poses[a, :3], canvas.poses[b, :3]]), INK, 2)
    for first in [each for each in np.unique(firsts[moving]) if rows["mode"][each] != Mode.REMOVED][:_MOST_LABELS]:
        canvas.sketch.label(canvas.poses[first, :3], f"#{first}")
    for body in canvas.subjects:
        if not rows["fixed"][body]:
            canvas.outline(body, INK, 3)


def islands(canvas: Canvas) -> None:
    """Each island in a colour of its own, with its bodies' timers."""
    recording = canvas.recording
    for kind in (ev.Woken, ev.RestTimed):
        found = recording.find(kind)
        _, numbers = np.unique(recording.values(found, kind, "island")[:, 0], return_inverse=True)
        canvas.tints[recording.headers.b[found], :3] = np.array(palette.BODIES)[numbers % len(palette.BODIES)]
    for index in found[np.argsort(np.abs(found - canvas.entry.index))[:_MOST_LABELS]]:
        data = recording.data_at(index)
        canvas.sketch.label(canvas.poses[data.b, :3], f"#{data.island}: {data.timer:.2f} s")
    for body in canvas.subjects:
        canvas.outline(body, INK, 3)


def halt(canvas: Canvas) -> None:
    data = canvas.entry.data
    canvas.arrow(
        canvas.poses[data.b, :3], data.impulse, 1.5, palette.ROLES["impulse"], f"J = {number(length(data.impulse))} N·s"
    )
