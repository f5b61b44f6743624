"""Records with named fields, shared by kernels and NumPy.

A `@struct` class only declares a layout. Python sees its records as a structured array of
`dtype_of(cls)`; a kernel sees references, whose fields are numbers, named tuples (vectors), nested
structs, tables and inline arrays. Every number takes eight bytes. Indices are not checked.
"""

import operator
from functools import cache
from typing import Annotated, Any, Generic, TypeVar, get_args, get_origin, get_type_hints

import numpy as np
from llvmlite import ir
from numba.core import cgutils, imputils, pythonapi, types
from numba.core.datamodel import models, register_default
from numba.core.typing import templates

from physics.native.lanes import I32, LANES, WideType, assemble, builtin, leaves, shuffle, widened

T = TypeVar("T")
WORD, CACHE_LINE = 8, 64
I64 = ir.IntType(64)
_NUMBERS = {float: types.float64, int: types.int64, bool: types.boolean}
_STRUCTS: set[type] = set()


class Table(Generic[T]):
    """The address of an array of T. A wide index reads or writes one named tuple for each lane."""

    def __getitem__(self, index: int) -> T:
        raise NotImplementedError("tables exist only inside kernels")

    def __setitem__(self, index: int, value: T) -> None:
        raise NotImplementedError("tables exist only inside kernels")


class Inline:
    """`Annotated[Table[T], Inline(n)]` keeps the n items inside the struct itself."""

    def __init__(self, length: int) -> None:
        self.length = length


def struct(cls: type[T]) -> type[T]:
    _STRUCTS.add(cls)
    templates.infer_global(cls, types.TypeRef(Reference(cls)))
    return cls


class Reference(types.Type):
    """Points at a struct; with `one_lane`, at a single lane of its wide fields."""

    def __init__(self, cls: type, one_lane: bool = False) -> None:
        self.cls, self.one_lane = cls, one_lane
        super().__init__(f"{cls.__name__}{'.lane' * one_lane}")


class TableType(types.Type):
    def __init__(self, item: Any) -> None:
        self.item = item
        super().__init__(f"Table[{item}]")


@register_default(Reference)
@register_default(TableType)
class _PointerModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, cgutils.voidptr_t)


def numba_type(hint: Any) -> Any:
    if get_origin(hint) is Annotated:
        plain, note = get_args(hint)
        return widened(numba_type(plain)) if note == "wide" else numba_type(plain)
    if get_origin(hint) is Table:
        return TableType(numba_type(get_args(hint)[0]))
    if hint in _STRUCTS:
        return Reference(hint)
    if hint in _NUMBERS:
        return _NUMBERS[hint]
    return types.BaseTuple.from_types([numba_type(part) for part in get_type_hints(hint).values()], hint)


