"""Short ways to write scenes. Sleep and rolling friction are off unless a test asks for them."""

import itertools
import math
from dataclasses import replace

import numpy as np

import physics
from physics.api.view import View
from physics.core.vectors import Vec3, from_degrees

SHAPES = ("box", "sphere", "capsule", "cylinder", "ramp", "pyramid", "hull", "mesh")
ORIGIN = (0, 0, 0)
G = 9.81


def box(name, size, position=ORIGIN, **keys):
    return dict(name=name, shape="box", size=size, position=position, **keys)


def ball(name, radius, position=ORIGIN, **keys):
    return dict(name=name, shape="sphere", radius=radius, position=position, **keys)


FLOOR = box("floor", (200, 1, 200), (0, -0.5, 0), static=True)


def scene(*bodies, joints=(), **settings):
    smooth = [{"rolling_friction": 0} | body for body in bodies]
    top = {key: settings.pop(key) for key in ("forces", "events", "pairs", "sliders") if key in settings}
    return {"world": {"sleep": False} | settings, "bodies": smooth, "joints": list(joints)} | top


def floor(**keys):
    return FLOOR | keys


def body(name, shape, position=ORIGIN, **keys):
    return dict(name=name, shape=shape, position=position, **keys)


def wheel(name, radius, position=ORIGIN, **keys):
    """A cylinder that faces the side view."""
    return body(name, "cylinder", position, radius=radius, height=0.02, rotation=(90, 0, 0)) | keys


def rope(a, b, **keys):
    return dict(kind="rope", a=a, b=b, **keys)


def pinned(name, **keys):
    return dict(kind="hinge", a="world", b=name, axis=(0, 0, 1), **keys)


def track(points, **keys):
    return body("track", "track", points=points, friction=0) | keys


def ring(radius, count=72):
    return [(radius * math.sin(math.tau * i / count), -radius * math.cos(math.tau * i / count)) for i in range(count)]


def ship(name, *bodies, size=(4, 4, 4), keys=(), **interior):
    """`keys` are the hull's."""
    smooth = [{"rolling_friction": 0} | body for body in bodies]
    return box(name, size, mass=1e6, interior={"bodies": smooth, **interior}) | dict(keys)


def world(*bodies, **keys):
    return physics.World(scene(*bodies, **keys))


def after(seconds, *bodies, **keys):
    """A world of these bodies, some time on."""
    made = world(*bodies, **keys)
    made.step(round(seconds * 60))
    return made


def watch(made, seconds, read):
    """What `read` returns after each step."""
    return np.array([made.step() or read() for _ in range(round(seconds * 60))])


def period(values):
    """Of readings from `watch`: the mean time between their rises through zero."""
    at = np.flatnonzero((values[:-1] < 0) & (values[1:] >= 0))
    return np.diff(at - values[at] / (values[at + 1] - values[at])).mean() / 60


def drift(made, seconds):
    """The most that the energy's total strays, in joules. There must be no warning."""
    start = made.energy.total
    strays = np.abs(watch(made, seconds, lambda: made.energy.total) - start)
    assert not made.warnings
    return strays.max()


def resumed(made, folder, seconds):
    """How far a saved and reopened moment ends from the run that was never saved."""
    straight = physics.World()
    straight.restore(made.snapshot())
    made.save(folder / "moment.yaml")
    reopened = physics.load(folder / "moment.yaml")
    for each in (straight, reopened):
        each.step(round(seconds * 60))
    return max(math.dist(each.position, reopened[each.name].position) for each in straight.bodies)


def on_slope(degrees, height, along=0, z=0):
    """A place above a plane through the origin that rises toward +x."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return (along * cos - height * sin, along * sin + height * cos, z)


def slope(degrees, **keys):
    return box("slope", (100, 1, 10), on_slope(degrees, -0.5), rotation=(0, 0, degrees), static=True, **keys)


def sheet(cells, side, height=lambda x, z: 0.0, **keys):
    """A static mesh of triangles, `side` metres square."""
    ticks = [side * (i / cells - 0.5) for i in range(cells + 1)]
    triangles = []
    for i, j in itertools.product(range(cells), repeat=2):
        here, across = i * (cells + 1) + j, (i + 1) * (cells + 1) + j
        triangles += [(here, here + 1, across), (across, here + 1, across + 1)]
    vertices = [(x, height(x, z), z) for x in ticks for z in ticks]
    return body("sheet", "mesh", static=True, vertices=vertices, triangles=triangles) | keys


def give_shapes(made, name, part, offsets, turn=(0, 0, 0)):
    """Make a body touch with a copy of `part` at each offset from its centre of mass. No scene key does."""
    roster = made._state.roster
    member = roster.members[number := roster.number_of(name)]
    collider = View(world(part)).members[1].collider
    copies = [replace(collider, offset=Vec3(*map(float, at)), turn=from_degrees(turn)) for at in offsets]
    roster.members[number] = replace(member, colliders=tuple(copies))
    made[name].set(label="")  # any edit that keeps its geometry writes its rows again


def moving(made):
    return [each for each in made.bodies if math.isfinite(each.mass)]


def energy(made):
    """Kinetic and gravitational."""
    g = G * made.settings.gravity_scale * made.settings.gravity
    return sum(
        b.mass * (b.velocity @ b.velocity / 2 + g * b.centre_of_mass[1]) + b.spin @ b.inertia @ b.spin / 2
        for b in moving(made)
    )


def bits(made):
    """Everything that a replay must reproduce."""
    view = View(made)
    return view.poses().tobytes(), view.motions.tobytes(), view.bodies["mode"].tobytes()


def random_shape(rng, name, position, kinds=SHAPES, **keys):
    kind, size = rng.choice(kinds), [rng.uniform(0.3, 0.8) for _ in range(3)]
    geometry = {
        "sphere": dict(radius=size[0] / 2),
        "capsule": dict(radius=size[0] / 3, height=size[0] * 2 / 3 + size[1] / 2),
        "cylinder": dict(radius=size[0] / 2, height=size[1]),
        "hull": dict(vertices=[[rng.uniform(-0.35, 0.35) for _ in range(3)] for _ in range(14)]),
        "mesh": dict(vertices=np.diag(size).tolist() + [ORIGIN], triangles=list(itertools.combinations(range(4), 3))),
    }.get(kind, dict(size=size))
    return body(name, kind, position, rotation=[rng.uniform(0, 360) for _ in range(3)], **geometry) | keys
