"""Unsaved work, kept on disk for as long as it is unsaved, so that it can be offered back after a crash."""

import logging
import uuid
from dataclasses import dataclass
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from physics.scene.errors import SceneError
from physics.scene.files.replacing import write_whole
from physics.scene.files.writer import save_scene
from physics.scene.model import Scene

log = logging.getLogger("impulselab")


def _folder() -> Path:
    return platformdirs.user_state_path("impulselab") / "unsaved"


@dataclass(frozen=True)
class Draft:
    path: Path

    @property
    def lock(self) -> FileLock:
        """Held by the window that keeps the draft. The system lets go of it when that process dies."""
        return FileLock(self.path.with_suffix(".lock"), blocking=False)

    @property
    def origin(self) -> Path | None:
        """The file that the work was on."""
        note = self.path.with_suffix(".origin")
        return Path(text) if note.exists() and (text := note.read_text("utf-8", "surrogateescape")) else None

    def discard(self) -> None:
        for suffix in (".json", ".origin", ".lock"):
            self.path.with_suffix(suffix).unlink(missing_ok=True)


def abandoned() -> list[Draft]:
    """The drafts of windows that are no longer running, latest first."""
    drafts = []
    for path in sorted(_folder().glob("[!.]*.json"), key=lambda path: -path.stat().st_mtime):  # not a half-written one
        try:
            with Draft(path).lock:
                drafts.append(Draft(path))
        except Timeout:
            pass
    return drafts


class Keeper:
    def __init__(self) -> None:
        self._draft = Draft(_folder() / f"{uuid.uuid4().hex}.json")
        self._lock = self._draft.lock

    def keep(self, scene: Scene, origin: Path | None) -> None:
        try:
            _folder().mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
            write_whole(self._draft.path.with_suffix(".origin"), str(origin or "").encode("utf-8", "surrogateescape"))
            save_scene(scene, self._draft.path)
        except (OSError, SceneError) as error:
            log.warning("Unsaved work can't be kept against a crash: %s", error)

    def clear(self) -> None:
        if self._lock.is_locked:
            self._lock.release(force=True)
            self._draft.discard()
