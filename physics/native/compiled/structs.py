"""Structs and tables in compiled code: each is a bare pointer, and indices are not checked."""

import operator
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from llvmlite import ir
from numba.core import cgutils, imputils, pythonapi, types
from numba.core.datamodel import models, register_default
from numba.core.typing import templates

from physics.native.compiled.lanes import (
    I32,
    WIDE,
    WideType,
    assemble,
    builtin,
    from_lanes,
    in_lane,
    leaves,
    shuffle,
    widened,
)
from physics.native.layout import (
    CACHE_LINE,
    LANES,
    STRUCTS,
    WORD,
    Inline,
    dtype_of,
    fields_of,
    item_of,
    offset_of,
    unwrapped,
)
from physics.native.memory import scratch
from physics.native.primitives import call_back, flatten, lane_of, prefetch

I64 = ir.IntType(64)
_NUMBERS = {float: types.float64, int: types.int64, bool: types.boolean}


class Reference(types.Type):
    """Points at a struct; with `one_lane`, at a single lane of its wide fields."""

    def __init__(self, cls: type, one_lane: bool = False) -> None:
        self.cls, self.one_lane = cls, one_lane
        super().__init__(f"{cls.__module__}.{cls.__name__}{'.lane' * one_lane}")  # Numba tells types apart by name


class TableType(types.Type):
    def __init__(self, item: Any, stride: int) -> None:
        self.item, self.stride = item, stride
        super().__init__(f"Table[{item}, {stride}]")


class Gathered(types.Type):
    """One struct or inline table for each lane, as a wide index picks them. Their numbers read and write as wide."""

    def __init__(self, each: Any) -> None:
        self.each = each
        super().__init__(f"Gathered[{each}]")


@register_default(Gathered)
class _PointersModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, ir.ArrayType(cgutils.voidptr_t, LANES))


@register_default(Reference)
@register_default(TableType)
class _PointerModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, cgutils.voidptr_t)


def numba_type(hint: Any) -> Any:
    plain, note = unwrapped(hint)
    if note == "wide":
        return widened(numba_type(plain))
    if item := item_of(plain):
        return TableType(numba_type(item), dtype_of(item).itemsize)
    if plain in STRUCTS:
        return Reference(plain)
    return _NUMBERS.get(plain) or types.BaseTuple.from_types([numba_type(p) for p in fields_of(plain).values()], plain)


def _is_place(cls: type, name: str) -> bool:
    """Whether a field is a part of its struct to point at, and not a value to load."""
    plain, note = unwrapped(fields_of(cls)[name])
    return plain in STRUCTS or isinstance(note, Inline)


def _in_one_lane(kind: Any) -> Any:
    if isinstance(kind, Reference):
        return Reference(kind.cls, one_lane=True)
    if isinstance(kind, TableType):
        return TableType(_in_one_lane(kind.item), kind.stride)
    if isinstance(kind, types.BaseNamedTuple):
        return types.BaseTuple.from_types([_in_one_lane(part) for part in kind], kind.instance_class)
    return kind.element


def _field_type(owner: Reference, name: str) -> Any:
    kind = numba_type(fields_of(owner.cls)[name])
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


@contextmanager
def _touching(builder: Any, place: str) -> Iterator[None]:
    """Tell LLVM that the loads and stores made within touch only one field, or the items of one kind of table.

    It may then keep a number in a register while other fields are written.
    """
    first, describe = len(builder.block.instructions), builder.module.add_metadata
    yield
    kind = describe([place, describe(["records"]), I64(0)])
    for instruction in builder.block.instructions[first:]:
        if isinstance(instruction, ir.LoadInstr | ir.StoreInstr):
            instruction.set_metadata("tbaa", describe([kind, kind, I64(0)]))


def _items_of(table: Any) -> str:
    """The same name, whether they are taken wide or by the lane."""
    item = getattr(table, "each", table).item
    return item.instance_class.__name__ if isinstance(item, types.BaseTuple) else str(getattr(item, "element", item))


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
    return _shifted(builder, pointer, offset_of(owner.cls, name))


@templates.infer_getattr
class _Attributes(templates.AttributeTemplate):
    key = Reference

    def generic_resolve(self, owner: Reference, name: str) -> Any:
        return _field_type(owner, name) if name in fields_of(owner.cls) else None


