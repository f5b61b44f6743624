"""YAML to plain data, within the limits. Every scalar stays text, and the model decides what `no` or `1e-3` means."""

import json
import re
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from physics.scene.errors import Location, Problem, SceneError
from physics.scene.files.pasting import pasting_faults
from physics.scene.limits import DEEPEST, MOST_BODIES, MOST_BYTES, MOST_JOINTS, MOST_VALUES

_BLANK = frozenset(("", "~", "null", "Null", "NULL"))
_PLAIN_TAGS = {f"tag:yaml.org,2002:{kind}" for kind in "str int float bool null map seq".split()} | {None, "!"}
_TOO_DEEP = f"this is nested deeper than the limit of {DEEPEST} levels; flatten it"
_LONGEST = {"bodies": MOST_BODIES, "joints": MOST_JOINTS}


def _stop(message: str, event: Any = None, location: Location = ()) -> SceneError:
    return SceneError([Problem(location[:3], message, event.start_mark.line + 1 if event else None)])


def _check_size(content: bytes) -> None:
    """Parsing the largest file allowed takes many seconds, so what is plainly larger is found by counting."""
    if len(content) > MOST_BYTES:
        raise _stop(f"the file is larger than the limit of {MOST_BYTES:,} bytes; put large meshes in mesh files")
    if sum(map(content.count, (b",", b":", b"\n"))) > MOST_VALUES:
        raise _stop(f"the file has more than the limit of {MOST_VALUES:,} values; put large meshes in mesh files")
    letters = content.translate(None, b"\0\"' ").lower()
    if letters.count(b"shape:") > MOST_BODIES or letters.count(b"name:") - letters.count(b"kind:") > MOST_BODIES:
        raise _stop(f"the file has more than the limit of {MOST_BODIES:,} bodies; use fewer")


def _whole_letters(content: bytes) -> bytes:
    """JSON escapes a letter such as an emoji in two halves, which is the one thing in it that YAML doesn't read."""
    if not content.lstrip().startswith(b"{"):
        return content
    halves = rb"(?i)\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}"
    return re.sub(
        halves, lambda match: match[0] if len(match[0]) == 2 else json.loads(b'"%s"' % match[0]).encode(), content
    )


class _Builder:
    """Works from the parser's events, since building YAML's own tree would recurse without limit."""

    def __init__(self, content: bytes, folder: Path) -> None:
        self.next, self.folder, self.content = yaml.CSafeLoader(content).get_event, folder, content
        self.lines: list[bytes] = []
        self.problems: list[Problem] = []
        self.values = self.deepest = 0
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, how many it holds, and how deep it goes

    def _note(self, location: Location, message: str, event: Any) -> None:
        self.problems.append(Problem(location, message, event.start_mark.line + 1))

    def _has_comment(self, event: Any) -> bool:
        self.lines = self.lines or self.content.replace(b"\0", b"").splitlines()
        return any(b"#" in line for line in self.lines[event.start_mark.line :][:1])

    def build(self, event: Any, location: Location) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, location)
        if event.tag not in _PLAIN_TAGS:
            self._note(location, f"the tag {event.tag[:60]!r} means nothing in a scene; remove it", event)
        first, outer = self.values, self.deepest
        self.values, self.deepest = first + 1, len(location)
        if isinstance(event, yaml.ScalarEvent):
            value: Any = None if event.implicit[0] and event.value in _BLANK else event.value
        elif len(location) >= DEEPEST:
            raise _stop(_TOO_DEEP, event, location)
        else:
            value = (self._list if isinstance(event, yaml.SequenceStartEvent) else self._keys)(location)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - first, self.deepest - len(location))
        self.deepest = max(self.deepest, outer)
        return value

    def _alias(self, event: Any, location: Location) -> Any:
        if event.anchor not in self.anchors:
            raise _stop(f"no &{event.anchor} ends above this; look for an alias inside itself", event, location)
        value, size, depth = self.anchors[event.anchor]
        self.values, self.deepest = self.values + size, max(self.deepest, len(location) + depth)
        if self.values > MOST_VALUES or self.deepest > DEEPEST:
            limit = f"{MOST_VALUES:,} values and {DEEPEST} levels"
            raise _stop(f"with its aliases written out, this passes the limit of {limit}; use fewer", event, location)
        return value

    def _list(self, location: Location) -> list[Any]:
        items: list[Any] = []
        most = _LONGEST.get(str(location[-1]) if location else "", MOST_VALUES)
        while not isinstance(event := self.next(), yaml.SequenceEndEvent):
            if len(items) == most:
                raise _stop(f"this list is longer than the limit of {most:,}; use fewer", event, location)
            items.append(self.build(event, (*location, len(items))))
        return items

    def _keys(self, location: Location) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(event := self.next(), yaml.MappingEndEvent):
            key = name if isinstance(name := self.build(event, (*location, "?")), str) else "?"
            key = key if location[-1:] == ("set",) else key.lower()  # an event's keys start with names
            start = self.next()
            value = self.build(start, (*location, key))
            if key == "<<" and all(isinstance(each, dict) for each in (value if isinstance(value, list) else [value])):
                for source in value if isinstance(value, list) else [value]:
                    merged = source | merged
            elif key == "$schema" and not location:  # how a JSON file names its schema, for text editors
                continue
            elif key in own:
                self._note((*location, key), "this key is given twice; remove one", event)
            elif key == "color" and getattr(start, "value", None) == "" and self._has_comment(event):
                self._note((*location, key), 'a # starts a comment; put the colour in quotes, like "#e69f00"', event)
            else:
                own[key] = self.folder / value if key == "file" and isinstance(value, str) else value
        return merged | own if merged else own


