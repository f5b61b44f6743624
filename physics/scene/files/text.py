"""The text of a file that some other program has saved."""

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # the first that fits: a table has too few letters to judge them by


def text_of(content: bytes) -> str:
    """Empty if it is no text."""
    readings = from_bytes(content, threshold=1, cp_isolation=_ENCODINGS)
    return str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default="")).lstrip("\ufeff")
