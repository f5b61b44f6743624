"""The starting scene as a file: where it is kept, whether it is saved, and whether the file has changed."""

from os import PathLike
from pathlib import Path

from app.model.journal import Journal
from physics.scene.errors import Problem, SceneError
from physics.scene.files.reader import SceneFile, open_scene
from physics.scene.files.writer import is_built_in, save_scene
from physics.scene.model import Scene


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:  # gone, as it is for a moment while some editors save
        return None
    return status.st_mtime_ns, status.st_size


class Document:
    def __init__(self, scene: Scene, source: str | PathLike[str], file: SceneFile | None = None) -> None:
        self.scene, self.file = scene, file
        self.source = source  # the name or the path that it was asked for by
        self.saved: Scene | None = scene
        self.journal: Journal[Scene] = Journal()
        self.trouble = ""  # with the file as it is on disk now
        self.ahead = False  # it has been reloaded, but an edited run has been left to go on
        self._seen = _stamp(file.path) if file else None

    @property
    def path(self) -> Path | None:
        """Where Save writes. A preset or a new scene has no such place."""
        return None if self.file is None or is_built_in(self.file.path) else self.file.path.absolute()

    @property
    def unsaved(self) -> bool:
        return self.scene is not self.saved

    def save(self, path: str | PathLike[str]) -> None:
        """Raises SceneError with the reason."""
        path = Path(path).absolute()
        if path == self.path and (self.trouble or _stamp(path) not in (None, self._seen)):
            remedy = "not saved: another program has changed it; mend it there, or use Save as"
            raise SceneError([Problem((), remedy)], str(path))
        self.file = SceneFile.of(path, save_scene(self.scene, path, self.file))
        self.saved, self.trouble, self._seen = self.scene, "", _stamp(path)

    def changed_file(self) -> SceneFile | None:
        """The file, if something else has written it since the last look. Raises SceneError."""
        if self.path is None or (stamp := _stamp(self.path)) in (None, self._seen):
            return None
        self._seen = stamp
        return open_scene(self.path)
