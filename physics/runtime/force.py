"""One force of a free-body diagram."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from physics.core.ndarrays import Floats


@dataclass(frozen=True, eq=False)
class Force:
    """What one source did to a body, as a mean over its last waking step."""

    kind: str  # weight, normal, friction, tension and so on
    source: str | None  # the name of a body, a joint or a scene's force
    label: str  # as a teacher would name it
    force: Floats
    point: Floats  # where it acts
    torque: Floats  # any couple besides
    partner: str | None = None  # what takes the opposite force
    parts: tuple["Force", ...] = ()  # if it acts in several places, as a rope does on a pulley

    def as_dict(self) -> dict[str, Any]:
        """A line of `forces --json`."""
        vectors = {key: (getattr(self, key) + 0.0).tolist() for key in ("force", "point", "torque")}
        parts = {"parts": [part.as_dict() for part in self.parts]} if self.parts else {}
        return {"kind": self.kind, "from": self.source, **vectors, "label": self.label, "partner": self.partner} | parts

    def moment_about(self, pivot: Floats) -> Floats:
        return np.cross(self.point - pivot, self.force) + self.torque


def uncoupled(force: Force, reach: float) -> Force:
    """Moved sideways to its line of action, if that is within reach."""
    squared = float(force.force @ force.force)
    shift = np.cross(force.force, force.torque) / (squared or 1.0)
    if not np.linalg.norm(shift) <= reach:
        return force
    return replace(force, point=force.point + shift, torque=force.torque - np.cross(shift, force.force))


def resultant(forces: Sequence[Force]) -> Force:
    """It has the first one's names."""
    if len(forces) == 1:
        return forces[0]
    sizes, points = [np.linalg.norm(each.force) + 1e-300 for each in forces], [each.point for each in forces]
    point, total = np.average(points, axis=0, weights=sizes), np.sum([each.force for each in forces], axis=0)
    torque = np.sum([each.moment_about(point) for each in forces], axis=0)
    return uncoupled(replace(forces[0], force=total, point=point, torque=torque), float(np.ptp(points, axis=0).max()))
