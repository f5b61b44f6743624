"""What comes along with text pasted from a web page, a chat or a word processor, and spoils it as YAML."""

import re
import unicodedata
from collections.abc import Iterator

from physics.scene.errors import Problem

_ODD_SPACE = "[\xa0\xad\u2000-\u200f\u202a-\u202f\u205f\u2060\u3000\ufeff]"
_SPACES = rf"(?:^[ -]*+|[:,\[{{] *+)({_ODD_SPACE})|({_ODD_SPACE})(?=[:#,\]}}]|$)"
_FAULTS = (
    (r"^\s*+(```|~~~)", "{mark} is a code fence, copied along with the text; remove this line"),
    (_SPACES, "this line has an invisible {name} ({code}); delete it, and type a plain space if one is needed"),
    (r"^\s*+([–—−•])\s", "this line starts with {mark} ({name}); start an item of a list with a plain -"),
    (r"(?:^[ -]*+|[:,\[{] *+)([“”„‘’])", '{mark} is a curly quote, which does not quote; use a straight one, "'),
    (r"^[ -]*+\w++(：)|[\d\]](，)", "this line has {mark} ({name}); type the plain mark, and a space after it"),
)


def decoded(content: bytes) -> str:
    """UTF-8, or UTF-16 with a byte order mark. Other bytes become U+FFFD."""
    return content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")


def pasting_faults(content: bytes) -> Iterator[Problem]:
    """Ask only of a file that has been refused: within a title or a label, the same letters are just text."""
    for number, line in enumerate(re.split(r"\r\n?|\n", decoded(content)), 1):
        if (line.isascii() and "```" not in line and "~~~" not in line) or line.lstrip(" ").startswith("#"):
            continue
        for pattern, message in _FAULTS:
            if match := re.search(pattern, line):
                mark = match[match.lastindex or 0]
                name, code = unicodedata.name(mark[0]).lower(), f"U+{ord(mark[0]):04X}"
                yield Problem((), message.format(mark=mark, name=name, code=code), number)
