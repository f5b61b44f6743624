"""Setting the window for a new scene, for each page of a lesson, and for presenting."""

from app.features.lessons.session import Session
from app.features.lessons.staging import formula_points, probes
from app.model.lab import Lab
from app.model.preferences import Preferences
from app.render.viewpoint import Viewpoint
from app.shell.dresser import Dresser
from app.shell.features import Features
from physics import SceneError
from physics.core.tuning import STEP_RATE
from physics.scene.bench import Bench
from physics.scene.model import Scene

_WATCHED = 6 * STEP_RATE  # steps of a scene whose action is framed


class Stagehand:
    def __init__(self, lab: Lab, features: Features, viewpoint: Viewpoint, preferences: Preferences) -> None:
        self._workspace, self._switches, self._messages = lab.workspace, lab.switches, lab.messages
        self._course, self._dock, self._knobs = features.course, features.dock, features.knobs
        self._editing, self._walking, self._viewpoint = features.editor.editing, features.walking, viewpoint
        self._preferences, self.dresser = preferences, Dresser(lab, features.dock, viewpoint)
        self._met: object = None  # the document or the lesson that the window was set for
        self._run = lab.run
        self._followed: object = None  # as a guest: a lesson's restarts keep its plots, as they keep the host's
        self._framed: object = None  # what the action was last framed for
        lab.workspace.reloaded.connect(self._take_changes)

    def follow(self) -> None:
        """Call in each frame. A lesson's sliders make new documents, but keep the view."""
        course = self._course
        course.follow()
        subject = course.session or self._workspace.document
        followed = self._run.remote and (self._run.remote, self._workspace.scene.title)
        fresh = subject is not self._met and not (followed and followed == self._followed)
        self._met, self._followed = subject, followed
        if fresh:
            self._set_for_scene()
        if course.session and course.turned:
            course.turned = False
            self._set_for_page(course.session)
        self._dock.earlier.follow(self._knobs.shown)
        self._frame_action()
        if fresh:
            self._viewpoint.camera.arrive()

    def _take_changes(self, old: Scene) -> None:
        if any(getattr(old, key) != getattr(self._workspace.scene, key) for key in Bench.model_fields):
            self.dresser.set_window()

    def _set_for_scene(self) -> None:
        self._walking.leave()
        self._editing.open &= self._editing.allowed
        if self._editing.open:
            self._editing.begin()
        self.dresser.set_window()

    def _set_for_page(self, session: Session) -> None:
        """A view that only holds is left as the student has moved it."""
        page, plot = session.here, self._dock.graphs.plots[0]
        if page.view is not None and (page.turns or page.view != self._viewpoint.name):
            self._viewpoint.look(page.view)
            self._framed = None
        drawings = self._workspace.scene.show if page.show is None else page.show
        self._switches.reset(**{"forces": False} | dict.fromkeys(drawings, True))
        self._dock.show_only(page.panel)
        if self._preferences.presenting:  # the result is the graph's moment
            self._dock.large = page.plot is not None and page.kind == "results"
        if self._course.rearranged:
            self._course.rearranged = False
            self._dock.earlier.forget()
            self._dock.studies.stop()
            with self._messages.reporting():
                if (kept := self._course.kept) and page.before:
                    self._dock.earlier.keep_only(kept, self._knobs.spelt(page.before.values))
        if page.plot:
            (plot.x, plot.curves), plot.formula, plot.law = probes(page.plot), None, page.plot.formula or ""
            try:
                plot.formula = formula_points(session)
            except SceneError as error:
                self._messages.problem = f"The plot's formula: {error}"

    def _frame_action(self) -> None:
        """For presenting. A view that was saved with the scene is left alone, and a question's isn't given away."""
        viewpoint, session = self._viewpoint, self._course.session
        width, height = viewpoint.camera.viewport[2:]
        question = session.here if session and session.here.kind == "question" else None
        subject = question or self._workspace.document
        wanted = self._preferences.presenting and (subject, viewpoint.name, round(2 * width / height))
        busy = self._walking.active or self._editing.open or viewpoint.lent
        if wanted != self._framed and not busy:
            self._framed = wanted
            if wanted and self._workspace.scene.view.look_at is None:
                if session:
                    viewpoint.look(viewpoint.name)
                if not question:
                    viewpoint.close_in(session.end if session else _WATCHED)
