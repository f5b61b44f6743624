"""Which document is open, and starting a run of it."""

from os import PathLike
from typing import Any

from app.model.document import Document
from app.model.messages import Messages
from app.model.playback import Playback
from app.model.run import Run
from app.model.signal import Signal
from physics import World
from physics.scene.files.reader import SceneFile, open_scene
from physics.scene.model import Scene


class Workspace:
    def __init__(self, document: Document, run: Run, playback: Playback, messages: Messages) -> None:
        self.document, self._run, self._playback, self._messages = document, run, playback, messages
        self.opened: Signal[[]] = Signal()

    @property
    def scene(self) -> Scene:
        """The starting scene."""
        return self.document.scene

    def begin(self, world: World, source: str | PathLike[str], file: SceneFile | None = None) -> None:
        """Run a world whose scene is a new document."""
        self._run.start(world)
        self.document = Document(world.scene, source, file)
        self.opened.send()

    def open(self, source: str | PathLike[str]) -> bool:
        """A bad scene leaves the present one running."""
        with self._messages.reporting():
            file = open_scene(source)
            with file.located():
                self.begin(World(file.scene()), source, file)
            self._playback.playing, self._messages.problem = True, ""
            return True
        return False

    def restart(self, world: World) -> None:
        """Run another world in the same document."""
        self._run.start(world)
        self.document.ahead = False

    def reset(self) -> None:
        """Back to the start of the scene, with the world's switches as they are now."""
        self.compare(self._run.ghost.differences if self._run.ghost else None)

    def compare(self, differences: dict[str, Any] | None) -> None:
        """Start again beside a ghost with other settings, or with none."""
        if self._run.remote:
            return
        with self._messages.reporting():  # a mesh file may have gone
            self._run.start_beside(World(self.scene.changed({"world": self._run.world.settings})), differences)
            self.document.ahead = False
