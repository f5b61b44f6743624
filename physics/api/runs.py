"""What `World.run` returns: arrays, which a notebook shows as an animation and pandas takes as a table."""

from base64 import b64encode
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from physics.api.pictures import Cast, animation
from physics.core.ndarrays import Floats

if TYPE_CHECKING:
    import pandas

_COLUMNS = "x y z qw qx qy qz vx vy vz wx wy wz".split()


class Track(NamedTuple):
    """One body through a run, a row for each frame."""

    position: Floats
    orientation: Floats
    velocity: Floats
    spin: Floats
    asleep: np.ndarray


class _Arrays(NamedTuple):
    time: Floats
    bodies: dict[str, Track]  # all that aren't static


class Run(_Arrays):
    """A named tuple of `time` and `bodies`."""

    _shown: tuple[Cast, int] | None = None  # the world as it began, and the steps in a frame

    def __reduce__(self) -> tuple[Any, ...]:
        return Run, tuple(self)

    def to_frame(self) -> "pandas.DataFrame":
        """With the columns of `run`'s CSV: a row for each body in each frame. It needs pandas."""
        import pandas

        tracks = [np.column_stack(track) for track in self.bodies.values()]
        rows = np.stack(tracks, axis=1).reshape(-1, 14) if tracks else np.zeros((0, 14))
        keys = {"time": np.repeat(self.time, len(tracks)), "body": list(self.bodies) * len(self.time)}
        frame = pandas.DataFrame(keys | dict(zip(_COLUMNS, rows.T)) | {"asleep": rows[:, 13] == 1})
        return frame.dropna().reset_index(drop=True)

    def _repr_html_(self) -> str | None:
        if self._shown is None:
            return None
        cast, steps_each = self._shown
        numbers = {cast.members[number].spec.name: number for number in cast.poses}
        tracks = {numbers[name]: np.hstack(track[:2]) for name, track in self.bodies.items()}
        film = b64encode(animation(cast, tracks, self.time, steps_each)).decode()
        return f'<img alt="A run of {len(self.time):,} frames" src="data:image/gif;base64,{film}">'

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        printer.text(f"<Run of {len(self.bodies):,} bodies, in {len(self.time):,} frames>")
