"""Letting go of the hulls and meshes that no row names any more."""

from collections.abc import Callable
from typing import Any

import numpy as np

from physics.core.ndarrays import Ints
from physics.core.records.shapes import Form
from physics.runtime.storage import Storage

_LASTING_HULLS = 2  # the cube and the triangle


def drop_unused_geometry(storage: Storage) -> None:
    bodies, shapes = storage.used("bodies"), storage.used("shapes")
    meshes = shapes["form"] == Form.MESH
    hull_users = (shapes["index"], ~meshes), (bodies["outline"]["hull"], slice(None))
    mesh_users = (shapes["index"], meshes), (bodies["skin"], bodies["volume"] != 0)
    _renumber(storage.hulls, storage.hull_index, hull_users, _LASTING_HULLS)
    _renumber(storage.meshes, storage.mesh_index, mesh_users, 0)


def _renumber(
    known: dict[Any, int], enter: Callable[[Any], int], users: tuple[tuple[Ints, Any], ...], lasting: int
) -> None:
    """`users` are columns of numbers, each with the rows of it that count. It waits until half the table is unused."""
    if len(known) <= lasting:
        return
    used = np.zeros(len(known), bool)
    used[:lasting] = True
    for column, rows in users:
        used[column[rows]] = True
    if 2 * used.sum() > len(known):
        return
    kept, numbers = [each for each, wanted in zip(known, used) if wanted], used.cumsum() - 1
    known.clear()
    for each in kept:
        enter(each)
    for column, rows in users:
        column[rows] = numbers[column[rows]]
