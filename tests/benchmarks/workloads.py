"""The scenes that speed is measured on: about 1,000 bodies at scale 1, with sleep off."""

import itertools
import math
import random

from tests.scenery import FLOOR, ball, box, scene, sheet


def pyramids(scale=1):
    """Resting contact: walls of 55 unit boxes, ten walls to a row."""
    bodies = []
    for wall, level in itertools.product(range(20 * scale), range(10)):
        row, column = divmod(wall, 10)
        for place in range(10 - level):
            at = (14 * column - 70 + place + level / 2, level + 0.5, 4 * row - 40)
            bodies.append(box(f"p{wall}_{level}_{place}", (1, 1, 1), at))
    return scene(FLOOR, *bodies)


def rain(scale=1):
    """Changing contact: tilted boxes and balls fall ten deep into a heap."""
    rng, side, bodies = random.Random(1), round(10 * math.sqrt(scale)), []
    for i, j, k in itertools.product(range(side), range(10), range(side)):
        name, at = f"r{i}_{j}_{k}", (1.5 * (i - side / 2) + rng.uniform(-0.05, 0.05), 1 + 1.5 * j, 1.5 * (k - side / 2))
        if (i + j + k) % 2:
            bodies.append(ball(name, 0.45, at))
        else:
            bodies.append(box(name, (0.8, 0.8, 0.8), at, rotation=[rng.uniform(0, 90) for _ in range(3)]))
    return scene(FLOOR, *bodies)


def chains(scale=1):
    """Joints: chains of 20 hinged links swing down from the horizontal."""
    bodies, joints = [], []
    for chain in range(50 * scale):
        holder, anchor = "world", (0, 0, chain)
        for link in range(20):
            name = f"c{chain}_{link}"
            bodies.append(box(name, (0.4, 0.1, 0.1), (0.25 + link / 2, 0, chain)))
            joints.append(dict(kind="hinge", axis=(0, 0, 1), a=holder, b=name, anchor_a=anchor, anchor_b=(-0.25, 0, 0)))
            holder, anchor = name, (0.25, 0, 0)
    return scene(*bodies, joints=joints)


def balls(scale=1):
    """Bounce: smooth, elastic balls are thrown about in a tall pen."""
    rng, side, keys = random.Random(2), round(10 * math.sqrt(scale)), dict(bounce=1, friction=0)
    bodies, reach = [FLOOR | keys], 0.75 * side + 1
    for way, size in (((1, 0), (2, 200, 2 * reach + 4)), ((0, 1), (2 * reach + 4, 200, 2))):
        for sign in (1, -1):
            at = (sign * way[0] * (reach + 1), 100, sign * way[1] * (reach + 1))
            bodies.append(box(f"wall {len(bodies)}", size, at, static=True, **keys))
    for i, j, k in itertools.product(range(side), range(10), range(side)):
        at, velocity = (1.5 * (i - side / 2), 1 + 1.5 * j, 1.5 * (k - side / 2)), [rng.uniform(-3, 3) for _ in "xyz"]
        bodies.append(ball(f"e{i}_{j}_{k}", 0.4, at, velocity=velocity, **keys))
    return scene(*bodies)


def terrain(triangles, side):
    """200 balls and boxes dropped on rolling ground `side` metres across."""
    ground = sheet(round(math.sqrt(triangles / 2)), side, lambda x, z: 0.8 * math.sin(x / 3) * math.cos(z / 4))
    bodies = []
    for n in range(200):
        at = (2 * (n % 20) - 19, 2, 3 * (n // 20) - 13.5)
        bodies.append(ball(f"t{n}", 0.3, at) if n % 2 else box(f"t{n}", (0.6, 0.6, 0.6), at, rotation=(n, 2 * n, 0)))
    return scene(ground, *bodies)


WORKLOADS = {"pyramids": pyramids, "rain": rain, "chains": chains}
