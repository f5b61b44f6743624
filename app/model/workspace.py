"""Which document is open, and starting a run of it."""

from collections.abc import Callable
from os import PathLike
from typing import Any

from app.model.document import Document
from app.model.messages import Messages
from app.model.playback import Playback
from app.model.run import Run
from app.model.signal import Signal
from physics import World
from physics.scene.files.reader import SceneFile, open_scene
from physics.scene.model import Scene, Settings
from physics.scene.overrides import setting_of
from physics.scene.sliders import slider_values
from physics.scene.worked import formula_of


def _switched(scene: Scene, now: Settings) -> Settings:
    """The settings as the user has left them. What an event or a slider sets starts afresh."""
    scripted = {setting_of(key) for event in scene.events for key in event.set or ()}
    stated = scene.world.given()
    return now.changed({key: stated.get(key) for key, value in now if key in scripted or formula_of(value)})


class Workspace:
    def __init__(self, document: Document, run: Run, playback: Playback, messages: Messages) -> None:
        self.document, self._run, self._playback, self._messages = document, run, playback, messages
        self.opened: Signal[[]] = Signal()
        self.reloaded: Signal[[Scene]] = Signal()  # from its file; with the scene that it was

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
        """Back to the start of the scene, with the sliders and the world's switches as they are now."""
        self.slide({})

    def slide(self, moved: dict[str, float]) -> None:
        """The same, with some sliders moved. The document stays as it is."""
        self._start(moved, self._run.ghost.differences if self._run.ghost else None)

    def compare(self, differences: dict[str, Any] | None) -> None:
        """Start again beside a ghost with other settings, or with none."""
        self._start({}, differences)

    def maker(self) -> Callable[[dict[str, float]], Scene]:
        """How to make the scene that Reset would start now, with some sliders moved."""
        world, scene = self._run.world, self.scene
        kept, settings = {} if self.document.ahead else world.sliders, world.settings

        def make(moved: dict[str, float]) -> Scene:
            known = slider_values(scene.sliders)
            slid = scene.slid({name: x for name, x in (kept | moved).items() if name in known}) if known else scene
            return slid.changed({"world": _switched(slid, settings)})

        return make

    def _start(self, moved: dict[str, float], differences: dict[str, Any] | None) -> None:
        if self._run.remote:
            return
        with self._messages.reporting():  # a mesh file may have gone, or a formula may fail
            self._run.start_beside(World(self.maker()(moved)), differences)
            self.document.ahead = False
