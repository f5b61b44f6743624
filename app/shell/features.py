"""Making the features, each with the parts of the model that it needs and no others."""

from functools import partial

from app.features.coursework.panel import CodePanel
from app.features.debugger.clerk import Clerk
from app.features.debugger.director import Director
from app.features.editor.caretaker import Caretaker
from app.features.editor.dialogs import EditorDialogs
from app.features.editor.editing import Editing
from app.features.editor.editor import Editor
from app.features.editor.filing import Filing
from app.features.explore.frames import SplitView
from app.features.explore.walking import Walking
from app.features.lessons.course import Course
from app.features.lessons.dialog import LessonsDialog
from app.features.lessons.lobby import Lobby
from app.features.measure.dock import Dock
from app.features.measure.export import Exporter
from app.features.measure.inspector import Inspector
from app.features.sharing.classroom import Classroom
from app.features.sharing.guest import Guest
from app.features.sharing.host import Host
from app.features.sharing.mirror import Mirror
from app.features.sharing.panels import ShareDialog
from app.model.lab import Lab
from app.model.preferences import Preferences
from app.render.viewpoint import Viewpoint
from app.shell.authoring import stage_for_lessons
from app.shell.knobs import SceneKnobs
from app.shell.polling import Polling
from app.ui.pointer import Pointer


class Features:
    def __init__(self, lab: Lab, viewpoint: Viewpoint, preferences: Preferences) -> None:
        run, playback, edits, workspace = lab.run, lab.playback, lab.edits, lab.workspace
        selection, messages, camera = lab.selection, lab.messages, viewpoint.camera

        self.director, self.clerk = Director(camera), Clerk()

        self.editor = Editor(Editing(run, playback, edits, workspace, selection), Pointer(run, camera))
        self.filing = Filing(run, playback, edits, workspace, preferences)
        self.caretaker = Caretaker(run, edits, workspace, messages, preferences)
        self.editor_dialogs = EditorDialogs(self.editor, self.filing, self.caretaker, lab.guard, messages)
        self.editor.editing.begun.connect(lab.debug.leave)

        self.course = Course(run, workspace, playback, edits, lab.debug, selection, messages)
        stage = stage_for_lessons(lab, self.filing, self.editor.editing)
        self.lessons = LessonsDialog(Lobby(self.course, lab.guard, messages, preferences), stage)

        self.inspector, self.exporter = Inspector(lab.watch), Exporter(messages, preferences)
        self.knobs = SceneKnobs(lab, self.course)
        self.dock = Dock(run, playback, self.inspector, self.exporter, self.knobs)

        self.walking, self.split_view = Walking(run, edits, camera), SplitView(run, camera)
        playback.before_step.connect(self.walking.drive)

        make_host = partial(Host, run, playback, edits, workspace)
        make_guest = partial(Guest, run, playback, workspace, selection)
        self.classroom = Classroom(make_host, make_guest, messages, preferences)
        self.code_panel = CodePanel(lab.coursework, run)
        self.mirror = Mirror(self.classroom, run, selection, lab.switches, viewpoint)
        self.polling = Polling(self.course, self.classroom)
        self.share_dialog = ShareDialog(self.classroom, lab.guard, preferences)
