"""A lesson as it is being written: plain data, which may have gaps and mistakes. It is kept until it is saved."""

import json
import logging
import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from app.features.lessons.format import KEYS_OF, VERSION
from app.features.lessons.model import LessonFile
from app.features.lessons.storing import as_texts, as_yaml, state_folder, store
from app.features.lessons.typed import read_number
from physics.scene.files.plain import plain
from physics.scene.files.reader import SceneFile

Data = dict[str, Any]
_DRAFT_VERSION = 1
_NUMBERS = {"min", "max", "value", "step", "tolerance", "within", "order", "seconds", "until", "answer"}
_MEANINGFUL_WHEN_EMPTY = ("show", "vary", "question")
log = logging.getLogger("impulselab")


def kind_of(question: Data) -> str:
    """The form can change a question's kind, and keeps what was typed for the others meanwhile."""
    return question.get("kind") or (
        "choice" if "choices" in question else "challenge" if "goal" in question else "number"
    )


def _number(text: str) -> str:
    """With a point in place of a decimal comma. A formula stays as it is."""
    if set(text) <= set("0123456789,-−. ") and "," in text:
        with suppress(ValueError):
            return f"{read_number(text):.15g}"
    return text


def _tidy(value: Any, key: str = "") -> Any:
    """Without the fields that were left blank, or that belong to another kind of question."""
    if key == "scene":
        return value
    if isinstance(value, list):
        return [_tidy(each) for each in value]
    if not isinstance(value, dict):
        return _number(value.strip()) if key in _NUMBERS else value.strip()
    if key == "question":
        unwanted = {"kind", *(name for kind, names in KEYS_OF.items() if kind != kind_of(value) for name in names)}
        value = {name: each for name, each in value.items() if name not in unwanted}
    if key == "plot" and not value.get("y"):
        return {}
    named = key in ("set", "solution")  # their keys are sliders' names, and their values are numbers or formulas
    inner = {name: _tidy(each, "value" if named else name) for name, each in value.items()}
    return {
        name: each
        for name, each in inner.items()
        if each or (not named and name in (*_MEANINGFUL_WHEN_EMPTY, "scene") and each != "")
    }


def tidied(data: Data) -> Data:
    return _tidy(as_texts(data))


@dataclass
class Draft:
    data: Data
    path: str = ""  # where it was last saved
    name: str = field(default_factory=lambda: uuid.uuid4().hex)

    @classmethod
    def of(cls, source: LessonFile) -> "Draft":
        return cls(tidied(plain(source.lesson)))

    @property
    def title(self) -> str:
        return self.data.get("title", "").strip() or "Untitled lesson"

    def lesson(self, path: Path) -> LessonFile:
        """As it would be if it were saved there. Raises SceneError."""
        data = SceneFile.of(path, as_yaml({"version": VERSION} | tidied(self.data))).data
        return LessonFile.of(SceneFile.of(path, as_yaml(plain(data, path.absolute().parent))))

    @property
    def _file(self) -> Path:
        return state_folder("lessons") / f"{self.name}.json"

    def keep(self) -> None:
        """Raises SceneError."""
        store(self._file, json.dumps({"version": _DRAFT_VERSION, "path": self.path, "data": self.data}).encode())

    def discard(self) -> None:
        with suppress(OSError):
            self._file.unlink()

    def save(self, source: LessonFile) -> None:
        """Raises SceneError."""
        store(source.file.path, source.file.content)
        self.path = str(source.file.path)
        self.discard()


def unsaved() -> list[Draft]:
    """Latest first."""
    drafts = []
    for path in sorted(state_folder("lessons").glob("[!.]*.json"), key=lambda path: -path.stat().st_mtime):
        try:
            kept = json.loads(path.read_bytes())
            if kept["version"] != _DRAFT_VERSION or not kept["data"]["sections"]:
                raise ValueError("it is of another version")
            drafts.append(Draft(kept["data"], kept["path"], path.stem))
        except (OSError, ValueError, KeyError, TypeError) as error:
            log.warning("The unsaved lesson %s can't be read: %s", path, error)
    return drafts
