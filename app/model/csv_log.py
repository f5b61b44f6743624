"""CSV at full precision, in which a name never becomes a spreadsheet's formula."""

import csv
import math
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from physics import World
from physics.api.view import View
from physics.scene.files.replacing import replacing

COLUMNS = "time,body,x,y,z,qw,qx,qy,qz,vx,vy,vz,wx,wy,wz,asleep".split(",")


def as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe makes it text."""
    return f"'{name}" if name.lstrip()[:1] in ("=", "+", "-", "@") else name


class CsvLog:
    """What `run` writes: a row for each body that isn't static, and then any further columns."""

    def __init__(self, stream: TextIO, *further: str) -> None:
        self._writer = csv.writer(stream, lineterminator="\n")
        self._writer.writerow([*COLUMNS, *map(as_text, further)])

    def write(self, world: World, *further: float) -> None:
        view = View(world)
        numbers = view.unfixed()
        for number, (*state, asleep) in zip(numbers, view.states(numbers).tolist()):
            self._writer.writerow((world.time, as_text(view.members[number].spec.name), *state, int(asleep), *further))


def write_columns(path: Path, columns: dict[str, list[float]]) -> None:
    """A table for a spreadsheet: marked as UTF-8, with a blank cell where there was no reading."""
    with replacing(path) as sibling, sibling.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(map(as_text, columns))
        writer.writerows([value if math.isfinite(value) else "" for value in row] for row in zip(*columns.values()))


def write_rows(path: Path, rows: Iterable[Iterable[str | float]]) -> None:
    """The same, for a table that has text in it."""
    with replacing(path) as sibling, sibling.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        csv.writer(file).writerows([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