@imputils.lower_getattr_generic(Reference)
def _get_field(context: Any, builder: Any, owner: Reference, pointer: Any, name: str) -> Any:
    address = _field_address(builder, owner, pointer, name)
    if _is_place(owner.cls, name):
        return address
    if isinstance(kind := _field_type(owner, name), TableType) or name in getattr(owner.cls, "SET_BETWEEN_STAGES", ()):
        value = builder.load(builder.bitcast(address, _stored_as(context, kind).as_pointer()), align=WORD)
        value.set_metadata("invariant.load", builder.module.add_metadata([]))  # only Python changes it: read it once
        return builder.trunc(value, context.get_value_type(kind)) if _is_flag(kind) else value
    with _touching(builder, f"{owner.cls.__name__}.{name}"):
        return _load(context, builder, kind, address, owner.one_lane)


@imputils.lower_setattr_generic(Reference)
def _set_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    owner, kind = signature.args[0], _field_type(signature.args[0], name)
    value = context.cast(builder, values[1], signature.args[1], kind)
    with _touching(builder, f"{owner.cls.__name__}.{name}"):
        _store(context, builder, kind, value, _field_address(builder, owner, values[0], name), owner.one_lane)


def _wide_form(kind: Any) -> Any:
    return Gathered(kind) if isinstance(kind, Reference | TableType) else widened(kind)


def _pairs_at(builder: Any, addresses: list[Any], at: int) -> list[Any]:
    pair = ir.VectorType(ir.DoubleType(), 2).as_pointer()
    return [builder.bitcast(_shifted(builder, address, WORD * at), pair) for address in addresses]


def _is_pair(kinds: list[Any], at: int) -> bool:
    """Moving two neighbouring reals at once halves the work."""
    return kinds[at : at + 2] == [types.float64] * 2


def _joined(builder: Any, vectors: list[Any]) -> Any:
    while len(vectors) > 1:
        picks = list(range(2 * vectors[0].type.count))
        vectors = [shuffle(builder, a, b, picks) for a, b in zip(vectors[::2], vectors[1::2])]
    return vectors[0]


def _gather(context: Any, builder: Any, kind: Any, addresses: list[Any]) -> Any:
    """The wide form of what stands at an address for each lane."""
    if isinstance(kind, Reference | TableType):
        return cgutils.pack_array(builder, addresses)
    kinds, numbers = _leaf_types(kind), list[Any]()
    while (at := len(numbers)) < len(kinds):
        if _is_pair(kinds, at):
            loaded = [builder.load(address, align=WORD) for address in _pairs_at(builder, addresses, at)]
            even, odd = _joined(builder, loaded[::2]), _joined(builder, loaded[1::2])
            for k in (0, 1):
                numbers.append(shuffle(builder, even, odd, [i - i % 2 + k + i % 2 * LANES for i in range(LANES)]))
        else:
            flag, at_each = _is_flag(kinds[at]), [_shifted(builder, each, WORD * at) for each in addresses]
            wide = from_lanes(
                builder, [_load(context, builder, types.int64 if flag else kinds[at], p) for p in at_each]
            )
            numbers.append(builder.trunc(wide, ir.VectorType(ir.IntType(1), LANES)) if flag else wide)
    return assemble(context, builder, widened(kind), lambda _: numbers.pop(0))


def _scatter(context: Any, builder: Any, kind: Any, source: Any, value: Any, addresses: list[Any]) -> None:
    kinds, given, at = _leaf_types(kind), leaves(builder, source, value), 0
    while at < len(kinds):
        if _is_pair(kinds, at):
            first, second = (context.cast(builder, number, part, WIDE) for part, number in given[at : at + 2])
            for lane, address in enumerate(_pairs_at(builder, addresses, at)):
                builder.store(shuffle(builder, first, second, [lane, LANES + lane]), address, align=WORD)
        else:
            for lane, address in enumerate(addresses):
                part, one = in_lane(builder, *given[at], I32(lane))
                number = context.cast(builder, one, part, kinds[at])
                _store(context, builder, kinds[at], number, _shifted(builder, address, WORD * at))
        at += 1 + _is_pair(kinds, at)


def _leaf_types(kind: Any) -> list[Any]:
    return [leaf for part in kind for leaf in _leaf_types(part)] if isinstance(kind, types.BaseTuple) else [kind]


def _field_addresses(builder: Any, owner: Gathered, pointers: Any, name: str) -> list[Any]:
    return [_field_address(builder, owner.each, each, name) for each in cgutils.unpack_tuple(builder, pointers, LANES)]


@templates.infer_getattr
class _GatheredAttributes(templates.AttributeTemplate):
    key = Gathered

    def generic_resolve(self, owner: Gathered, name: str) -> Any:
        return _wide_form(_field_type(owner.each, name)) if name in fields_of(owner.each.cls) else None


@imputils.lower_getattr_generic(Gathered)
def _gather_field(context: Any, builder: Any, owner: Gathered, pointers: Any, name: str) -> Any:
    with _touching(builder, f"{owner.each.cls.__name__}.{name}"):
        return _gather(
            context, builder, _field_type(owner.each, name), _field_addresses(builder, owner, pointers, name)
        )


