"""From a formula that changes as a scene runs to a program for the kernels' stack machine."""

import ast
import math
from collections.abc import Callable, Mapping
from functools import reduce

from physics.core.programs import DEEPEST_STACK, VARIABLES, Instruction, Op
from physics.scene.errors import SceneError, refuse, suggestion
from physics.scene.formulas import FUNCTIONS, evaluate, names_in, parse, unworkable

Program = tuple[Instruction, ...]


def number(value: float) -> Program:
    return (Instruction(Op.NUMBER, float(value)),)


def _apply(op: Op) -> Callable[..., Program]:
    return lambda *operands: (*sum(operands, ()), Instruction(op, 0.0))


_times, _minus, _over, _less, _equal, _choose = map(
    _apply, (Op.MULTIPLY, Op.SUBTRACT, Op.DIVIDE, Op.LESS, Op.EQUAL, Op.CHOOSE)
)


def _radians(x: Program) -> Program:
    return _times(x, number(math.radians(1)))


def _degrees(x: Program) -> Program:
    return _times(x, number(math.degrees(1)))


def _not(x: Program) -> Program:
    return _equal(x, number(0))


def _of_one(op: Op) -> Callable[[Program], Program]:
    return lambda x: _apply(op)(x)


_FUNCTIONS: dict[str, Callable[..., Program]] = {
    **{name: _of_one(Op[name.upper()]) for name in ("abs", "floor", "sqrt", "exp", "ln", "tanh")},
    "min": lambda x, y, *more: reduce(_apply(Op.MIN), (x, y, *more)),
    "max": lambda x, y, *more: reduce(_apply(Op.MAX), (x, y, *more)),
    "radians": _radians,
    "degrees": _degrees,
    "log10": lambda x: _over(_apply(Op.LN)(x), number(math.log(10))),
    "sin": lambda x: _apply(Op.SIN)(_radians(x)),
    "cos": lambda x: _apply(Op.COS)(_radians(x)),
    "tan": lambda x: _over(_apply(Op.SIN)(_radians(x)), _apply(Op.COS)(_radians(x))),
    "asin": lambda x: _degrees(_apply(Op.ASIN)(x)),
    "acos": lambda x: _degrees(_apply(Op.ACOS)(x)),
    "atan": lambda x: _degrees(_apply(Op.ATAN2)(x, number(1))),
    "atan2": lambda y, x: _degrees(_apply(Op.ATAN2)(y, x)),
}
_OPERATORS: dict[type, Callable[..., Program]] = {
    ast.Add: _apply(Op.ADD), ast.Sub: _minus, ast.Mult: _times, ast.Div: _over, ast.Pow: _apply(Op.POWER),
    ast.Mod: _apply(Op.MODULO), ast.FloorDiv: lambda x, y: _apply(Op.FLOOR)(_over(x, y)),
    ast.UAdd: lambda x: x, ast.USub: lambda x: _minus(number(0), x), ast.Not: _not,
    ast.Lt: _less, ast.Gt: lambda x, y: _less(y, x), ast.Eq: _equal, ast.NotEq: lambda x, y: _not(_equal(x, y)),
    ast.LtE: lambda x, y: _not(_less(y, x)), ast.GtE: lambda x, y: _not(_less(x, y)),
    ast.And: lambda x, y: _choose(x, y, x), ast.Or: lambda x, y: _choose(x, x, y),
}  # fmt: skip
_MOST_INSTRUCTIONS = 4000


class _Translator:
    def __init__(self, sliders: Mapping[str, float], variables: set[str]) -> None:
        self.sliders, self.variables = sliders, variables

    def program(self, node: ast.expr) -> Program:
        """What doesn't change is worked out now."""
        if not names_in(node) & self.variables:
            return number(evaluate(ast.unparse(node), dict.fromkeys(self.variables, 0.0) | dict(self.sliders)))
        if len(made := self._of(node)) > _MOST_INSTRUCTIONS:
            raise ValueError("it is too long")
        return made

    def _of(self, node: ast.expr) -> Program:
        match node:
            case ast.Name(name):
                return (Instruction(Op.VARIABLE, VARIABLES.index(name)),)
            case ast.UnaryOp(op, x) if type(op) in _OPERATORS:
                return _OPERATORS[type(op)](self.program(x))
            case ast.BinOp(x, op, y) if type(op) in _OPERATORS:
                return _OPERATORS[type(op)](self.program(x), self.program(y))
            case ast.BoolOp(op, [x, *others]):
                rest = others[0] if len(others) == 1 else ast.BoolOp(op, others)
                return _OPERATORS[type(op)](self.program(x), self.program(rest))
            case ast.Compare(first, ops, others) if all(type(op) in _OPERATORS for op in ops):
                sides = [self.program(side) for side in (first, *others)]
                return reduce(_times, (_OPERATORS[type(op)](x, y) for op, x, y in zip(ops, sides, sides[1:])))
            case ast.IfExp(test, yes, no):
                return _choose(*map(self.program, (test, yes, no)))
            case ast.Call(ast.Name(name), arguments, []):
                if name not in _FUNCTIONS:
                    raise refuse(f"there is no function '{name}'; {suggestion(name, FUNCTIONS)}")
                try:
                    return _FUNCTIONS[name](*[self.program(each) for each in arguments])
                except TypeError:
                    raise ValueError(f"{name} doesn't take {len(arguments)} numbers") from None
        raise ValueError(f"{ast.unparse(node)[:40]!r} is not arithmetic")


def _depth(program: Program) -> int:
    depth = deepest = 0
    for op, _ in program:
        depth += (op <= Op.VARIABLE) - (op >= Op.ADD) - (op == Op.CHOOSE)
        deepest = max(deepest, depth)
    return deepest


def translate(formula: str, sliders: Mapping[str, float], variables: set[str]) -> Program:
    """Raises SceneError with the cause."""
    try:
        if _depth(program := _Translator(sliders, variables).program(parse(formula))) > DEEPEST_STACK:
            raise ValueError("its brackets are nested too deeply")
    except SceneError:
        raise
    except (ValueError, RecursionError) as error:
        raise unworkable(formula, error) from None
    return program
