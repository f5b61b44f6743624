"""The join code, and the limit on guessing it."""

import hmac
import secrets
import threading
import time
from collections import deque

from app.features.sharing import messages as m

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another
_REMEMBERED = 1000  # wrong guesses


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(6))


class Gate:
    def __init__(self, code: str) -> None:
        self.code, self._lock = code, threading.Lock()
        self._guesses: deque[tuple[str, float]] = deque(maxlen=_REMEMBERED)

    def objection(self, code: str, address: str) -> m.Farewell | None:
        """An address that has been guessing learns nothing, even from the right code."""
        with self._lock:
            now = time.monotonic()
            if sum(who == address and now - when < m.GUESS_SECONDS for who, when in self._guesses) >= m.GUESSES:
                return m.Farewell.TOO_MANY_GUESSES
            if not hmac.compare_digest(*(each.strip().upper().encode(errors="replace") for each in (code, self.code))):
                self._guesses.append((address, now))
                return m.Farewell.WRONG_CODE
            return None


class Allowance:
    """A token bucket: so many messages a second, and so many at once."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._credit, self.used_at = rate, burst, burst, time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        credit, self.used_at = min(self._credit + (now - self.used_at) * self._rate, self._burst), now
        self._credit = credit - (credit >= 1)
        return credit >= 1
