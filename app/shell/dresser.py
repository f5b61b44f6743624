"""A scene's plots, instruments and view: putting them into the window, and back into the scene when it is saved."""

from contextlib import nullcontext
from dataclasses import asdict
from typing import Any

from app.features.measure.dock import Dock
from app.model.lab import Lab
from app.render.viewpoint import Viewpoint
from physics.scene.model import Scene

_ON_AT_FIRST = ("labels", "forces")
_WRITTEN = object()  # a key that has changed once is written from then on, even if it changes back
_CAMERA_KEYS = ("look_at", "height", "yaw", "pitch", "inside", "side")


class Dresser:
    def __init__(self, lab: Lab, dock: Dock, viewpoint: Viewpoint) -> None:
        self._lab, self._dock, self._viewpoint = lab, dock, viewpoint
        self._opened: dict[str, Any] = {}  # the window's keys, as the scene left them

    def set_window(self) -> None:
        lab = self._lab
        scene, file = lab.workspace.scene, lab.workspace.document.file
        lab.switches.reset(**dict.fromkeys(scene.show, True) | dict.fromkeys(scene.view.hide, False))
        if scene.view.select:
            lab.selection.select(scene.view.select)
        with lab.messages.reporting(), file.located() if file else nullcontext():
            self._dock.set_for(scene)
        self._viewpoint.look("scene")
        self._opened = self._keys()

    def _keys(self) -> dict[str, Any]:
        dock, on = self._dock, [name for name, shown in asdict(self._lab.switches).items() if shown]
        return {
            "plots": [plot.graph for plot in dock.graphs.plots if plot.curves],
            "instruments": [item.gauge for item in dock.instruments.items if item.placed],
            "show": [name for name in on if name not in _ON_AT_FIRST],
            "camera": self._viewpoint.sight,
            "select": self._lab.selection.name if dock.open else None,
            "panel": ("graphs" if dock.large else dock.section) if dock.open else "none",
            "hide": [name for name in _ON_AT_FIRST if name not in on],
            "axes": dock.diagram.axes,
            "axes_angle": round(dock.diagram.degrees, 2),
            "pivot": dock.diagram.pivot,
        }

    def dressed(self, scene: Scene) -> Scene:
        """Only what the user has changed is written, so the rest of a file stays as it was typed."""
        changes = {key: value for key, value in self._keys().items() if value != self._opened.get(key, _WRITTEN)}
        self._opened = {key: value for key, value in self._opened.items() if key not in changes}
        top: dict[str, Any] = {
            key: changes.pop(key) or None for key in ("plots", "instruments", "show") if key in changes
        }
        if camera := changes.pop("camera", None):
            changes |= dict.fromkeys(_CAMERA_KEYS) | camera
        if changes.get("panel") == "none" and not top.get("plots", scene.plots):
            changes["panel"] = None
        view = scene.view.changed({key: None if value == [] else value for key, value in changes.items()})
        top |= {"view": view if view.given() else None} if changes else {}
        return scene.changed(top) if top else scene
