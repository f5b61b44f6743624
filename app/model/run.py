"""The world on show, with its past, its readings and its ghost."""

from typing import Any, Protocol

from app.model.ghost import Ghost
from app.model.signal import Signal
from physics import World
from physics.analysis.history import History
from physics.analysis.timeline import Timeline
from physics.api.view import View
from physics.runtime.exercises.code import Code
from physics.scene.edits import Edit


class Remote(Protocol):
    """The source of a world that is shown here and simulated elsewhere."""

    blend: float

    def ask(self, edit: Edit) -> None: ...


class Run:
    """What features read. Playback moves it through time, the edit log changes it, and the workspace starts it."""

    def __init__(self, world: World) -> None:
        self.started: Signal[[]] = Signal()
        self.code: Code | None = None  # a student's, for the main world of each run from now on
        self.start(world)

    def start(self, world: World) -> None:
        """With a ghost, if the world's scene asks for one, or to show what the engine does without a student's code."""
        self.start_beside(world, world.scene.compare.given() if world.scene.compare else {} if self.code else None)

    def start_beside(self, world: World, differences: dict[str, Any] | None) -> None:
        """Beside a ghost with these other settings, or with none."""
        self.ghost = None if differences is None else Ghost(world.scene, differences)
        if self.code:
            View(world).use_code(self.code, comparing=True)
        self.world, self.view, self.timeline = world, View(world), Timeline(world)
        self.history = History(self.timeline)
        self.remote: Remote | None = None
        self.started.send()

    def hand_over(self, remote: Remote) -> None:
        """Until the next start, the world is only shown: it can't be stepped or rewound, and edits go to `remote`."""
        self.remote, self.history = remote, History(self.timeline, replays=False)
        if self.code:
            self.ghost = None
            self.view.use_code(None)

    @property
    def timelines(self) -> list[Timeline]:
        return [self.timeline, self.ghost.timeline] if self.ghost else [self.timeline]

    @property
    def histories(self) -> list[History]:
        return [self.history, self.ghost.history] if self.ghost else [self.history]

    @property
    def span(self) -> tuple[int, int]:
        """The frames that can be returned to."""
        return 0 if self.remote else max(timeline.first for timeline in self.timelines), self.timeline.last

    @property
    def rewound(self) -> bool:
        return self.world.steps < self.timeline.last
