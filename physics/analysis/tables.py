"""Real measurements, from CSV as Tracker, phyphox, Logger Pro and spreadsheets export it."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import compress, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from physics.core.ndarrays import Floats
from physics.scene.errors import Problem, SceneError, refuse
from physics.scene.files.text import text_of
from physics.scene.units import convert

MOST_BYTES = 30_000_000
_SAMPLE = 300  # rows, by which the delimiter is chosen
_NUMBER = re.compile(r"[-+]?(\d[\d.,]*|[.,]\d+)([eE][-+]?\d+)?")
_UNIT = re.compile(r"(.*?)\s*(?:\(([^()]*)\)|\[([^][]*)\]| / ?(\S+))\s*")
_SIGNS = str.maketrans("\u2212\uff0d\uff0e\uff0c", "--.,")  # the true minus, and full-width forms
_OTHER = {".": ",", ",": "."}
_NO_NUMBERS = "no two columns of numbers were found; export the table as CSV, with units in its headings only"


class Column(NamedTuple):
    name: str
    unit: str  # as the file gives it, if it does
    values: Floats  # NaN for an empty cell
    doubt: str = ""  # a cell such as 1,250, if nothing in the table tells whether its mark is a decimal one
    unread: tuple[str, ...] = ()  # its cells that are left out, as no numbers

    def __str__(self) -> str:
        return self.name + f" ({self.unit})" * bool(self.unit)

    def in_unit(self, unit: str) -> Floats:
        """With no unit of its own, it is taken to have that one. Raises SceneError."""
        try:
            plain = self.unit == unit or not (self.unit and unit)
            return self.values * (1.0 if plain else convert(f"1 {self.unit}", unit.replace("°", "deg")))
        except ValueError:
            raise refuse(
                f"the column '{self.name}' is in {self.unit}, and the plot in {unit}; choose another"
            ) from None


def _bare(cell: str) -> str:
    """With no spaces, and with its sign in front: a spreadsheet may write −2 as (2) or 2-."""
    text = re.sub(r"[\s'’]", "", cell).translate(_SIGNS)
    return re.sub(r"^\((.+)\)$|^(.+)-$", r"-\1\2", text)


def _number(cell: str, decimal: str) -> float:
    text = _bare(cell)
    with suppress(ValueError):
        if _NUMBER.fullmatch(text) and math.isfinite(x := float(text.replace(_OTHER[decimal], "").replace(",", "."))):
            return x
    return math.nan


def _decimal_mark(rows: list[list[str]]) -> tuple[str, str]:
    """The last mark in a number is the decimal one, unless it may only set off thousands.

    If every one may, it is taken as decimal all the same, and a cell that shows the doubt is returned with it.
    """
    ends = [
        match
        for row in rows
        for cell in row
        if (match := re.fullmatch(r"[-+]?([\d.,]*)([.,])(\d+)(e.*)?", _bare(cell).lower()))
    ]
    sure = [
        end[2]
        for end in ends
        if len(end[3]) != 3 or end[4] or not re.fullmatch(rf"[1-9]\d{{0,2}}(\{end[2]}\d{{3}})*", end[1])
    ]
    sure += [_OTHER[end[2]] for end in ends if end[2] in end[1]]  # as in 1,250,000
    mark = Counter(sure or [end[2] for end in ends] or ".").most_common(1)[0][0]
    return mark, next((end[0] for end in ends if end[2] == mark and not sure), "")


def _is_data(row: list[str]) -> bool:
    return sum(bool(_NUMBER.fullmatch(_bare(cell))) for cell in row) >= 2


def _is_reading(cells: list[str]) -> bool:
    """Unlike a row that begins with a word, such as "mean"."""
    return bool(_NUMBER.fullmatch(_bare(next(filter(str.strip, cells), ""))))


def _unread(rows: list[list[str]], column: int, numbers: Floats) -> tuple[str, ...]:
    cells = (rows[i][column].strip() for i in np.flatnonzero(np.isnan(numbers)) if column < len(rows[i]))
    return tuple(filter(None, cells))


def _rows(text: str) -> list[list[str]]:
    """A comma is the delimiter only if no tab or semicolon parts numbers, since it may be a decimal mark."""
    for delimiter in "\t;, ":
        if any(map(_is_data, islice(_reader(text, delimiter), _SAMPLE))):
            return [row for row in _reader(text, delimiter) if any(map(str.strip, row))]
    raise refuse(_NO_NUMBERS)


def _reader(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)


def _heading(cells: list[str], number: int) -> tuple[str, str]:
    """A column's name and unit, from its cells above the numbers. Logger Pro has a name, a short name and a unit."""
    cells = ["" if cell.strip() == "-" else cell.strip() for cell in cells]
    if len(cells) >= 3 and all(cells[-3:-1]):
        return cells[-3], cells[-1]
    name = " ".join(filter(None, cells))
    if len(cells) == 2 and (match := _UNIT.fullmatch(cells[0])) and cells[1].strip("()[]") in match.groups()[1:]:
        name = cells[0]  # the unit is given twice
    if match := _UNIT.fullmatch(name):
        name, unit = match[1], next(filter(None, match.groups()[1:]), "")
        return name or f"column {number}", unit
    if len(cells) == 2 and cells[0] and cells[1] in ("s", "ms", "m", "cm", "mm", "m/s", "m/s²", "m/s^2", "N", "J", "°"):
        return cells[0], cells[1]
    return name or f"column {number}", ""


def columns_of(content: bytes, thousands: bool = False) -> list[Column]:
    """Those that hold numbers. `thousands` says how to read a mark that is in doubt. Raises SceneError."""
    try:
        rows = _rows(text_of(content))
    except csv.Error:
        raise refuse(_NO_NUMBERS) from None
    first = next(i for i, row in enumerate(rows) if _is_data(row))
    lead = next(i for i, cell in enumerate(rows[first]) if _NUMBER.fullmatch(_bare(cell)))
    below, above = rows[first:], rows[:first]
    is_reading = [_is_reading(row[lead:]) for row in below]
    data = list(compress(below, is_reading))
    width, (decimal, doubt) = max(map(len, data)), _decimal_mark(data[:_SAMPLE])
    decimal = _OTHER[decimal] if doubt and thousands else decimal
    if width * len(below) > MOST_BYTES:
        raise refuse("the table is too large; export fewer columns")
    cells = np.array(
        [[_number(cell, decimal) for cell in row[:width]] + [math.nan] * (width - len(row)) for row in below]
    )
    table = cells[is_reading]
    # A title stands alone at the left of its row. A name over several columns, as Tracker has, is for them all.
    above = [row + [""] * width for row in above if any(map(str.strip, row[1:]))][-3:]
    for row in above[:-1] if len(above) == 2 else ():
        for i in range(1, width):
            row[i] = row[i] or row[i - 1]
    return [
        Column(*_heading([row[i] for row in above], i + 1), table[:, i], doubt, _unread(below, i, cells[:, i]))
        for i in range(width)
        if np.isfinite(table[:, i]).any()
    ]


def read_table(path: Path, thousands: bool = False) -> list[Column]:
    """Raises SceneError, which names the file."""
    try:
        if not path.is_file() or path.stat().st_size > MOST_BYTES:
            raise refuse(f"give a CSV file of up to {MOST_BYTES:,} bytes" if path.exists() else "there is no such file")
        return columns_of(path.read_bytes(), thousands)
    except OSError as error:
        raise SceneError([Problem((), f"can't be read: {error.strerror}")], str(path)) from None
    except SceneError as error:
        raise SceneError(error.problems, str(path)) from None
