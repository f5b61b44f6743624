"""The direct solver's working memory. It keeps nothing between solves, so all the worlds on a thread share one."""

import threading

import numpy as np

from physics.core.records.direct import Workspace
from physics.native import address_of, dtype_of


class _Room(threading.local):
    def __init__(self) -> None:
        self.bytes = np.zeros(dtype_of(Workspace).itemsize, np.uint8)
        self.address = address_of(self.bytes)


_room = _Room()


def workspace() -> int:
    """The address of this thread's."""
    return _room.address
