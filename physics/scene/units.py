"""Numbers typed with a unit, such as `25 cm`. Pint does the converting, and is loaded only when a file needs it."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from pydantic_core import core_schema

from physics.scene.notation import is_unit, plain_marks, readings
from physics.scene.worked import like, work_out

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_MEASUREMENT = re.compile(rf"((?>{_NUMBER}))(?:\s*[×x*·]\s*10(?:\^|(?=[⁻⁰¹²³⁴-⁹]))([-⁻]?[\d⁰¹²³⁴-⁹]{{1,3}}))?(.*)")
_DECIMAL_COMMA = re.compile(r"[-+]?\d*,\d.*")


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry()


def _ratio(given: str, wanted: str) -> float | None:
    """Root units keep the radian, so that turns a second are not taken for radians a second."""
    try:
        have, want = (_registry().parse_expression(f"1.0 * {unit or 1}") for unit in (given, wanted))
        have, want = (_registry().Quantity(each).to_root_units() for each in (have, want))
        return float(have.magnitude / want.magnitude) if have.units == want.units else None
    except Exception:  # Pint's parser fails in many ways
        return None


@lru_cache(maxsize=256)
def _factor(given: str, wanted: str) -> float:
    """Raises ValueError. A frequency may be given as a rate of turning, such as 30 rpm."""
    meanings = readings(given)
    for meaning in meanings:
        for target in (wanted, "turn / s") if wanted == "Hz" else (wanted,):
            if (factor := _ratio(meaning, target)) is not None:
                return factor
    if wanted == "rad/s" and _ratio(meanings[0], "1 / s"):
        raise ValueError(f"{given!r} may count radians or whole turns. Which is meant? Please write rad/s, or rev/s")
    remedy = f"give it in {wanted}, or in another unit of that kind" if wanted else "this number has no unit"
    raise ValueError(f"{given!r} is not a unit that fits here; {remedy}")


def convert(value: Any, unit: str, variables: tuple[str, ...] = ()) -> Any:
    """Text becomes a number in the unit, and a list of texts a list of numbers. Anything else is left to the model."""
    if isinstance(value, list | tuple):
        return [convert(part, unit, variables) if isinstance(part, str) else part for part in value]
    if not isinstance(value, str):
        return value
    if value.lstrip().startswith("="):
        return work_out(value.strip(), variables)
    text = value.strip().replace("−", "-").replace("–", "-")
    try:
        if math.isfinite(number := float(text)):
            return number
    except ValueError:
        pass
    if _DECIMAL_COMMA.fullmatch(text):
        raise ValueError(f"{text[:60]!r} has a comma; write decimals with a point, and thousands with no mark")
    match = _MEASUREMENT.fullmatch(text) if len(text) <= 200 else None
    given = plain_marks(match[3]) if match else ""
    if not match or not (is_unit(given) if given else match[2]):
        raise ValueError(f"should be a valid number, like 1.5, but is {text[:60]!r}")
    number = float(match[1]) * float(f"1e{plain_marks(match[2] or '0')}") * (_factor(given, unit) if given else 1)
    return float(f"{number:.15g}")  # so that 35 cm is the very number that 0.35 is


@dataclass(frozen=True)
class Unit:
    """Marks a number, or a list of numbers, with the unit that it is kept in."""

    symbol: str
    variables: tuple[str, ...] = ()  # that a formula for it may use, besides the sliders

    def _read(self, value: Any, check: Callable[[Any], Any]) -> Any:
        checked = check(value := convert(value, self.symbol, self.variables))
        return tuple(map(like, value, checked)) if isinstance(value, list) else like(value, checked)

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_wrap_validator_function(self._read, handler(source))

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        def or_text(number: dict[str, Any]) -> dict[str, Any]:
            return number | {"type": ["number", "string"], "pattern": f"^(=|{_NUMBER})"}

        plain = handler(schema)
        if "prefixItems" in plain:
            return plain | {"prefixItems": [or_text(item) for item in plain["prefixItems"]]}
        return or_text(plain)
