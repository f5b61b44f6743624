"""A scene's or a lesson's formula, as the TeX that `mathematics` sets."""

import ast
from functools import lru_cache

from app.ui.mathematics import escaped
from physics.explain.working.spelling import number_in
from physics.scene.formulas import parse, plain_name

_GREEK = {
    "pi": "π", "mu": "μ", "rho": "ρ", "theta": "θ", "phi": "φ", "omega": "ω", "alpha": "α", "beta": "β", "gamma": "γ",
    "delta": "δ", "tau": "τ", "sigma": "σ", "zeta": "ζ",
}  # fmt: skip
_COMPARISONS = {ast.Lt: "<", ast.LtE: "≤", ast.Gt: ">", ast.GtE: "≥", ast.Eq: "=", ast.NotEq: "≠"}
_CHOICE, _SUM, _PRODUCT, _POWER, _ATOM = range(5)
_THIN = "\N{THIN SPACE}"


def _symbol(name: str) -> str:
    stem = name.partition("_")[0].rstrip("0123456789") or name
    stem, index = _GREEK.get(stem, stem), name.removeprefix(stem).lstrip("_")
    return (rf"\mathit{{{stem}}}" if len(stem) == 1 else escaped(stem)) + f"_{{{escaped(index)}}}" * bool(index)


def _fenced(text: str, marks: str = "()") -> str:
    return rf"\fenced{{{marks}}}{{{text}}}"


def _within(node: ast.expr, least: int) -> str:
    text, binding = _spell(node)
    return text if binding >= least else _fenced(text)


def _call(name: str, arguments: list[ast.expr]) -> tuple[str, int]:
    match name, arguments:
        case "sin" | "cos" | "tan", [ast.Call(ast.Name("degrees"), [angle])]:  # a textbook leaves it in radians
            arguments = [angle]
        case "before", [earlier]:
            return f"{_within(earlier, _ATOM)}_{{before}}", _ATOM
    listed = ", ".join(_within(each, _CHOICE) for each in arguments)
    if name == "sqrt":
        return rf"\sqrt{{{listed}}}", _ATOM
    if name == "abs":
        return _fenced(listed, "||"), _ATOM
    if name == "exp" and "frac" not in listed:
        return f"e^{{{listed}}}", _POWER
    return escaped({"radians": "rad", "degrees": "deg"}.get(name, name)) + _fenced(listed), _ATOM


def _spell(node: ast.expr) -> tuple[str, int]:
    """Its text, and how tightly that holds together."""
    match node:
        case ast.Constant(float() | int() as value):
            return (text := number_in("tex", float(value), 6)), _PRODUCT if "10^" in text else _ATOM
        case ast.Name(name):
            return _symbol(name), _ATOM
        case ast.UnaryOp(ast.USub(), operand):
            return f"−{_within(operand, _PRODUCT)}", _SUM
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right):
            return f"{_within(left, _SUM)} {'+' if isinstance(sign, ast.Add) else '−'} {_within(right, _PRODUCT)}", _SUM
        case ast.BinOp(left, ast.Mult(), right):
            signed = isinstance(left, ast.UnaryOp)
            first, second = _within(left, _SUM if signed else _PRODUCT), _within(right, _PRODUCT)
            dot = second[0].isdigit() or second.startswith(r"\frac")
            return f"{first}{' · ' if dot else _THIN}{second}", _SUM if signed else _PRODUCT
        case ast.BinOp(left, ast.Div(), right):
            return rf"\frac{{{_within(left, _CHOICE)}}}{{{_within(right, _CHOICE)}}}", _POWER
        case ast.BinOp(left, ast.Pow(), right):
            return f"{_within(left, _ATOM)}^{{{_within(right, _CHOICE)}}}", _POWER
        case ast.Call(ast.Name(name), arguments, []):
            return _call(name, arguments)
        case ast.Compare(left, [sign], [right]) if type(sign) in _COMPARISONS:
            return f"{_within(left, _SUM)} {_COMPARISONS[type(sign)]} {_within(right, _SUM)}", _CHOICE
        case ast.IfExp(test, body, otherwise):
            return f"{_within(body, _SUM)} if {_within(test, _CHOICE)}, or else {_within(otherwise, _CHOICE)}", _CHOICE
    return escaped(ast.unparse(node)), _CHOICE


@lru_cache(maxsize=128)
def in_tex(formula: str) -> str:
    """Raises SceneError if it is no formula."""
    return _spell(parse(formula))[0] if len(formula) < 300 else escaped(formula)


def name_in_tex(name: str) -> str:
    return _symbol(plain_name(name))