def _syntax(error: yaml.MarkedYAMLError, content: bytes) -> SceneError:
    lines = content.replace(b"\0", b"").splitlines()
    tabbed = [number for number, line in enumerate(lines, 1) if re.match(rb"[ -]*\t\s*[^\s#]", line)]
    line = error.problem_mark.line + 1 if error.problem_mark else None
    if "nesting depth" in (error.problem or ""):  # the parser looks far ahead, and has a limit of its own
        return SceneError([Problem((), _TOO_DEEP, line)])
    if line in tabbed:
        return SceneError(Problem((), "not valid YAML; indent with spaces, not tabs", n) for n in tabbed[:200])
    problems = list(islice(pasting_faults(content), 200))
    if line not in {problem.line for problem in problems}:
        problems.append(Problem((), f"not valid YAML: {error.problem}; check brackets, quotes and indentation", line))
    return SceneError(problems)


def parse(content: bytes, folder: Path) -> tuple[Any, list[Problem]]:
    """The data, and the problems that didn't stop the reading. Raises SceneError for one that did."""
    _check_size(content)
    builder = _Builder(_whole_letters(content), folder)
    documents: list[Any] = []
    try:
        while (event := builder.next()) is not None:
            if isinstance(event, yaml.NodeEvent) and (document := builder.build(event, ())) is not None:
                if documents:
                    raise _stop("a second document starts here; a file holds one scene, so remove the ---", event)
                documents.append(document)
    except yaml.MarkedYAMLError as error:
        raise _syntax(error, content) from None
    except (yaml.YAMLError, UnicodeError) as error:
        line = content.count(b"\n", 0, getattr(error, "position", 0)) + 1
        raise SceneError([Problem((), "not a text file, or in an old encoding; save it as UTF-8", line)]) from None
    if not documents:
        raise _stop("the file is empty; a scene needs at least `bodies: []`")
    return documents[0], builder.problems


def lines_of(content: bytes, locations: set[Location]) -> dict[Location, int]:
    """For each location, the line of its key, or of the nearest thing around it that is written out."""
    wanted = {location[:n] for location in locations for n in range(len(location) + 1)}
    lines: dict[Location, int] = {}
    around: list[list[Any]] = []  # each open list or mapping: its location, its children so far, and its latest key
    for event in yaml.parse(_whole_letters(content), yaml.CSafeLoader):
        if isinstance(event, yaml.CollectionEndEvent):
            around.pop()
        elif isinstance(event, yaml.NodeEvent):
            here: Location = ()
            if around:
                location, children, key = holder = around[-1]
                if key is not None and children % 2 == 0:
                    holder[2] = key = str(getattr(event, "value", "?")).lower()
                here, holder[1] = (*location, children if key is None else key), children + 1
            if here in wanted:
                lines.setdefault(here, event.start_mark.line + 1 if event.start_mark else 1)
                if len(lines) == len(wanted):
                    break
            if isinstance(event, yaml.CollectionStartEvent):
                around.append([here, 0, "" if isinstance(event, yaml.MappingStartEvent) else None])

    def nearest(location: Location) -> int:
        return lines.get(location) or (nearest(location[:-1]) if location else 1)

    return {location: nearest(location) for location in locations}