@cache
def _dtype(kind: Any) -> np.dtype:
    if isinstance(kind, Reference):
        packed: Any = np.dtype([(name, dtype) for name, (_, dtype, _) in _fields(kind.cls).items()])
        if packed.itemsize < 6 * CACHE_LINE:
            return packed
        # A large record starts on a cache line. An odd number of lines spreads the same field over all cache sets.
        lines = -(-packed.itemsize // CACHE_LINE) | 1
        return np.dtype(
            {"names": packed.names, "formats": [packed[i] for i in range(len(packed))], "itemsize": lines * CACHE_LINE}
        )
    if isinstance(kind, WideType):
        return np.dtype((_dtype(kind.element), LANES))
    if isinstance(kind, types.NamedUniTuple):
        part = _dtype(kind.dtype)
        return np.dtype((part.base, (len(kind), *part.shape)))
    if isinstance(kind, types.NamedTuple):
        return np.dtype([(name, _dtype(part)) for name, part in zip(kind.fields, kind)])
    return np.dtype(np.float64 if kind == types.float64 else np.int64)


def dtype_of(hint: Any) -> np.dtype:
    """NumPy's view of a struct, named tuple or number."""
    return _dtype(numba_type(hint))


@cache
def _fields(cls: type) -> dict[str, tuple[Any, np.dtype, bool]]:
    """Each field's type, its storage, and whether the field is a place in the struct, not a value."""
    fields = {}
    for name, hint in get_type_hints(cls, include_extras=True).items():
        kind, note = numba_type(hint), getattr(hint, "__metadata__", [None])[0]
        if isinstance(note, Inline):
            item = _dtype(kind.item)
            fields[name] = (kind, np.dtype((item.base, (note.length, *item.shape))), True)
        else:
            fields[name] = (kind, _dtype(kind), isinstance(kind, Reference))
    return fields


def _in_one_lane(kind: Any) -> Any:
    if isinstance(kind, Reference):
        return Reference(kind.cls, one_lane=True)
    if isinstance(kind, TableType):
        return TableType(_in_one_lane(kind.item))
    if isinstance(kind, types.BaseNamedTuple):
        return types.BaseTuple.from_types([_in_one_lane(part) for part in kind], kind.instance_class)
    return kind.element


def _field_type(owner: Reference, name: str) -> Any:
    kind = _fields(owner.cls)[name][0]
    return _in_one_lane(kind) if owner.one_lane else kind


def _shifted(builder: Any, pointer: Any, size: Any) -> Any:
    return builder.gep(pointer, [I64(size) if isinstance(size, int) else size], inbounds=True)


def _stored_as(context: Any, kind: Any) -> Any:
    if isinstance(kind, WideType):
        return ir.VectorType(_stored_as(context, kind.element), LANES)
    return I64 if kind == types.boolean else context.get_value_type(kind)


def _is_flag(kind: Any) -> bool:
    return getattr(kind, "element", kind) == types.boolean


def _stride(kind: Any, one_lane: bool) -> int:
    return WORD * LANES if one_lane or isinstance(kind, WideType) else WORD


def _load(context: Any, builder: Any, kind: Any, pointer: Any, one_lane: bool = False) -> Any:
    def next_number(part: Any) -> Any:
        nonlocal pointer
        value = builder.load(builder.bitcast(pointer, _stored_as(context, part).as_pointer()), align=WORD)
        pointer = _shifted(builder, pointer, _stride(part, one_lane))
        return builder.trunc(value, context.get_value_type(part)) if _is_flag(part) else value

    return assemble(context, builder, kind, next_number)


def _store(context: Any, builder: Any, kind: Any, value: Any, pointer: Any, one_lane: bool = False) -> None:
    for part, number in leaves(builder, kind, value):
        stored = builder.zext(number, _stored_as(context, part)) if _is_flag(part) else number
        builder.store(stored, builder.bitcast(pointer, stored.type.as_pointer()), align=WORD)
        pointer = _shifted(builder, pointer, _stride(part, one_lane))


def _field_address(builder: Any, owner: Reference, pointer: Any, name: str) -> Any:
    fields: Any = _dtype(owner).fields
    return _shifted(builder, pointer, fields[name][1])


@templates.infer_getattr
class _Attributes(templates.AttributeTemplate):
    key = Reference

    def generic_resolve(self, owner: Reference, name: str) -> Any:
        return _field_type(owner, name) if name in _fields(owner.cls) else None


@imputils.lower_getattr_generic(Reference)
def _get_field(context: Any, builder: Any, owner: Reference, pointer: Any, name: str) -> Any:
    address = _field_address(builder, owner, pointer, name)
    if _fields(owner.cls)[name][2]:
        return address
    if isinstance(kind := _field_type(owner, name), TableType) or name in getattr(owner.cls, "SET_BETWEEN_STAGES", ()):
        value = builder.load(builder.bitcast(address, _stored_as(context, kind).as_pointer()), align=WORD)
        value.set_metadata("invariant.load", builder.module.add_metadata([]))  # only Python changes it: read it once
        return builder.trunc(value, context.get_value_type(kind)) if _is_flag(kind) else value
    return _load(context, builder, kind, address, owner.one_lane)


@imputils.lower_setattr_generic(Reference)
def _set_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    owner, kind = signature.args[0], _field_type(signature.args[0], name)
    value = context.cast(builder, values[1], signature.args[1], kind)
    _store(context, builder, kind, value, _field_address(builder, owner, values[0], name), owner.one_lane)


def _item_address(builder: Any, table: TableType, pointer: Any, index: Any) -> Any:
    return _shifted(builder, pointer, builder.mul(index, I64(_dtype(table.item).itemsize)))


def _lane_pairs(builder: Any, table: TableType, pointer: Any, indices: Any) -> list[list[Any]]:
    """For each two numbers of an item, their address in every lane's item. Moving two at once halves the work."""
    pair = ir.VectorType(ir.DoubleType(), 2).as_pointer()
    items = [_item_address(builder, table, pointer, builder.extract_element(indices, I32(i))) for i in range(LANES)]
    return [
        [builder.bitcast(_shifted(builder, item, offset), pair) for item in items]
        for offset in range(0, _dtype(table.item).itemsize, 2 * WORD)
    ]


def _joined(builder: Any, vectors: list[Any]) -> Any:
    while len(vectors) > 1:
        picks = list(range(2 * vectors[0].type.count))
        vectors = [shuffle(builder, a, b, picks) for a, b in zip(vectors[::2], vectors[1::2])]
    return vectors[0]


def _item_type(table: Any, index: Any) -> Any:
    if isinstance(table, TableType):
        return widened(table.item) if isinstance(index, WideType) else table.item
    return None


@builtin(operator.getitem, _item_type, (TableType, types.Any))
def _get_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    table, index = signature.args
    if isinstance(index, WideType):
        numbers = []
        for addresses in _lane_pairs(builder, table, *values):
            loaded = [builder.load(address, align=WORD) for address in addresses]
            even, odd = _joined(builder, loaded[::2]), _joined(builder, loaded[1::2])
            numbers += [
                shuffle(builder, even, odd, [i - i % 2 + k + i % 2 * LANES for i in range(LANES)]) for k in (0, 1)
            ]
        return assemble(context, builder, signature.return_type, lambda _: numbers.pop(0))
    address = _item_address(builder, table, values[0], context.cast(builder, values[1], index, types.int64))
    return address if isinstance(table.item, Reference) else _load(context, builder, table.item, address)


@builtin(
    operator.setitem,
    lambda table, index, value: types.none if isinstance(table, TableType) else None,
    (TableType, types.Any, types.Any),
)
def _set_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    table, index, source = signature.args
    if isinstance(index, WideType):
        numbers = [number for _, number in leaves(builder, source, values[2])]
        for addresses, first, second in zip(_lane_pairs(builder, table, *values[:2]), numbers[::2], numbers[1::2]):
            for i, address in enumerate(addresses):
                builder.store(shuffle(builder, first, second, [i, LANES + i]), address, align=WORD)
        return context.get_dummy_value()
    address = _item_address(builder, table, values[0], context.cast(builder, values[1], index, types.int64))
    if isinstance(table.item, Reference):
        cgutils.raw_memcpy(builder, address, values[2], I64(1), _dtype(table.item).itemsize)
    else:
        _store(context, builder, table.item, context.cast(builder, values[2], source, table.item), address)
    return context.get_dummy_value()


def lane_of(block: T, lane: int) -> T:
    """One lane of a struct of wide fields, whose fields read and write as plain values."""
    raise NotImplementedError("lanes exist only inside kernels")


@builtin(lane_of, lambda block, lane: Reference(block.cls, one_lane=True))
def _lane_of(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return _shifted(builder, values[0], builder.mul(values[1], I64(WORD)))


def scratch(cls: type[T]) -> T:
    """A struct on the stack, with unset fields. It lasts until the kernel that made it returns."""
    raise NotImplementedError("scratch structs exist only inside kernels")


@builtin(scratch, lambda cls: cls.instance_type)
def _scratch(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    with builder.goto_entry_block():
        room = builder.alloca(I64, _dtype(signature.return_type).itemsize // WORD)
    return builder.bitcast(room, cgutils.voidptr_t)


def prefetch(record: Any, lines: int) -> None:
    """Start bringing the first cache lines of a struct in from memory, ahead of their use."""


@builtin(prefetch, lambda record, lines: types.none)
def _prefetch(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, I32, I32, I32])
    fetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    with cgutils.for_range(builder, values[1]) as loop:
        builder.call(
            fetch, [_shifted(builder, values[0], builder.mul(loop.index, I64(CACHE_LINE))), I32(0), I32(3), I32(1)]
        )
    return context.get_dummy_value()


@pythonapi.unbox(Reference)
@pythonapi.unbox(TableType)
def _from_address(kind: Reference, number: Any, unboxer: Any) -> Any:
    address = unboxer.builder.inttoptr(unboxer.pyapi.long_as_longlong(number), cgutils.voidptr_t)
    return pythonapi.NativeValue(address, is_error=unboxer.pyapi.c_api_error())
