"""Changing only what differs in a hand-written file, so that its comments, order, units and anchors stay."""

import io
import re
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from physics.scene.errors import Problem, SceneError
from physics.scene.plain import plain
from physics.scene.reader import SceneFile

_ROUNDS = 6  # a change to an anchor reaches what merges it, and the next round puts those right


def _lists_parts(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def is_one_line(value: Any) -> bool:
    """Whether to write it in brackets: all but the top of the file, and lists of things with what holds them."""
    if isinstance(value, dict):
        nested = (value, value.get("interior", {}))
        return "version" not in value and not any(key in each for each in nested for key in ("bodies", "joints"))
    return not (_lists_parts(value) and any("name" in item or "kind" in item for item in value))


def _styled(value: Any) -> Any:
    from ruamel.yaml import CommentedMap, CommentedSeq

    if not isinstance(value, dict | list):
        return value
    made = (
        CommentedMap((key, _styled(item)) for key, item in value.items())
        if isinstance(value, dict)
        else CommentedSeq(map(_styled, value))
    )
    made.fa.set_flow_style() if is_one_line(value) else made.fa.set_block_style()
    return made


def _identity(item: dict[str, Any]) -> str:
    return str(item.get("name") or [item.get(key) for key in ("kind", "a", "b", "at")])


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
    own = {str(key).lower(): key for key, _ in written.non_merged_items()}
    for name in [name for name in new | old if old.get(name) != new.get(name)]:
        was, now, key = old.get(name), new.get(name), own.get(name, name)
        there = written[key] if name in own else None
        unshared = isinstance(there, dict | list) and not there.yaml_anchor()  # type: ignore[union-attr]
        if now is None and name in own:
            del written[key]
        elif unshared and isinstance(there, dict) and isinstance(now, dict):
            _patch_keys(there, was or {}, now)
        elif unshared and isinstance(there, list) and there and _lists_parts(was) and _lists_parts(now):
            _patch_list(there, was or [], now or [])
        else:
            written[key] = _styled(now)  # None hides a merged value behind the default


def _with_lost_comments(before: list[str], after: list[str]) -> list[str]:
    """ruamel.yaml keeps a comment with the value above it, so deleting that would take the next one's comment too."""
    lost = Counter(line.strip() for line in before if line.lstrip().startswith("#"))
    lost.subtract(line.strip() for line in after)
    if not +lost:
        return after
    lines = []
    matcher = SequenceMatcher(None, [line.strip() for line in before], [line.strip() for line in after])
    for change, start, end, new_start, new_end in matcher.get_opcodes():
        lines += [line for line in before[start:end] if change != "equal" and lost[line.strip()] > 0]
        lines += after[new_start:new_end]
    return lines


def rewritten(original: SceneFile, path: Path, data: dict[str, Any]) -> str:
    """The original's text, changed until it reads as `data` from the folder of `path`."""
    from ruamel.yaml import YAML, YAMLError  # slow, and needed only here

    text = original.content.decode("utf-16" if original.content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    line_end, text = "\r\n" if "\r\n" in text else "\n", re.sub(r"\r\n?", "\n", text)
    editor, offset = YAML(), 0 if re.search(r"^- ", text, re.MULTILINE) else 2
    editor.preserve_quotes, editor.width, editor.explicit_start = True, 120, False
    editor.indent(mapping=2, sequence=2 + offset, offset=offset)
    try:
        for _ in range(_ROUNDS):
            file = SceneFile.of(path, text.encode())
            if (present := plain(file.scene(), path.absolute().parent)) == data and "version" in file.data:
                return text.replace("\n", line_end)
            written, stream = editor.load(text), io.StringIO()
            _patch_keys(written, present, data)
            if "version" not in file.data:
                written.insert(0, "version", data["version"])
            editor.dump(written, stream)
            text = "\n".join([*_with_lost_comments(text.splitlines(), stream.getvalue().splitlines()), ""])
    except (YAMLError, SceneError):
        pass
    remedy = "not saved: the changes can't be worked into the file's own text; save it under a name that ends in .json"
    raise SceneError([Problem((), remedy)], str(path))
