"""Setting the window for a new scene, and for each page of a lesson."""

from contextlib import nullcontext

from app.features.lessons.session import Session
from app.features.lessons.staging import formula_points, staging
from app.model.lab import Lab
from app.render.viewpoint import Viewpoint
from app.shell.features import Features
from physics import SceneError


class Stagehand:
    def __init__(self, lab: Lab, features: Features, viewpoint: Viewpoint) -> None:
        self._workspace, self._switches, self._messages = lab.workspace, lab.switches, lab.messages
        self._course, self._dock = features.course, features.dock
        self._editing, self._walking, self._viewpoint = features.editor.editing, features.walking, viewpoint
        self._met: object = None  # the document or the lesson that the window was set for

    def follow(self) -> None:
        """Call in each frame. A lesson's sliders make new documents, but keep the view."""
        course = self._course
        course.end_if_left()
        subject = course.session or self._workspace.document
        fresh, self._met = subject is not self._met, subject
        if fresh:
            self._set_for_scene()
        if course.session and course.turned:
            course.turned = False
            self._set_for_page(course.session)
        if fresh:
            self._viewpoint.camera.arrive()

    def _set_for_scene(self) -> None:
        self._switches.reset(**dict.fromkeys(self._workspace.scene.show, True))
        document = self._workspace.document
        with self._messages.reporting(), document.file.located() if document.file else nullcontext():
            self._dock.set_for(document.scene)
        self._walking.leave()
        self._editing.open &= self._editing.allowed
        if self._editing.open:
            self._editing.begin()
        self._viewpoint.look("scene")

    def _set_for_page(self, session: Session) -> None:
        wanted, plot = staging(session, self._viewpoint.name, self._workspace.scene.show), self._dock.graphs.plots[0]
        if wanted.view is not None:
            self._viewpoint.look(wanted.view)
        self._switches.reset(**{"forces": False} | dict.fromkeys(wanted.drawings, True))
        self._dock.show_only(wanted.panel)
        if wanted.plot:
            (plot.x, plot.curves), plot.formula = wanted.plot, None
            try:
                plot.formula = formula_points(session)
            except SceneError as error:
                self._messages.problem = f"The plot's formula: {error}"
