"""Python's way into the records that kernels use: the same fields on the same bytes, with every index checked."""

import ctypes
from collections.abc import Callable
from functools import cache
from struct import Struct
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import numpy as np

from physics.native.layout import STRUCTS, WORD, Inline, Table, dtype_of, fields_of, item_of, offset_of, unwrapped

T = TypeVar("T")
_UNSET = 0x7FF8_DEAD_0000_0000  # NaN as a float, and far out of range as an index
_ARRAYS: WeakValueDictionary[int, np.ndarray] = WeakValueDictionary()


def address_of(array: np.ndarray) -> int:
    """For handing an array to kernels. The caller keeps it alive for as long as they may use it."""
    if not array.flags.c_contiguous:
        raise ValueError("kernels need an array whose rows follow one another in memory")
    _ARRAYS[array.ctypes.data] = array
    return array.ctypes.data


class _Words:
    """An array's bytes, to be read as reals or as whole numbers."""

    def __init__(self, array: np.ndarray) -> None:
        self.array, self.address = array, array.ctypes.data
        raw = memoryview((ctypes.c_char * max(array.nbytes, WORD)).from_address(self.address)).cast("B")
        self.reals, self.whole = raw.cast("d"), raw.cast("q")
        self.tables: dict[int, _Table] = {}  # those whose addresses it holds, by where it holds them


class _Record:
    __slots__ = ("_at", "_words")
    _fields: tuple[str, ...]

    def __init__(self, words: _Words, at: int) -> None:
        self._words, self._at = words, at

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in self._fields)})"


class _Table(Table[Any]):
    def __init__(self, words: _Words, at: int, length: int, item: Any) -> None:
        self.words, self.at, self.length, self.item = words, at, length, item
        self.address, self._stride = words.address + WORD * at, _width(item)
        self._read, self._write = _access(item)

    def __repr__(self) -> str:
        return f"<table of {self.length} {unwrapped(self.item)[0].__name__}>"

    def __getitem__(self, index: int) -> Any:
        if not 0 <= index < self.length:
            raise IndexError(f"{self} has no row {index}")
        return self._read(self.words, self.at + index * self._stride)

    def __setitem__(self, index: int, value: Any) -> None:
        if not 0 <= index < self.length:
            raise IndexError(f"{self} has no row {index}")
        self._write(self.words, self.at + index * self._stride, value)


Access = tuple[Callable[[_Words, int], Any], Callable[[_Words, int, Any], None]]  # reading at a word, and writing


@cache
def _width(hint: Any) -> int:
    return dtype_of(hint).itemsize // WORD


def _number(kind: type) -> Access:
    def write_real(words: _Words, at: int, value: Any) -> None:
        words.reals[at] = value

    def write_whole(words: _Words, at: int, value: Any) -> None:
        words.whole[at] = bool(value) if kind is bool else value

    if kind is float:
        return lambda words, at: words.reals[at], write_real
    return lambda words, at: kind(words.whole[at]), write_whole


def _named_tuple(kind: Any) -> Access:
    hints = list(fields_of(kind).values())
    parts = [(sum(map(_width, hints[:i])), *_access(hint)) for i, hint in enumerate(hints)]
    if set(hints) == {float}:
        reals = Struct(f"{len(hints)}d")
        return (
            lambda words, at: tuple.__new__(kind, reals.unpack_from(words.reals, WORD * at)),
            lambda words, at, value: reals.pack_into(words.reals, WORD * at, *value),
        )

    def read(words: _Words, at: int) -> Any:
        return tuple.__new__(kind, [each(words, at + offset) for offset, each, _ in parts])

    def write(words: _Words, at: int, value: Any) -> None:
        for (offset, _, each), part in zip(parts, value, strict=True):
            each(words, at + offset, part)

    return read, write


def _struct(kind: type) -> Access:
    def field(name: str, hint: Any) -> property:
        offset, (read, write) = offset_of(kind, name) // WORD, _access(hint)
        readers: dict[Any, Callable[[_Record], Any]] = {  # the commonest fields are spared a call
            float: lambda self: self._words.reals[self._at + offset],
            int: lambda self: self._words.whole[self._at + offset],
            bool: lambda self: self._words.whole[self._at + offset] != 0,
        }
        return property(
            readers.get(hint, lambda self: read(self._words, self._at + offset)),
            lambda self, value: write(self._words, self._at + offset, value),
        )

    def copy(words: _Words, at: int, source: _Record) -> None:
        words.whole[at : at + width] = source._words.whole[source._at : source._at + width]

    width, fields = _width(kind), {name: field(name, hint) for name, hint in fields_of(kind).items()}
    return type(kind.__name__, (_Record,), fields | {"__slots__": (), "_fields": tuple(fields)}), copy


def _table(item: Any, note: Any) -> Access:
    def read(words: _Words, at: int) -> Any:
        if isinstance(note, Inline):
            return _Table(words, at, note.length, item)
        if at not in words.tables or words.tables[at].address != words.whole[at]:
            if words.whole[at] not in _ARRAYS:
                return _Table(words, at, 0, item)  # it is unset, so any index is an error
            words.tables[at] = view_of(Table[item], words.whole[at])
        return words.tables[at]

    def write(words: _Words, at: int, table: _Table) -> None:
        words.tables[at], words.whole[at] = table, table.address

    return read, write


@cache
def _access(hint: Any) -> Access:
    plain, note = unwrapped(hint)
    if item := item_of(plain):
        return _table(item, note)
    if plain in STRUCTS:
        return _struct(plain)
    return _named_tuple(plain) if issubclass(plain, tuple) else _number(plain)


@cache
def _with_parts_kept(kind: type) -> Any:
    """An outermost struct lasts, and the structs within it are asked for again and again."""
    parts = [name for name, hint in fields_of(kind).items() if hint in STRUCTS]
    return type(kind.__name__, (_access(kind)[0],), {"__slots__": parts})  # type: ignore[arg-type]


def view_of(hint: Any, address: int) -> Any:
    """The struct or the table at an address from `address_of`, as a kernel would see it."""
    words = _Words(_ARRAYS[address])
    if item := item_of(hint):
        return _Table(words, 0, words.array.nbytes // dtype_of(item).itemsize, item)
    plain, record = _access(hint)[0](words, 0), _with_parts_kept(hint)(words, 0)
    for name in record.__slots__:
        setattr(record, name, getattr(plain, name))
    return record


def scratch(cls: Callable[[], T]) -> T:
    """A struct on the stack, with unset fields. It lasts until the kernel that made it returns."""
    return _access(cls)[0](_Words(np.full(_width(cls), _UNSET)), 0)
