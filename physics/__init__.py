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
    from physics.handles import Body, Joint
    from physics.measure.energy import Energy
    from physics.scene.errors import SceneError
    from physics.scene.reader import presets
    from physics.state import Snapshot
    from physics.trace.event import Event
    from physics.trace.session import Trace
    from physics.world import Hit, Run, Track, World, load

__all__ = [
    "Body",
    "Energy",
    "Event",
    "Hit",
    "Joint",
    "Run",
    "SceneError",
    "Snapshot",
    "Trace",
    "Track",
    "World",
    "load",
    "presets",
]

_HOMES = {
    "Body": "handles", "Joint": "handles", "SceneError": "scene.errors", "presets": "scene.reader",
    "Snapshot": "state", "Event": "trace.event", "Trace": "trace.session",
    "Energy": "measure.energy", "Run": "world", "Track": "world", "Hit": "world", "World": "world", "load": "world",
}  # fmt: skip


def __getattr__(name: str) -> Any:
    """Import on first use, so that listing presets or refusing a bad file doesn't wait for Numba."""
    if name not in _HOMES:
        raise AttributeError(f"module 'physics' has no attribute '{name}'")
    return getattr(import_module(f"physics.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
