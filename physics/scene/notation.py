"""Units as people write them, such as `Nm`, `kg/m3` or `m s⁻²`, spelt as Pint reads them."""

import re
from functools import partial

from physics.core.tuning import GRAVITY

_PLAIN = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻−–º˚·⋅∙•×.∕⁄", "0123456789+---°°******//")
# Pint would work out any arithmetic, such as 9**9**9. It gets only words, each with at most a one-digit power.
_TERM = r"([^\W\d]{1,30}+|[°%])(?:\^([-+]?\d)|(-\d|[2-9]))?"
_UNIT = re.compile(rf"(?:1? ?/ ?)?\(?{_TERM}\)?(?:[ */-]{{1,3}}\(?{_TERM}\)?){{0,4}}")
_SPELLINGS = {
    "rev": "turn", "revs": "turn", "kmh": "kph", "kmph": "kph", "kilo": "kg", "kilos": "kg", "gm": "g", "gms": "g",
}  # fmt: skip
_ANY_CASE = {"kg", "km", "cm", "rpm", "kph", "kmh", "mph", "rad", "deg", "rev", "sec", "lb", "lbs", "ft", "hz"}
# Each is tried only where the first meaning is of the wrong kind: 1 g of gravity, 5 lb of force, 45 r/min.
_SECOND_MEANINGS = {
    "g": f"({GRAVITY} * m / s**2)", "lb": "lbf", "lbs": "lbf", "r": "turn", "U": "turn", "tr": "turn",
    "Hz": "(turn / s)", "hertz": "(turn / s)", "rads": "rad", "kgs": "kg",
}  # fmt: skip
_JOINED = re.compile(r"([kcm]?m|ft|k?g|[km]?N|rad|deg|lbf?)([cdm]?m|s|h|min|ft|lbf?)")
_TONS = "write tonne (1000 kg), short ton (907 kg) or long ton (1016 kg)"
_TWO_MEANINGS = {
    "(?:k|m|kilo|mega)?ton": _TONS,
    "mt": "write m for metres, or t for tonnes",
    "gr": "write g for grams, or grain",
    "grad": "write deg for degrees, or gon for hundredths of a right angle",
    "mil": "write mm, thou, mile or mrad",
    "cwt|hundredweight": "write it in lb: a US one has 100, and a British one 112",
    "gal|gallon|quart|qt|pint|cup|floz|fluid_ounce": "the US and British ones differ, so write it in litres",
}


def plain_marks(text: str) -> str:
    """With ordinary digits, signs and spaces. A full stop between units, as in `N.m`, multiplies."""
    text = " ".join(text.rstrip(".").translate(_PLAIN).split())
    text = re.sub(r"\^[({]([-+]?\d)[)}]", r"^\1", text.replace("**", "^"))
    text = re.sub(r"\b(metric|short|long|US|UK|imperial) (?=ton|gal)", r"\1_", text)
    return re.sub(r"(?:^| )per ", "/", text)


def is_unit(text: str) -> bool:
    return _UNIT.fullmatch(text) is not None


def _word(word: str) -> str:
    for pattern, remedy in _TWO_MEANINGS.items():
        if re.fullmatch(f"(?:{pattern})s?", word.lower()) and word != "mT":
            raise ValueError(f"{word!r} has more than one meaning. Which is meant? Please {remedy}")
    return word.lower().replace("hz", "Hz") if word.lower() in _ANY_CASE else word


def _spelt(term: re.Match[str], split: bool, second: bool) -> str:
    """A power belongs to the last of two joined symbols, as in `kgm-3`."""
    word = _word(term[1])
    parts = joined.groups() if split and (joined := _JOINED.fullmatch(word)) else (_SPELLINGS.get(word, word),)
    product = " * ".join(_SECOND_MEANINGS.get(part, part) if second else part for part in parts)
    return f"({product} ** {term[2] or term[3] or 1})".replace("%", "percent").replace("°", "deg")


def readings(unit: str) -> list[str]:
    """What it may mean, likeliest first. They differ in kind, so at most one fits: `ms-1` is 1/ms, or else m/s."""

    unit = re.sub(r"-(?!\d)", " ", re.sub("^/", "1/", unit))
    ways = (partial(_spelt, split=split, second=second) for second in (False, True) for split in (False, True))
    return list(dict.fromkeys(re.sub(r"\) +\(", ") * (", re.sub(_TERM, way, unit)) for way in ways))
