"""Files as a class hands them in: right, or with one typical mistake."""

from pathlib import Path

from tests.physics.runtime.exercises import solutions
from tests.scenery import ball, box, floor, scene

RIGHT = Path(solutions.__file__)

# For each: the line as it should be, the mistake, the smallest case that shows it, and what is said of it.
MISTAKES = {
    "integrator": [
        ("x + v * dt + now * dt**2 / 2", "x + v * dt", "a drop", "the position of ball is out by 0.00196 m"),
        ("v + (now + later) * dt / 2", "v + now * dt", "a spring", "the velocity of bob is out"),
    ],
    "broad_phase": [
        (" and (lower[j] <= upper[i]).all()", "", "two apart along x alone", "m apart along x"),
        ("combinations(range(len(lower)), 2)", "enumerate(range(1, len(lower)))", "4 at random", "it misses (0, 2)"),
    ],
    "sphere_sphere": [
        ("centre_b - centre_a\n", "centre_a - centre_b\n", "overlapping along x", "points the wrong way"),
        (" if distance > 0 else np.array([1.0, 0, 0])", "", "with one centre", "returned NaN in normal"),
    ],
    "sphere_box": [
        ("axes @ (centre - box_centre)", "axes.T @ (centre - box_centre)", "on a turned box", "along its normal"),
        ("if np.linalg.norm(outside) > 1e-12", "if True", "with its centre inside", "returned NaN in normal"),
    ],
    "box_box": [
        ("*axes_b, *crossed]", "*axes_b]", "edge across edge", "along [0, 1, 0] it is only 0.1142 m"),
        ("(axis if apart >= 0 else -axis)", "axis", "one under the other", "points the wrong way"),
    ],
    "collision_impulse": [
        ("-(1 + bounce) * speed", "-bounce * speed", "equal balls, head on", "would part at 0 times"),
        ("for side in (a, b)", "for side in ()", "near one end of a plank", "0.6 takes 0.8"),
    ],
    "friction_impulse": [
        ("wanted if size <= mu * load else wanted * (mu * load / size)", "wanted", "sliding along x", "law allows"),
        ("velocity - (velocity @ normal) * normal", "velocity", "a glancing bounce", "lies along the normal"),
    ],
    "rod_pass": [
        (" / (inverse_masses[a] + inverse_masses[b])", "", "a heavy bob", "rod 0, from world to bob 1, needs"),
        ("velocities[b] += impulse", "_ = impulse", "a chain of two", "after the rods before it"),
    ],
}

# It calls every exercise in its first steps, and has a spring and a lopsided rod beside its plain ones.
EVERYTHING = scene(
    floor(),
    box("crate", (1, 1, 1), (0, 0.5, 0), velocity=(1, 0, 0.3)),
    ball("ball", 0.3, (3, 0.32, 0), velocity=(1, -3, 0)),
    ball("left", 0.3, (-3, 3, 0), velocity=(1, 0, 0)),
    ball("right", 0.3, (-2.38, 3.1, 0)),
    ball("thrown", 0.1, (0, 5, 5), velocity=(1, 1, 0)),
    *(ball(f"bob {i}", 0.1, (0.6 * i, 6 - 0.8 * i, 0), mass=i) for i in (1, 2, 3, 4)),
    joints=[
        dict(kind="distance", a="world", b="bob 1", anchor_a=(0, 6, 0)),
        dict(kind="distance", a="bob 1", b="bob 2"),
        dict(kind="distance", a="bob 2", b="bob 3", spring=dict(stiffness=50)),
        dict(kind="distance", a="bob 3", b="bob 4", anchor_b=(0.1, 0, 0)),
    ],
    bounce=0.5,
)


def written(folder, right="", wrong="", name="mine.py"):
    """The solutions, with one piece of text changed."""
    text = RIGHT.read_text(encoding="utf-8")
    assert not right or text.count(right) == 1
    (path := folder / name).write_text(text.replace(right, wrong) if right else text, encoding="utf-8")
    return path


def line_of(path, text):
    return next(i for i, line in enumerate(path.read_text().splitlines(), 1) if text in line)
