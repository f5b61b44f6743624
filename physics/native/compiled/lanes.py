"""Wide numbers and named tuples in compiled code: their operators, and the primitives that work across lanes."""

import math
import operator
from collections.abc import Callable
from functools import reduce
from typing import Any, TypeVar

from llvmlite import ir
from numba.core import cgutils, imputils, types
from numba.core.datamodel import models, register_default
from numba.core.typing import templates

from physics.native.layout import LANES
from physics.native.primitives import any_lane, lanes_in, largest, lowest_clear_bit, rarely, spread, total, where

F = TypeVar("F", bound=Callable[..., Any])
I32 = ir.IntType(32)


class WideType(types.Type):
    def __init__(self, element: Any) -> None:
        self.element = element
        super().__init__(f"wide({element})")

    def can_convert_from(self, context: Any, other: Any) -> Any:
        return context.can_convert(other, self.element)


@register_default(WideType)
class _WideModel(models.PrimitiveModel):
    def __init__(self, manager: Any, wide: WideType) -> None:
        super().__init__(manager, wide, ir.VectorType(manager.lookup(wide.element).get_value_type(), LANES))


WIDE = WideType(types.float64)
WIDE_BOOL = WideType(types.boolean)


def builtin(key: Any, typer: Callable[..., Any], *patterns: tuple[Any, ...]) -> Callable[[F], F]:
    """Teach Numba `key`: `typer` gives the result's type or None, and the decorated function emits the code."""

    def generic(self: Any, arguments: Any, keywords: Any) -> Any:
        plain = [types.unliteral(each) for each in arguments]
        result = typer(*plain)
        return None if result is None else templates.signature(result, *plain)

    def register(emit: F) -> F:
        template = type("Template", (templates.AbstractTemplate,), {"key": staticmethod(key), "generic": generic})
        templates.infer_global(key, types.Function(template))
        for pattern in patterns or [(types.VarArg(types.Any),)]:
            imputils.lower_builtin(key, *pattern)(emit)
        return emit

    return register


def shuffle(builder: Any, a: Any, b: Any, picks: list[int]) -> Any:
    return builder.shuffle_vector(a, b, ir.Constant(ir.VectorType(I32, len(picks)), picks))


def from_lanes(builder: Any, numbers: list[Any]) -> Any:
    wide = ir.Constant(ir.VectorType(numbers[0].type, LANES), ir.Undefined)
    for lane, number in enumerate(numbers):
        wide = builder.insert_element(wide, number, I32(lane))
    return wide


def in_lane(builder: Any, kind: Any, value: Any, lane: Any) -> tuple[Any, Any]:
    """One lane of a number, wide or not, with its type."""
    return (kind.element, builder.extract_element(value, lane)) if isinstance(kind, WideType) else (kind, value)


def leaves(builder: Any, kind: Any, value: Any) -> list[tuple[Any, Any]]:
    """The numbers inside nested tuples, each with its type."""
    if not isinstance(kind, types.BaseTuple):
        return [(kind, value)]
    return [leaf for i, part in enumerate(kind) for leaf in leaves(builder, part, builder.extract_value(value, i))]


def assemble(context: Any, builder: Any, kind: Any, make_leaf: Callable[[Any], Any]) -> Any:
    """The inverse of `leaves`: `make_leaf` is asked for each number in turn."""
    if not isinstance(kind, types.BaseTuple):
        return make_leaf(kind)
    return context.make_tuple(builder, kind, [assemble(context, builder, part, make_leaf) for part in kind])


def widened(kind: Any) -> Any:
    if isinstance(kind, types.BaseNamedTuple):
        return types.BaseTuple.from_types([widened(part) for part in kind], kind.instance_class)
    return kind if isinstance(kind, WideType) else WideType(kind)


def is_wide(kind: Any) -> bool:
    return any(map(is_wide, kind)) if isinstance(kind, types.BaseTuple) else isinstance(kind, WideType)


@imputils.lower_cast(types.Number, WideType)
@imputils.lower_cast(types.Boolean, WideType)
def _broadcast(context: Any, builder: Any, source: Any, target: WideType, value: Any) -> Any:
    empty = ir.Constant(context.get_value_type(target), ir.Undefined)
    first = builder.insert_element(empty, context.cast(builder, value, source, target.element), I32(0))
    return shuffle(builder, first, empty, [0] * LANES)


@imputils.lower_cast(WideType, WideType)
def _whole_to_real(context: Any, builder: Any, source: WideType, target: WideType, value: Any) -> Any:
    return builder.sitofp(value, context.get_value_type(target))


def _partwise(context: Any, builder: Any, result: Any, kinds: Any, values: Any, emit: Callable[..., Any]) -> Any:
    """Apply `emit` to matching numbers of the operands. A lone number goes with every part of a tuple."""
    if not isinstance(result, types.BaseTuple):
        return emit(*(context.cast(builder, value, kind, result) for kind, value in zip(kinds, values)))
    parts = []
    for i, part in enumerate(result):
        picked = [
            (kind[i], builder.extract_value(value, i)) if isinstance(kind, types.BaseTuple) else (kind, value)
            for kind, value in zip(kinds, values)
        ]
        parts.append(_partwise(context, builder, part, [p[0] for p in picked], [p[1] for p in picked], emit))
    return context.make_tuple(builder, result, parts)


def _common(*kinds: Any) -> Any:
    shapes = [kind for kind in kinds if isinstance(kind, types.BaseNamedTuple)]
    if any(map(is_wide, kinds)):
        return widened(shapes[0]) if shapes else WIDE
    return shapes[0] if shapes else None


_OURS = (types.NamedUniTuple, types.NamedTuple, WideType)
_PAIRS = [(a, b) for a in (*_OURS, types.Number) for b in (*_OURS, types.Number) if a in _OURS or b in _OURS]


