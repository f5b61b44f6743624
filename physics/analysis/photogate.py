"""A beam that times the bodies passing through it, to far less than a step."""

from typing import NamedTuple

import numpy as np

from physics.api.view import View
from physics.api.world import World
from physics.collision.queries import Probe
from physics.core.records.bodies import Mode
from physics.core.vectors import Vec3, length
from physics.scene.edits import Triple

_OVERREACH = 1 + 1e-6  # so that an edge at the very end of a step isn't lost between two


class Edge(NamedTuple):
    time: float
    body: str
    blocks: bool  # or else it clears the beam


class Passage(NamedTuple):
    body: str
    start: float
    duration: float | None  # None while it is still in the beam


class Photogate(NamedTuple):
    start: Triple
    end: Triple

    def read(self, world: World) -> list[Edge]:
        """What happened in the last step. Seen from a body, the beam moved: sweep it both ways to find the moments."""
        view, start, end, edges = View(world), Vec3(*self.start), Vec3(*self.end), []
        rows = view.bodies
        moves = rows["position"] - rows["last_position"]
        reach = rows["radius"] + np.linalg.norm(moves, axis=1) + length(end - start) / 2
        near = np.linalg.norm(rows["position"] - (start + end) / 2, axis=1) <= reach
        for number in np.flatnonzero(
            near & (rows["space"] == 0) & moves.any(axis=1) & (rows["mode"] != Mode.REMOVED)
        ).tolist():
            move = Vec3(*moves[number].tolist())
            for blocks, shift, travel in ((True, move, -move), (False, move * 0.0, move)):
                hit = view.cast_at(number, Probe(start + shift, end + shift, 0.0, travel * _OVERREACH))
                if hit and hit.distance > 0:
                    share = hit.distance / length(move)
                    edges.append(
                        Edge(world.time - world.settings.time_step * (1 - share if blocks else share), hit.body, blocks)
                    )
        return sorted(edges)


def passages(frames: list[list[Edge]]) -> list[Passage]:
    found: list[Passage] = []
    inside: dict[str, int] = {}
    for edge in (edge for frame in frames for edge in frame):
        if edge.blocks and edge.body not in inside:
            inside[edge.body] = len(found)
            found.append(Passage(edge.body, edge.time, None))
        elif not edge.blocks and (at := inside.pop(edge.body, None)) is not None:
            found[at] = found[at]._replace(duration=edge.time - found[at].start)
    return found
