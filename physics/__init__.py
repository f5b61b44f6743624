"""Impulse Lab's engine. The names here are its whole public API; importing it needs no display.

>>> import physics
>>> world = physics.load("vacuum")
>>> world.step(60)
>>> world.time
1.0
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from physics.api.handles import Body, Joint
    from physics.api.runs import Run, Track
    from physics.api.world import Hit, World, load
    from physics.explain.event import Event
    from physics.explain.trace import Trace
    from physics.runtime.energy import Energy
    from physics.runtime.force import Force
    from physics.runtime.state import Snapshot
    from physics.runtime.trouble import Trouble
    from physics.scene.errors import SceneError
    from physics.scene.files.reader import presets

__all__ = [
    "Body",
    "Energy",
    "Event",
    "Force",
    "Hit",
    "Joint",
    "Run",
    "SceneError",
    "Snapshot",
    "Trace",
    "Track",
    "Trouble",
    "World",
    "load",
    "presets",
]

_HOMES = {
    "Body": "api.handles", "Joint": "api.handles", "SceneError": "scene.errors", "presets": "scene.files.reader",
    "Snapshot": "runtime.state", "Event": "explain.event", "Trace": "explain.trace", "Energy": "runtime.energy",
    "Run": "api.runs", "Track": "api.runs", "Hit": "api.world", "World": "api.world", "load": "api.world",
    "Trouble": "runtime.trouble", "Force": "runtime.force",
}  # fmt: skip


def __getattr__(name: str) -> Any:
    """Import on first use, so that listing presets or refusing a bad file doesn't wait for Numba."""
    if name not in _HOMES:
        raise AttributeError(f"module 'physics' has no attribute '{name}'")
    return getattr(import_module(f"physics.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