@imputils.lower_setattr_generic(Gathered)
def _scatter_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    owner, source = signature.args
    addresses = _field_addresses(builder, owner, values[0], name)
    with _touching(builder, f"{owner.each.cls.__name__}.{name}"):
        _scatter(context, builder, _field_type(owner.each, name), source, values[1], addresses)


def _item_address(builder: Any, table: TableType, pointer: Any, index: Any) -> Any:
    return _shifted(builder, pointer, builder.mul(index, I64(table.stride)))


def _item_addresses(builder: Any, table: TableType, pointer: Any, indices: Any) -> list[Any]:
    return [_item_address(builder, table, pointer, builder.extract_element(indices, I32(i))) for i in range(LANES)]


def _item_type(table: Any, index: Any) -> Any:
    if isinstance(table, Gathered):
        return _wide_form(table.each.item)
    if isinstance(table, TableType):
        return _wide_form(table.item) if isinstance(index, WideType) else table.item
    return None


def _same_item(builder: Any, tables: Gathered, pointers: Any, index: Any) -> list[Any]:
    return [_item_address(builder, tables.each, each, index) for each in cgutils.unpack_tuple(builder, pointers, LANES)]


@builtin(operator.getitem, _item_type, (TableType, types.Any), (Gathered, types.Integer))
def _get_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    table, index = signature.args
    with _touching(builder, _items_of(table)):
        if isinstance(table, Gathered):
            return _gather(context, builder, table.each.item, _same_item(builder, table, *values))
        if isinstance(index, WideType):
            return _gather(context, builder, table.item, _item_addresses(builder, table, *values))
        address = _item_address(builder, table, values[0], context.cast(builder, values[1], index, types.int64))
        return address if isinstance(table.item, Reference) else _load(context, builder, table.item, address)


@builtin(
    operator.setitem,
    lambda table, index, value: types.none if isinstance(table, TableType | Gathered) else None,
    (TableType, types.Any, types.Any),
    (Gathered, types.Integer, types.Any),
)
def _set_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    table, index, source = signature.args
    with _touching(builder, _items_of(table)):
        if isinstance(table, Gathered):
            _scatter(context, builder, table.each.item, source, values[2], _same_item(builder, table, *values[:2]))
        elif isinstance(index, WideType):
            _scatter(context, builder, table.item, source, values[2], _item_addresses(builder, table, *values[:2]))
        else:
            address = _item_address(builder, table, values[0], context.cast(builder, values[1], index, types.int64))
            if isinstance(table.item, Reference):
                cgutils.raw_memcpy(builder, address, values[2], I64(1), table.stride)
            else:
                _store(context, builder, table.item, context.cast(builder, values[2], source, table.item), address)
    return context.get_dummy_value()


@builtin(lane_of, lambda block, lane: Reference(block.cls, one_lane=True))
def _lane_of(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return _shifted(builder, values[0], builder.mul(values[1], I64(WORD)))


@builtin(scratch, lambda cls: cls.instance_type)
def _scratch(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    with builder.goto_entry_block():
        room = builder.alloca(I64, dtype_of(signature.return_type.cls).itemsize // WORD)
        room.align = WORD * LANES
    return builder.bitcast(room, cgutils.voidptr_t)


@builtin(prefetch, lambda record, lines: types.none)
def _prefetch(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, I32, I32, I32])
    fetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    with cgutils.for_range(builder, values[1]) as loop:
        builder.call(
            fetch, [_shifted(builder, values[0], builder.mul(loop.index, I64(CACHE_LINE))), I32(0), I32(3), I32(1)]
        )
    return context.get_dummy_value()


@builtin(call_back, lambda address: types.none)
def _call_back(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    builder.call(builder.inttoptr(values[0], ir.FunctionType(ir.VoidType(), []).as_pointer()), [])
    return context.get_dummy_value()


@builtin(flatten, lambda value, lane, numbers: types.none)
def _flatten(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    for at, leaf in enumerate(leaves(builder, signature.args[0], values[0])):
        part, number = in_lane(builder, *leaf, values[1])
        real = context.cast(builder, number, part, types.float64)
        _store(context, builder, types.float64, real, _shifted(builder, values[2], WORD * at))
    return context.get_dummy_value()


@pythonapi.unbox(Reference)
@pythonapi.unbox(TableType)
def _from_address(kind: Reference, number: Any, unboxer: Any) -> Any:
    address = unboxer.builder.inttoptr(unboxer.pyapi.long_as_longlong(number), cgutils.voidptr_t)
    return pythonapi.NativeValue(address, is_error=unboxer.pyapi.c_api_error())
