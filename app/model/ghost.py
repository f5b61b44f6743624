"""The B of an A/B view: the same scene and the same edits, under other settings."""

from contextlib import suppress
from typing import Any

from physics import SceneError, World
from physics.analysis.history import History
from physics.analysis.timeline import Timeline
from physics.api.view import View
from physics.scene.edits import Become, Edit, SetWorld
from physics.scene.model import Scene


class Ghost:
    def __init__(self, scene: Scene, differences: dict[str, Any]) -> None:
        self.differences = differences
        self.timeline = Timeline(World(scene.changed({"world": scene.world.changed(differences)})))
        self.view, self.history = View(self.timeline.world), History(self.timeline)

    def apply(self, edit: Edit) -> None:
        if isinstance(edit, SetWorld):
            edit = SetWorld({key: value for key, value in edit.changes.items() if key not in self.differences})
        with suppress(SceneError):  # its bodies may have gone elsewhere, where the edit makes no sense
            self.timeline.apply(edit)
        if isinstance(edit, Become):
            self.timeline.apply(SetWorld(self.differences))
