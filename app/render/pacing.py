"""How many of its pixels a software renderer can shade, and still keep up."""

import math

_SHARES = (1.0, 0.8, 0.6, 0.5)  # of the width and the height
_TOO_SLOW, _AMPLE = 1 / 36, 1 / 50  # s for a frame
_ROUGH_FROM, _ROUGH_UNTIL = 1 / 32, 1 / 40  # the same, for leaving edges unsmoothed at the least share
_GAIN = 1.15  # about how much faster a frame is at each share than at the one before
_FRAMES = 5  # judged together


class Pacer:
    def __init__(self) -> None:
        self.rough = False  # even the least share is too slow
        self._level = 0
        self._times: list[float] = []

    def share(self, seconds: float, playing: bool) -> float:
        """A paused scene is always sharp."""
        if not playing:
            self._level, self._times, self.rough = 0, [], False
        self._times += [seconds] * playing
        if len(self._times) == _FRAMES:
            usual, self._times = sorted(self._times)[_FRAMES // 2], []
            self.rough = self._level == len(_SHARES) - 1 and usual > (_ROUGH_UNTIL if self.rough else _ROUGH_FROM)
            change = math.ceil(math.log(usual / _TOO_SLOW, _GAIN)) if usual > _TOO_SLOW else -(usual < _AMPLE)
            self._level = min(max(self._level + change, 0), len(_SHARES) - 1)
        return _SHARES[self._level]
