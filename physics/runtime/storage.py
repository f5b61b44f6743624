"""The NumPy arrays behind one world's `Arrays`: allocating, growing and copying them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from physics.core.records.arrays import Arrays
from physics.core.records.tables import Rows
from physics.core.tuning import IMPACT_GROUP, MAX_THREADS, SPARE_ROWS, STEP
from physics.dynamics.forces.kinds import KINDS as FORCES
from physics.native import address_of, dtype_of, view_of
from physics.native.layout import CACHE_LINE, STRUCTS, WORD, fields_of, item_of, offset_of, unwrapped
from physics.shapes.polyhedron import CUBE, TRIANGLE, Polyhedron
from physics.shapes.triangle_tree import TriangleTree

_SPARE = {"body": SPARE_ROWS * (MAX_THREADS + 2), "shape": 1, "pair": IMPACT_GROUP, "joint": IMPACT_GROUP}


class _Place(NamedTuple):
    """A table's note and rows, and which words of the root record hold its address and its count."""

    rows: Rows
    dtype: np.dtype
    address: int
    counter: int | None


def _places(cls: type, prefix: str = "", start: int = 0) -> Iterator[tuple[str, _Place]]:
    for name, hint in fields_of(cls).items():
        (plain, rows), at = unwrapped(hint), start + offset_of(cls, name)
        if plain in STRUCTS:
            yield from _places(plain, f"{prefix}{name}.", at)
        elif isinstance(rows, Rows):
            owner, base = (cls, start) if rows.kept in fields_of(cls) else (Arrays, 0)
            counter = (base + offset_of(owner, rows.kept)) // WORD if rows.kept else None
            yield prefix + name, _Place(rows, dtype_of(item_of(plain)), at // WORD, counter)


_TABLES = dict(_places(Arrays))


class Saved(NamedTuple):
    root: np.ndarray
    tables: dict[str, np.ndarray]
    needed: dict[str, int]
    hulls: tuple[Polyhedron, ...]
    meshes: tuple[TriangleTree, ...]

    @property
    def nbytes(self) -> int:
        return self.root.nbytes + sum(table.nbytes for table in self.tables.values())


def _aligned_zeros(rows: int, dtype: np.dtype) -> np.ndarray:
    """The system supplies zeroed pages on first use, so generous room costs no memory."""
    raw = np.zeros(rows * dtype.itemsize + CACHE_LINE, np.uint8)
    return np.ndarray(rows, dtype, raw, -raw.ctypes.data % CACHE_LINE)


def _raw(rows: np.ndarray) -> np.ndarray:
    """NumPy copies records field by field, and bytes several times faster."""
    return rows.view(np.uint8)


class Storage:
    """`w` is the root record as kernels see it, and `address` is where they find it.

    `storage[name]` is one of its tables as a NumPy array, such as `storage["bodies"]` or `storage["sweep.boxes"]`.
    """

    def __init__(self) -> None:
        self._root = np.zeros(dtype_of(Arrays).itemsize // WORD, np.int64)
        self.address = address_of(self._root)
        self.w: Arrays = view_of(Arrays, self.address)
        self._tables: dict[str, np.ndarray] = {}
        self._room = {"body": 0, "shape": 0, "pair": 0, "joint": 0}
        self.hulls: dict[Polyhedron, int] = {}
        self.meshes: dict[TriangleTree, int] = {}
        self.w.shape_count = self.w.manifold_count = self.w.joint_count = 1  # row 0 of each stays blank
        self.w.space_count = self.w.frames.carrier_count = 1
        self.w.clock.h, self.w.ledger.metered = STEP, True
        for name in _TABLES:
            self.resize(name, 1)
        self.reserve(body=16, shape=16, pair=64, joint=4)
        self.hull_index(CUBE)
        self.hull_index(TRIANGLE)

    def __getitem__(self, name: str) -> np.ndarray:
        return self._tables[name]

    def set_body_count(self, count: int) -> None:
        self.reserve(body=count)
        self.w.body_count, self.w.ledger.force_count = count, count * len(FORCES)

    def forces_on(self, number: int) -> np.ndarray:
        """A body's rows of the ledger."""
        return self["ledger.forces"][number * len(FORCES) : (number + 1) * len(FORCES)]

    def used(self, name: str) -> np.ndarray:
        """The rows in use of a table that outlives a step."""
        place = _TABLES[name]
        return self._tables[name][: self._root[place.counter] * place.rows.times]

    def resize(self, name: str, rows: int, keep: bool = True) -> None:
        """Make sure that a table has this many rows."""
        old = self._tables.get(name)
        if old is None or len(old) < rows:
            if old is not None and _TABLES[name].rows.per == "pair" and _TABLES[name].rows.kept:
                old = self.used(name)  # most of their room is spare, and costs no memory until it is touched
            self._tables[name] = _aligned_zeros(rows, _TABLES[name].dtype)
            if old is not None and keep:
                _raw(self._tables[name][: len(old)])[:] = _raw(old)
            self._root[_TABLES[name].address] = address_of(self._tables[name])

    def fill(self, name: str, rows: Any) -> None:
        """Replace the rows of a table that outlives a step."""
        self.resize(name, len(rows))
        self._root[_TABLES[name].counter] = len(rows)
        if len(rows):
            self[name][: len(rows)] = rows

    def reserve(self, **needed: int) -> None:
        """Make room for so many of each: `body`, `shape`, `pair` or `joint`."""
        if all(count <= self._room[what] for what, count in needed.items()):
            return
        self._room |= {what: count + count // 2 for what, count in needed.items() if count > self._room[what]}
        room = dict(self._room)
        room |= {"force": room["body"] * len(FORCES), "link": room["pair"] + room["joint"], "thread": MAX_THREADS}
        for name, (rows, *_) in _TABLES.items():
            if rows.per:
                self.resize(name, (room[rows.per] + _SPARE.get(rows.per, 0)) * rows.times, keep=bool(rows.kept))
        self._note_room()

    def _note_room(self) -> None:
        self.w.pairs.capacity, self.w.solver.joint_capacity = self._room["pair"], self._room["joint"]
        self.w.flags.repack = True

    def hull_index(self, hull: Polyhedron) -> int:
        if hull not in self.hulls:
            arrays = (hull.vertices, hull.faces, hull.loops, hull.edges)
            self._append("hulls", self.hulls, hull, arrays, len(hull.vertices), len(hull.faces), len(hull.edges))
        return self.hulls[hull]

    def mesh_index(self, tree: TriangleTree) -> int:
        if tree not in self.meshes:
            arrays = (tree.vertices, tree.corners, tree.nodes, tree.ring_starts, tree.rings, tree.track.pieces)
            self._append("meshes", self.meshes, tree, arrays, tree.leaf_count, tree.leaf_size, tuple(tree.track.curve))
        return self.meshes[tree]

    def _append(
        self, name: str, known: dict[Any, int], owner: Any, arrays: tuple[np.ndarray, ...], *counts: Any
    ) -> None:
        index = known[owner] = len(known)
        self.resize(name, 1 << index.bit_length())
        self[name][index] = (*map(address_of, arrays), *counts)

    def save(self) -> Saved:
        used = {name: self.used(name) for name, place in _TABLES.items() if place.rows.kept}
        tables = {name: _raw(rows).copy().view(rows.dtype) for name, rows in used.items()}
        w = self.w
        needed = {"body": w.body_count, "shape": w.shape_count, "pair": w.manifold_count, "joint": w.joint_count}
        return Saved(self._root.copy(), tables, needed, tuple(self.hulls), tuple(self.meshes))

    def restore(self, saved: Saved) -> None:
        self.reserve(**saved.needed)
        for name, rows in saved.tables.items():
            self.resize(name, len(rows))
            _raw(self[name][: len(rows)])[:] = _raw(rows)
        addresses = [place.address for place in _TABLES.values()]
        own, self._root[:] = self._root[addresses], saved.root
        self._root[addresses] = own
        self._note_room()
        self.hulls, self.meshes = {}, {}
        for hull in saved.hulls:
            self.hull_index(hull)
        for tree in saved.meshes:
            self.mesh_index(tree)
