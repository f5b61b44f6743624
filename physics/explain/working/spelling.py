"""Writing a formula's tree out: for a calculator, for a reader, or in the little TeX that the window typesets."""

import re
from typing import Literal

from physics.explain.working.trees import Tree, figure

Style = Literal["calculator", "plain", "tex"]
_SUM, _SIGNED, _PRODUCT, _POWER, _ATOM = range(5)
_SYMBOL = re.compile(r"(?P<change>Δ?)(?P<letter>[^_⁻′]+)(?P<prime>′?)(?:_(?P<index>[^⁻]+))?(?P<inverse>⁻¹)?")
_SIGNS = {  # plain, and in TeX
    "*": (" × ", "\N{THIN SPACE}×\N{THIN SPACE}"),
    "times": ("·", "\N{THIN SPACE}"),
    "dot": ("·", "\N{THIN SPACE}·\N{THIN SPACE}"),
    "cross": ("×", "\N{THIN SPACE}×\N{THIN SPACE}"),
}


def number_in(style: Style, value: float, digits: int = 3) -> str:
    text = figure(value, digits)
    if style == "tex" and "e" in text:
        mantissa, power = text.split("e")
        text = f"{mantissa}×10^{{{int(power)}}}"
    return text if style == "calculator" else text.replace("-", "−")


def symbol_in_tex(symbol: str, bold: bool, role: str = "") -> str:
    """The role stands where a colour's name would, for the window to fill in."""
    parts = _SYMBOL.fullmatch(symbol)
    assert parts, symbol
    letter, index = parts["letter"], parts["index"]
    text = parts["change"] + (
        letter if len(letter) > 1 else rf"\boldsymbol{{{letter}}}" if bold else rf"\mathit{{{letter}}}"
    )
    text += parts["prime"] + f"_{{{index}}}" * bool(index) + "^{−1}" * bool(parts["inverse"])
    return rf"\textcolor{{{role}}}{{{text}}}" if role else text


class Speller:
    def __init__(self, style: Style, digits: int = 3) -> None:
        self.style, self.digits, self.tex = style, digits, style == "tex"
        self.minus = "-" if style == "calculator" else "−"

    def __call__(self, tree: Tree) -> str:
        return self._spell(tree)[0]

    def _terms(self, tree: Tree) -> list[str]:
        minus, pieces = self.minus, [self._within(tree[1], _SUM)]
        for term in tree[2:]:
            taken = type(term) is tuple and term[0] == "neg"
            pieces.append(f"{minus if taken else '+'} {self._within(term[1] if taken else term, _PRODUCT)}")
        return pieces

    def _bracketed(self, text: str, marks: str = "()") -> str:
        return rf"\fenced{{{marks}}}{{{text}}}" if self.tex else f"{marks[0]}{text}{marks[1]}"

    def _within(self, tree: Tree, least: int) -> str:
        text, binding = self._spell(tree)
        return text if binding >= least else self._bracketed(text)

    def _product(self, operation: str, left: Tree, right: Tree) -> tuple[str, int]:
        sign = "*" if self.style == "calculator" else _SIGNS[operation][self.tex]
        binding = _SIGNED if operation == "cross" else _PRODUCT
        second = self._within(right, _PRODUCT if self.tex and operation == "dot" else _POWER)
        return f"{self._within(left, _PRODUCT)}{sign}{second}", binding

    def _spell(self, tree: Tree) -> tuple[str, int]:
        """Its text, and how tightly that holds together."""
        if type(tree) is float:
            text = number_in(self.style, tree, self.digits)
            return text, _SIGNED if tree < 0 else _PRODUCT if "10^" in text else _ATOM
        if type(tree) is not tuple:
            if not tree.symbol:
                return self._spell(tree.source.rule)
            return symbol_in_tex(tree.symbol, len(tree.values) > 1, tree.role) if self.tex else tree.symbol, _ATOM
        operation, first, *others = tree
        match operation:
            case "+":
                return " ".join(self._terms(tree)), _SUM
            case "neg":
                return f"{self.minus}{self._within(first, _PRODUCT)}", _SIGNED
            case "/" if self.tex:
                return rf"\frac{{{self(first)}}}{{{self(others[0])}}}", _POWER
            case "/":
                return f"{self._within(first, _PRODUCT)}/{self._within(others[0], _POWER)}", _PRODUCT
            case "square":
                return self._within(first, _ATOM) + {"calculator": "**2", "plain": "²", "tex": "^{2}"}[
                    self.style
                ], _POWER
            case "outer":
                return f"{self(first)}{_SIGNS['times'][self.tex]}{self(first)}{'^{T}' if self.tex else 'ᵀ'}", _PRODUCT
            case "sqrt" if self.tex:
                return rf"\sqrt{{{self(first)}}}", _ATOM
            case "abs" if self.style != "calculator":
                return self._bracketed(self(first), "||"), _ATOM
            case "row":
                return self._bracketed(", ".join(map(self, tree[1:])), "[]"), _ATOM
            case "sqrt" | "abs" | "min" | "max":
                return operation + self._bracketed(", ".join(map(self, tree[1:]))), _ATOM
        return self._product(operation, first, others[0])