def _arithmetic(key: Any, emit: Callable[..., Any], method: str = "", arity: int = 2) -> None:
    """A named tuple has an operator only if its class defines `method`, so that Python would do the same."""

    def typer(*kinds: Any) -> Any:
        classes = [getattr(kind, "instance_class", None) for kind in kinds]
        if any(classes):
            owner = classes[0] or classes[-1]
            takes_another = method in ("add", "sub")
            if f"__{'r' * (classes[0] is None)}{method}__" not in vars(owner):
                return None
            if arity == 2 and not (classes[0] is classes[1] if takes_another else None in classes):
                return None
        return _common(*kinds)

    @builtin(key, typer, *(_PAIRS if arity == 2 else [(kind,) for kind in _OURS]))
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _partwise(context, builder, signature.return_type, signature.args, values, lambda *v: emit(builder, *v))


def _llvm_function(name: str) -> Callable[..., Any]:
    def emit(builder: Any, value: Any) -> Any:
        suffix = f"v{LANES}f64" if isinstance(value.type, ir.VectorType) else "f64"
        signature = ir.FunctionType(value.type, [value.type])
        return builder.call(cgutils.get_or_insert_function(builder.module, signature, f"llvm.{name}.{suffix}"), [value])

    return emit


def _arctangent(builder: Any, y: Any, x: Any) -> Any:
    real = ir.DoubleType()
    atan2 = cgutils.get_or_insert_function(builder.module, ir.FunctionType(real, [real, real]), "atan2")
    pairs = ([builder.extract_element(each, I32(lane)) for each in (y, x)] for lane in range(LANES))
    return from_lanes(builder, [builder.call(atan2, pair) for pair in pairs])


def _comparison(key: Any, sign: str) -> None:
    def typer(a: Any, b: Any) -> Any:
        return WIDE_BOOL if isinstance(a, WideType) or isinstance(b, WideType) else None

    @builtin(key, typer, (WideType, WideType), (WideType, types.Number), (types.Number, WideType))
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _partwise(context, builder, WIDE, signature.args, values, lambda *v: builder.fcmp_ordered(sign, *v))


def _logic(key: Any, name: str) -> None:
    @builtin(key, lambda a, b: WIDE_BOOL if a == b == WIDE_BOOL else None, (WideType, WideType))
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return getattr(builder, name)(*values)


for _name, _instruction in (("add", "fadd"), ("sub", "fsub"), ("mul", "fmul"), ("truediv", "fdiv")):
    for _key in (_name, f"i{_name}"):
        _arithmetic(getattr(operator, _key), getattr(ir.IRBuilder, _instruction), _name)
# As in Python, the first stands unless the second beats it, which settles what a NaN does.
_arithmetic(min, lambda builder, a, b: builder.select(builder.fcmp_ordered("<", b, a), b, a))
_arithmetic(max, lambda builder, a, b: builder.select(builder.fcmp_ordered(">", b, a), b, a))
_arithmetic(operator.neg, ir.IRBuilder.fneg, "neg", arity=1)
_arithmetic(abs, _llvm_function("fabs"), arity=1)
_arithmetic(math.sqrt, _llvm_function("sqrt"), arity=1)
_arithmetic(math.floor, _llvm_function("floor"), arity=1)
_arithmetic(math.sin, _llvm_function("sin"), arity=1)
_arithmetic(math.cos, _llvm_function("cos"), arity=1)
_arithmetic(math.atan2, _arctangent)
for _key, _sign in (("lt", "<"), ("le", "<="), ("gt", ">"), ("ge", ">="), ("eq", "=="), ("ne", "!=")):
    _comparison(getattr(operator, _key), _sign)
for _key in ("and_", "or_"):
    _logic(getattr(operator, _key), _key)
    _logic(getattr(operator, f"i{_key.rstrip('_')}"), _key)


@builtin(where, lambda condition, yes, no: _common(condition, yes, no) or yes)
def _where(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    def choose(yes: Any, no: Any) -> Any:
        return builder.select(values[0], yes, no)

    return _partwise(context, builder, signature.return_type, signature.args[1:], values[1:], choose)


@builtin(spread, widened)
def _spread(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return _partwise(context, builder, signature.return_type, signature.args, values, lambda value: value)


@builtin(largest, lambda wide: types.float64)
def _largest(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    if not is_wide(signature.args[0]):
        return values[0]
    best = builder.extract_element(values[0], I32(0))
    for lane in range(1, LANES):
        other = builder.extract_element(values[0], I32(lane))
        best = builder.select(builder.fcmp_ordered(">", other, best), other, best)
    return best


@builtin(total, lambda wide: types.float64)
def _total(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return reduce(builder.fadd, (builder.extract_element(values[0], I32(lane)) for lane in range(LANES)))


@builtin(any_lane, lambda wide: types.boolean)
def _any_lane(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    bits = builder.bitcast(values[0], ir.IntType(LANES if is_wide(signature.args[0]) else 1))
    return builder.icmp_unsigned("!=", bits, bits.type(0))


@builtin(lowest_clear_bit, lambda bits: types.int64)
def _lowest_clear_bit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.cttz(builder.not_(values[0]), ir.IntType(1)(0))


@builtin(rarely, lambda condition: types.boolean)
def _rarely(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    bit = ir.IntType(1)
    expect = cgutils.get_or_insert_function(builder.module, ir.FunctionType(bit, [bit, bit]), "llvm.expect.i1")
    return builder.call(expect, [values[0], bit(0)])


@builtin(lanes_in, lambda value: types.int64)
def _lanes_in(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return context.get_constant(types.int64, LANES if is_wide(signature.args[0]) else 1)
