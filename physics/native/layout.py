"""Records with named fields, and where each field lies in memory. Kernels and NumPy share them.

A `@struct` class only declares a layout. NumPy sees its records as a structured array of `dtype_of(cls)`. A kernel
sees references, whose fields are numbers, named tuples (vectors), nested structs, tables and inline arrays. Every
number takes eight bytes.

A *wide* number has one value for each of `LANES` independent constraints, which are computed side by side. Run as
Python there is one lane, so a wide number is a plain one.
"""

import os
from functools import cache
from typing import Annotated, Any, Generic, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

import numpy as np

INTERPRETED = os.environ.get("IMPULSELAB_INTERPRET", "") not in ("", "0")
LANES = 1 if INTERPRETED else 4
WORD, CACHE_LINE = 8, 64
NUMBERS = (float, int, bool)
STRUCTS: list[type] = []

Wide = Annotated[float, "wide"]
WideInt = Annotated[int, "wide"]
WideBool = Annotated[bool, "wide"]

T = TypeVar("T")


class Table(Generic[T]):
    """The address of an array of T. A wide index picks one item for each lane."""

    def __getitem__(self, index: int) -> T:
        raise NotImplementedError

    def __setitem__(self, index: int, value: T) -> None:
        raise NotImplementedError


class Inline(NamedTuple):
    """`Annotated[Table[T], Inline(n)]` keeps the n items inside the struct itself."""

    length: int


def struct(cls: type[T]) -> type[T]:
    STRUCTS.append(cls)
    return cls


def unwrapped(hint: Any) -> tuple[Any, Any]:
    """A type, and the note that it is annotated with or None."""
    return get_args(hint)[:2] if get_origin(hint) is Annotated else (hint, None)


def item_of(hint: Any) -> Any:
    """What a table holds; None for any other type."""
    plain = unwrapped(hint)[0]
    return get_args(plain)[0] if get_origin(plain) is Table else None


@cache
def fields_of(cls: type) -> dict[str, Any]:
    """Of a struct or a named tuple."""
    return get_type_hints(cls, include_extras=True)


@cache
def dtype_of(hint: Any, wide: bool = False) -> np.dtype:
    """NumPy's view of a struct, named tuple, table or number."""
    plain, note = unwrapped(hint)
    wide |= note == "wide"
    if isinstance(note, Inline):
        return _repeated(dtype_of(item_of(plain)), note.length)
    if plain in NUMBERS or item_of(plain):
        number = np.dtype(np.float64 if plain is float else np.int64)
        return _repeated(number, LANES) if wide else number
    parts = {name: dtype_of(part, wide) for name, part in fields_of(plain).items()}
    if plain not in STRUCTS and len(set(fields_of(plain).values())) == 1:
        return _repeated(next(iter(parts.values())), len(parts))
    packed = np.dtype(list(parts.items()))
    if plain not in STRUCTS or packed.itemsize < 6 * CACHE_LINE:
        return packed
    # A large record starts on a cache line. An odd number of lines spreads the same field over all cache sets.
    lines = -(-packed.itemsize // CACHE_LINE) | 1
    return np.dtype({"names": list(parts), "formats": list(parts.values()), "itemsize": lines * CACHE_LINE})


def _repeated(item: np.dtype, count: int) -> np.dtype:
    return np.dtype((item.base, (count, *item.shape)))


def offset_of(cls: type, field: str) -> int:
    """In bytes, from the start of a struct."""
    fields: Any = dtype_of(cls).fields
    return fields[field][1]
