"""What writing a lesson needs of the editor and the running scene."""

from app.features.editor.editing import Editing
from app.features.editor.filing import Filing
from app.features.lessons.writing.scenes import Present, Stage
from app.model.lab import Lab
from physics.scene.model import Scene


def stage_for_lessons(lab: Lab, filing: Filing, editing: Editing) -> Stage:
    def present() -> Present:
        """The scene that Reset would start, unless the running one has edits of its own. It has the window's plots."""
        lab.playback.finish_step()
        running = lab.run.remote is not None or lab.guard.run_unsaved
        scene = lab.run.view.describe() if running else lab.workspace.maker()({})
        return Present(filing.dress(scene), 0.0 if running else lab.run.world.time, lab.selection.name)

    def edit(scene: Scene) -> None:
        with lab.messages.reporting():
            filing.new(scene)
            editing.begin()

    return Stage(present, edit)
