"""How many of its pixels a software renderer can shade, and still keep up."""

import math

_SHARES = (1.0, 0.8, 0.6, 0.5)  # of the width and the height
_TOO_SLOW, _AMPLE = 1 / 36, 1 / 50  # s for a frame
_GAIN = 1.15  # about how much faster a frame is at each share than at the one before
_FRAMES = 5  # judged together


class Pacer:
    def __init__(self) -> None:
        self._level = 0
        self._times: list[float] = []

    def share(self, seconds: float, playing: bool) -> float:
        """A paused scene is always sharp."""
        if not playing:
            self._level, self._times = 0, []
        self._times += [seconds] * playing
        if len(self._times) == _FRAMES:
            usual, self._times = sorted(self._times)[_FRAMES // 2], []
            change = math.ceil(math.log(usual / _TOO_SLOW, _GAIN)) if usual > _TOO_SLOW else -(usual < _AMPLE)
            self._level = min(max(self._level + change, 0), len(_SHARES) - 1)
        return _SHARES[self._level]
