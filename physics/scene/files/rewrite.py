"""Changing only what differs in a hand-written file, so that its comments, order, units and anchors stay."""

import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from physics.scene.errors import Problem, SceneError
from physics.scene.files.pasting import decoded
from physics.scene.files.plain import plain
from physics.scene.files.reader import SceneFile
from physics.scene.model import Scene

_THINGS = ("name", "kind", "body", "a", "remove", "set")  # keys of what gets a line to itself


def _lists_parts(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def is_one_line(value: Any) -> bool:
    """Whether to write it in brackets: all but the top of the file, and lists of things with what holds them."""
    if isinstance(value, dict):
        nested = (value, value.get("interior", {}))
        return "version" not in value and not any(key in each for each in nested for key in ("bodies", "joints"))
    return not (_lists_parts(value) and any(key in item for item in value if isinstance(item, dict) for key in _THINGS))


def _styled(value: Any) -> Any:
    from ruamel.yaml import CommentedMap, CommentedSeq

    if not isinstance(value, dict | list):
        return json.dumps(value) if isinstance(value, int | float) else value
    made = (
        CommentedMap((key, _styled(item)) for key, item in value.items())
        if isinstance(value, dict)
        else CommentedSeq(map(_styled, value))
    )
    made.fa.set_flow_style() if is_one_line(value) else made.fa.set_block_style()
    return made


def _identity(item: dict[str, Any]) -> str:
    return str(item.get("name") or [item.get(key) for key in ("kind", "a", "b", "at", "body")])


def _patch_list(written: Any, old: list[Any], new: list[Any]) -> None:
    matcher = SequenceMatcher(None, list(map(_identity, old)), list(map(_identity, new)), autojunk=False)
    for _, start, end, new_start, new_end in reversed(matcher.get_opcodes()):
        paired = min(end - start, new_end - new_start)
        for i in range(paired):
            _patch_keys(written[start + i], old[start + i], new[new_start + i])
        for i in reversed(range(start + paired, end)):
            del written[i]
        for i in range(paired, new_end - new_start):
            written.insert(start + i, _styled(new[new_start + i]))


def _patch_keys(written: Any, old: dict[str, Any], new: dict[str, Any]) -> None:
    own, spelt = {str(key).lower() for key, _ in written.non_merged_items()}, {str(key).lower(): key for key in written}
    for name in [name for name in new | old if old.get(name) != new.get(name)]:
        was, now, key = old.get(name), new.get(name), spelt.get(name, name)
        there = written[key] if name in own else None
        unshared = isinstance(there, dict | list) and not there.yaml_anchor()  # type: ignore[union-attr]
        if now is None and name in own:
            del written[key]
        elif unshared and isinstance(there, dict) and isinstance(now, dict):
            _patch_keys(there, was or {}, now)
        elif (
            unshared
            and isinstance(there, list)
            and there
            and _lists_parts(was)
            and _lists_parts(now)
            and name != "over"
        ):
            _patch_list(there, was or [], now or [])
        elif unshared and isinstance(was, list) and isinstance(now, list) and len(there or ()) == len(was) == len(now):
            for i in [i for i in range(len(now)) if was[i] != now[i]]:
                written[key][i] = _styled(now[i])
        elif key not in written and len(own) > 1 and not written.fa.flow_style() and "version" not in new:
            written.insert(len(own) - 1, key, _styled(now))  # the last key holds the comment that heads the next thing
        else:
            written[key] = _styled(now)  # None hides a merged value behind the default


def _maps(written: Any) -> Iterator[Any]:
    if isinstance(written, dict):
        yield written
    inner = (value for _, value in written.non_merged_items()) if isinstance(written, dict) else written  # type: ignore[attr-defined]
    for value in inner:
        if isinstance(value, dict | list):
            yield from _maps(value)


def _inherited(written: Any) -> dict[Any, Any]:
    own = {str(key).lower() for key, _ in written.non_merged_items()}
    return {key: value for key, value in written.items() if str(key).lower() not in own}


def _patched(editor: Any, text: str, old: dict[str, Any], new: dict[str, Any], versioned: bool) -> str:
    """A change to an anchor would reach all that merge it, so those are given their old values as their own."""

    def dumped(tree: Any) -> str:
        editor.dump(tree, stream := io.StringIO())
        return stream.getvalue()

    written = editor.load(text)
    before = [(each, _inherited(each)) for each in _maps(written)]
    heirs = {id(each): inherited for each, inherited in before if inherited or each.merge}
    _patch_keys(written, old, new)
    if not versioned:
        written.insert(0, "version", _styled(new["version"]))
    for each, reread in list(zip(_maps(written), _maps(editor.load(dumped(written))))) if heirs else ():
        if id(each) in heirs:
            was, now, own = heirs[id(each)], _inherited(reread), dict(each.non_merged_items())
            for key in [key for key in was | now if was.get(key) != now.get(key) and key not in own]:
                each[key] = _styled(was.get(key))
    return dumped(written)


def _comment(line: str) -> str:
    return match[1].strip() if (match := re.search(r"(?:^|\s)(#.*)", line)) else ""


def _with_lost_comments(before: list[str], after: list[str]) -> list[str]:
    """ruamel.yaml keeps a comment with the value above it, so deleting that would take the next one's comment too."""
    lost = Counter(filter(None, map(_comment, before))) - Counter(map(_comment, after))
    if not lost:
        return after
    lines = []
    matcher = SequenceMatcher(None, [line.strip() for line in before], [line.strip() for line in after])
    for change, start, end, new_start, new_end in matcher.get_opcodes():
        gone = [line for line in before[start:end] if change != "equal" and _comment(line) in lost]
        lines += [" " * (len(line) - len(line.lstrip())) + _comment(line) for line in gone] + after[new_start:new_end]
    return lines


def _as_read(text: str, path: Path) -> dict[str, Any]:
    """Its mesh files need not be there: a file that moves to another folder has yet to have their paths mended."""
    return plain(Scene.model_validate(SceneFile.of(path, text.encode()).data), path.absolute().parent)


def rewritten(original: SceneFile, path: Path, data: dict[str, Any]) -> str:
    """The original's text, changed until it reads as `data` from the folder of `path`."""
    from ruamel.yaml import YAML, YAMLError, resolver  # slow, and needed only here

    class AllText(resolver.VersionedResolver):
        """As in the reader, so that `007` and `True` are written back as they were."""

        @property
        def versioned_resolver(self) -> Any:
            kept = ("tag:yaml.org,2002:null", "tag:yaml.org,2002:merge")
            return {
                first: [rule for rule in rules if rule[0] in kept]
                for first, rules in super().versioned_resolver.items()
            }

    text = decoded(original.content)
    line_end, text = "\r\n" if "\r\n" in text else "\n", re.sub(r"\r\n?", "\n", text)
    editor, offset = YAML(), 0 if re.search(r"^- ", text, re.MULTILINE) else 2
    editor.Resolver, editor.preserve_quotes, editor.width = AllText, True, 120
    editor.indent(mapping=2, sequence=2 + offset, offset=offset)
    try:
        text = text.replace("\t", " ")  # ruamel.yaml takes none between values; one within a text is put back below
        old = _as_read(text, path)
        if old != data or "version" not in original.data:
            changed = _patched(editor, text, old, data, "version" in original.data)
            text = "\n".join([*_with_lost_comments(text.splitlines(), changed.splitlines()), ""])
        if _as_read(text, path) == data:
            return text.replace("\n", line_end)
    except (YAMLError, ValueError):
        pass
    remedy = "not saved: the changes can't be worked into the file's own text; save it under a name that ends in .json"
    raise SceneError([Problem((), remedy)], str(path))
