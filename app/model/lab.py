"""The parts of the model, made and wired together. Only the shell and the commands hold them all."""

from os import PathLike

from app.model.coursework import Coursework
from app.model.debug_session import DebugSession
from app.model.document import Document
from app.model.edit_log import EditLog
from app.model.guard import Guard
from app.model.messages import Messages
from app.model.playback import Playback
from app.model.run import Run
from app.model.selection import Selection
from app.model.switches import Switches
from app.model.watch import Watch
from app.model.workspace import Workspace
from physics import World
from physics.scene.files.reader import SceneFile


class Lab:
    """Each part lasts as long as the lab does, whatever scene is opened, so a feature can keep those it is given."""

    def __init__(self, world: World, source: str | PathLike[str], file: SceneFile | None = None) -> None:
        self.messages = Messages()
        self.run = Run(world)
        self.selection = Selection(self.run)
        self.watch = Watch(self.run)
        self.playback = Playback(self.run, self.watch)
        self.edits = EditLog(self.run, self.playback, self.messages)
        self.debug = DebugSession(self.run, self.playback)
        self.workspace = Workspace(Document(world.scene, source, file), self.run, self.playback, self.messages)
        self.guard = Guard(self.workspace, self.edits)
        self.switches = Switches()
        self.coursework = Coursework(self.run, self.playback, self.edits, self.debug, self.workspace)

        self.workspace.opened.connect(self.selection.clear, self.watch.breakpoints.clear, self.edits.unlock)
        self.run.started.connect(self.watch.rearm, self.playback.forget, self.edits.forget, self.debug.leave)
        self.edits.made.connect(self.watch.rearm, self.debug.retrace)
        self.run.started.connect(self.coursework.forget)
        self.edits.made.connect(self.coursework.after_edit)
        self.playback.after_step.connect(self.coursework.after_step)
        self.playback.jumped.connect(self.debug.retrace)
        self.playback.toggled.connect(self.debug.leave)
        self.playback.halted.connect(self.debug.enter_at)
