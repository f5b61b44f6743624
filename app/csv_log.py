"""The CSV that `run` writes: a row for each body that isn't static, at full precision."""

import csv
from typing import TextIO

import numpy as np

from physics import World
from physics.layout import Mode
from physics.view import View

COLUMNS = "time,body,x,y,z,qw,qx,qy,qz,vx,vy,vz,wx,wy,wz,asleep".split(",")


def as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe makes it text."""
    return f"'{name}" if name.lstrip()[:1] in ("=", "+", "-", "@") else name


class CsvLog:
    def __init__(self, world: World, stream: TextIO) -> None:
        self._view = View(world)
        self._numbers = self._view.unfixed()
        self._names = [as_text(self._view.members[number].spec.name) for number in self._numbers]
        self._writer = csv.writer(stream, lineterminator="\n")
        self._writer.writerow(COLUMNS)

    def write(self) -> None:
        view, numbers, time = self._view, self._numbers, self._view.world.time
        parts = view.origins(numbers), view.bodies["orientation"][numbers], view.motions[numbers].reshape(-1, 6)
        values = (np.hstack(parts) + 0.0).tolist()  # adding zero turns -0.0 into 0.0
        asleep = (view.bodies["mode"][numbers] == Mode.ASLEEP).tolist()
        self._writer.writerows(
            (time, name, *row, int(sleeps)) for name, row, sleeps in zip(self._names, values, asleep)
        )
