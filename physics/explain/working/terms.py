"""Quantities, and the arithmetic between them. Each result keeps its rule in symbols, and its sums in numbers."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np

from physics.explain.working.spelling import Speller
from physics.explain.working.trees import Tree, digits_for, value_of

Role = Literal["", "a", "b", "normal", "impulse", "friction", "gap"]  # gives it a colour, in formulas and in pictures
_NOISE = 1e-14  # of a vector's largest part


class Term:
    """A number, a vector, a row of a Jacobian or a 3×3 tensor, with a tree for each of its parts."""

    def __init__(self, rule: Tree, parts: Sequence[Tree]) -> None:
        self.rule, self.parts = rule, parts

    def __add__(self, other: "Term") -> "Term":
        return Term(_sum(self.rule, other.rule), [_sum(*pair) for pair in zip(self.parts, other.parts, strict=True)])

    def __neg__(self) -> "Term":
        return _each("neg", self)

    def __sub__(self, other: "Term") -> "Term":
        return self + -other

    def __mul__(self, other: "Term") -> "Term":
        """One of them is a number, or the first is a tensor."""
        left, right = self.parts, other.parts
        if len(left) == 9 and len(right) == 3:
            parts = [_products(left[3 * i : 3 * i + 3], right) for i in range(3)]
        else:
            parts = [("*", x, y) for x in left for y in right]
        return Term(("times", self.rule, other.rule), parts)

    def __truediv__(self, other: "Term") -> "Term":
        return Term(("/", self.rule, other.rule), [("/", part, other.parts[0]) for part in self.parts])


def _sum(first: Tree, second: Tree) -> Tree:
    return (*first, second) if type(first) is tuple and first[0] == "+" else ("+", first, second)


def _products(left: Sequence[Tree], right: Sequence[Tree]) -> Tree:
    """A Jacobian's row is mostly zeros, which are left out."""
    terms = [("*", x, y) for x, y in zip(left, right, strict=True) if len(left) == 3 or 0.0 not in (x, y)]
    return ("+", *terms) if len(terms) > 1 else terms[0] if terms else 0.0


def _each(operation: str, term: Term) -> Term:
    return Term((operation, term.rule), [(operation, part) for part in term.parts])


def constant(value: float) -> Term:
    return Term(float(value), [float(value)])


def total(terms: Iterable[Term], size: int = 1) -> Term:
    first, *others = list(terms) or [Term(0.0, [0.0] * size)]
    return sum(others, first)


def dot(first: Term, second: Term) -> Term:
    return Term(("dot", first.rule, second.rule), [_products(first.parts, second.parts)])


def cross(first: Term, second: Term) -> Term:
    u, v = first.parts, second.parts
    parts = [("+", ("*", u[j], v[k]), ("neg", ("*", u[k], v[j]))) for j, k in ((1, 2), (2, 0), (0, 1))]
    return Term(("cross", first.rule, second.rule), parts)


def outer(vector: Term) -> Term:
    return Term(("outer", vector.rule), [("*", x, y) for x in vector.parts for y in vector.parts])


def square(term: Term) -> Term:
    """Of a number, or of a vector's length."""
    if len(term.parts) == 1:
        return _each("square", term)
    return Term(("square", ("abs", term.rule)), [("+", *(("square", part) for part in term.parts))])


def sqrt(term: Term) -> Term:
    return _each("sqrt", term)


def size_of(term: Term) -> Term:
    """A number's magnitude, or a vector's length."""
    return _each("abs", term) if len(term.parts) == 1 else Term(("abs", term.rule), sqrt(square(term)).parts)


def _pick(operation: str, terms: Sequence[Term]) -> Term:
    if len(terms) == 1:
        return terms[0]
    return Term((operation, *(term.rule for term in terms)), [(operation, *(term.parts[0] for term in terms))])


def least(*terms: Term) -> Term:
    return _pick("min", terms)


def most(*terms: Term) -> Term:
    return _pick("max", terms)


def row(*vectors: Term) -> Term:
    return Term(("row", *(each.rule for each in vectors)), [part for each in vectors for part in each.parts])


class Line(NamedTuple):
    """One number of the working, as a calculator takes it."""

    symbol: str
    expression: str
    value: float
    unit: str
    rule: str  # in symbols; empty for what is given
    meaning: str


class Arrow(NamedTuple):
    """Where a picture draws a vector from. One that isn't a length has no true scale."""

    start: Sequence[float]
    to_scale: bool = False


class Quantity(Term):
    """A term with a name. Without a symbol of its own it is written as its rule, as r×n is."""

    def __init__(self, symbol: str, source: Term | Any, unit: str, meaning: str, role: Role = "") -> None:
        """`source` is the term that it comes from, or its value if it is given."""
        self.symbol, self.unit, self.meaning, self.role = symbol, unit, meaning, role
        self.source = source if isinstance(source, Term) else None
        self.values = [value_of(part) for part in source.parts] if self.source else _tidied(source)
        self.arrow: Arrow | None = None
        self.recorded: Any = None
        super().__init__(self, self.values)

    def drawn_from(self, start: Sequence[float], to_scale: bool = False) -> "Quantity":
        self.arrow = Arrow(start, to_scale)
        return self

    def recorded_as(self, value: Any) -> "Quantity":
        """Note what the kernel got. A test holds the working to it."""
        self.recorded = value
        return self

    @property
    def value(self) -> float:
        return self.values[0]

    @property
    def name(self) -> str:
        return Speller("plain")(self)

    @cached_property
    def inputs(self) -> list["Quantity"]:
        return list(dict.fromkeys(_quantities_in(self.source.rule))) if self.source else []

    @cached_property
    def sums(self) -> list[tuple[str, Tree, int, float]]:
        """For each part that takes any arithmetic: its subscript, its tree, the digits that it needs and its value."""
        trees, count = self.source.parts if self.source else self.values, len(self.values)
        names: dict[int, Any] = {1: [""], 3: list("xyz"), 9: [i + j if i <= j else None for i in "xyz" for j in "xyz"]}
        return [
            (name, tree, digits_for(tree, value), value)
            for name, tree, value in zip(names.get(count, map(str, range(1, count + 1))), trees, self.values)
            if name is not None and math.isfinite(value) and (count <= 3 or (value and type(tree) is not float))
        ]

    @cached_property
    def lines(self) -> list[Line]:
        own = self.name if self.symbol or len(self.values) == 1 else f"({self.name})"
        rule = Speller("plain")(self.source.rule) if self.source else ""
        return [
            Line(
                f"{own}.{part}" if part else own,
                Speller("calculator", digits)(tree),
                value,
                self.unit,
                rule,
                self.meaning,
            )
            for part, tree, digits, value in self.sums
        ]


def _tidied(given: Any) -> list[float]:
    values = np.ravel(given).astype(float).tolist()
    floor = _NOISE * max(map(abs, values))
    return [0.0 if abs(value) < floor else value for value in values]


def _quantities_in(rule: Tree) -> Iterator[Quantity]:
    if isinstance(rule, Quantity):
        yield rule
    elif type(rule) is tuple:
        for part in rule[1:]:
            yield from _quantities_in(part)


def is_near(term: Term, values: Any) -> bool:
    """Whether a derivation fits what the kernel had, for quantities that come about in more than one way."""
    wanted = np.ravel(values)
    return bool(np.abs([value_of(part) for part in term.parts] - wanted).max() <= 1e-9 * np.abs(wanted).max() + 1e-15)
