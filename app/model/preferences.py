"""What is remembered between launches, in the user's config folder."""

import logging
from pathlib import Path
from typing import Annotated, Literal

import platformdirs
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from physics.scene.files.replacing import write_whole

_MOST_RECENT, _MOST_LESSONS = 8, 60
log = logging.getLogger("impulselab")


def _file() -> Path:
    return platformdirs.user_config_path("impulselab") / "preferences.json"


class Progress(BaseModel):
    """With one lesson."""

    model_config = ConfigDict(extra="allow")

    questions: int
    best: int | None = None  # the most that were right in a try that was finished
    answers: list[float | dict[str, float]] = []  # of the latest try
    edition: int = 0  # a checksum of the lesson that they answered


class Preferences(BaseModel):
    model_config = ConfigDict(extra="allow")  # a later release's keys survive a visit to this one

    theme: Literal["dark", "light"] = "dark"
    presenting: bool = False
    quality: Literal["auto", "high", "light"] = "auto"
    panels: dict[str, Annotated[float, Field(gt=0, le=1000)]] = {}  # the sizes that they were dragged to, in ems
    recent: list[str] = []  # scene files, latest first
    name: str = ""  # shown to the class
    progress: dict[str, Progress] = {}  # by a built-in lesson's name, or another's path
    lessons: list[str] = []  # the user's own files, latest first
    homework: str = ""  # the file that was last opened, to do it
    handout: str = ""  # the homework that was last set
    export_folder: str = Field(default_factory=lambda: str(platformdirs.user_documents_path() / "Impulse Lab"))

    @classmethod
    def load(cls) -> "Preferences":
        try:
            return cls.model_validate_json(_file().read_bytes())
        except FileNotFoundError:
            pass
        except (OSError, ValidationError) as error:
            log.warning("%s can't be used, so the default preferences are: %s", _file(), error)
        return cls()

    def remember(self, path: Path) -> None:
        self.recent = [str(path), *(each for each in self.recent if each != str(path))][:_MOST_RECENT]

    def remember_lesson(self, path: Path) -> None:
        self.lessons = list(dict.fromkeys([str(path), *self.lessons]))[:_MOST_LESSONS]

    def save(self) -> None:
        try:
            _file().parent.mkdir(parents=True, exist_ok=True)
            write_whole(_file(), self.model_dump_json(indent=2).encode())
        except OSError as error:
            log.warning("%s can't be written: %s", _file(), error.strerror)
