"""A number as a student types it: `2,5`, `2.5 s`, `250 cm`, `1/3`, `3 × 10^4` or `v = 4 m/s`."""

import math
import re
from contextlib import suppress

from physics.scene.errors import SceneError
from physics.scene.formulas import evaluate
from physics.scene.notation import is_unit, plain_marks, readings
from physics.scene.units import convert

_LONGEST = 100
_LEAD = re.compile(r"^(?:[^\W\d]\w*\s*)?[=≈~]\s*")
_SPACED_THOUSANDS = re.compile(r"(?<=\d)[\s'](?=\d{3}(?!\d))")
_DIGITS = re.compile(r"[\d.,]*\d")


def _without_commas(match: re.Match[str]) -> str:
    digits = match[0]
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", digits):
        meanings = digits.replace(",", "."), digits.replace(",", "")
        raise ValueError(f"{digits} could be {meanings[0]} or {meanings[1]}. Type the one that you mean.")
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", digits):
        return digits.replace(",", "")
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+,\d+", digits):
        digits = digits.replace(".", "")
    return digits.replace(",", ".")


def _in_unit(text: str, unit: str) -> float:
    with suppress(SceneError):
        if not re.search(r"[^\W\d]|[<>=]", re.sub(r"sqrt|pi|π|(?<=[\d.])[eE](?=[-+−]?\d)", "", text)):
            return evaluate(re.sub(r"(?<![\d.])0+(?=\d)", "", text), {})
    wanted = readings(plain_marks(unit))[0] if is_unit(plain_marks(unit)) else ""
    return float(convert(text, wanted))


def read_number(text: str, unit: str = "") -> float:
    """In this unit. Raises ValueError, with a sentence for the student."""
    plain = _LEAD.sub("", text[:_LONGEST].strip()).rstrip(". ")
    plain = _DIGITS.sub(_without_commas, _SPACED_THOUSANDS.sub("", plain))
    if unit and re.fullmatch(rf".*[\d)\s]{re.escape(unit)}", plain):
        plain = plain.removesuffix(unit).strip()
    try:
        number = _in_unit(plain, unit) if len(text) <= _LONGEST else math.nan
    except ValueError as error:
        if "not a unit that fits" in str(error):
            raise ValueError(f"That unit doesn't fit. {f'Answer in {unit}' if unit else 'Give no unit'}.") from None
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"Type a number, such as 2.5{f' or 2.5 {unit}' * bool(unit)}.")
    return number
