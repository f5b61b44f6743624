"""The NumPy arrays behind one world's `Arrays`: allocating, growing and copying them."""

from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

import numpy as np

from physics.core.layout import Arrays
from physics.core.tuning import IMPACT_GROUP, MAX_THREADS, METERED_BODIES, STEP
from physics.dynamics.islands import SPARE_ROWS
from physics.native import LANES, Table, address_of, dtype_of, view_of
from physics.native.layout import CACHE_LINE
from physics.shapes.polyhedron import CUBE, TRIANGLE, Polyhedron
from physics.shapes.triangle_tree import TriangleTree

_ROW_TYPES = {
    name: dtype_of(get_args(hint)[0]) for name, hint in get_type_hints(Arrays).items() if get_origin(hint) is Table
}

_ROOT_STRUCT: Any = np.ctypeslib.as_ctypes_type(dtype_of(Arrays))
# What outlives a step, and the field that counts its rows. The other tables are rebuilt from these.
_LASTING = {
    "bodies": "body_count", "motions": "body_count", "mobilities": "body_count", "boxes": "body_count",
    "active": "active_count", "intervals": "interval_count", "pairs": "pair_count", "manifolds": "slot_count",
    "free_slots": "free_count", "live": "live_count", "joints": "joint_count", "muted": "muted_count",
    "spaces": "space_count", "carriers": "carrier_count", "zones": "zone_count", "liquids": "liquid_count",
}  # fmt: skip


class Saved(NamedTuple):
    root: np.ndarray
    tables: dict[str, np.ndarray]
    hulls: tuple[Polyhedron, ...]
    meshes: tuple[TriangleTree, ...]

    @property
    def nbytes(self) -> int:
        return self.root.nbytes + sum(table.nbytes for table in self.tables.values())


def _aligned_zeros(rows: int, dtype: np.dtype) -> np.ndarray:
    """The system supplies zeroed pages on first use, so generous room costs no memory."""
    raw = np.zeros(rows * dtype.itemsize + CACHE_LINE, np.uint8)
    return np.ndarray(rows, dtype, raw, -raw.ctypes.data % CACHE_LINE)


class Storage:
    """`root` is the `Arrays` record, `address` is where kernels find it, and `storage[name]` is a table."""

    def __init__(self) -> None:
        self._root = np.zeros(1, dtype_of(Arrays))
        self.root: Any = self._root[0]
        self.quick: Any = _ROOT_STRUCT.from_buffer(self._root)  # the same record, with numbers that read faster
        self.address = address_of(self._root)
        self.w: Arrays = view_of(Arrays, self.address)
        self._tables: dict[str, np.ndarray] = {}
        self._room = {"bodies": 0, "pairs": 0, "joints": 0}
        self.hulls: dict[Polyhedron, int] = {}
        self.meshes: dict[TriangleTree, int] = {}
        self.root["slot_count"] = self.root["joint_count"] = 1  # row 0 of both stays blank, for idle lanes
        self.root["h"] = STEP
        self.reserve(bodies=16, pairs=64, joints=4)
        for name in ("spaces", "carriers", "zones", "liquids"):
            self.resize(name, 1)
        self.root["space_count"] = self.root["carrier_count"] = 1
        self.hull_index(CUBE)
        self.hull_index(TRIANGLE)

    def __getitem__(self, name: str) -> np.ndarray:
        return self._tables[name]

    @property
    def metered(self) -> bool:
        return self.quick.body_count <= METERED_BODIES + 1

    def used(self, name: str) -> np.ndarray:
        """The rows in use of a table that outlives a step."""
        return self._tables[name][: self.root[_LASTING[name]]]

    def resize(self, name: str, rows: int, keep: bool = True) -> None:
        """Make sure that a table has this many rows."""
        old = self._tables.get(name)
        if old is None or len(old) < rows:
            self._tables[name] = _aligned_zeros(rows, _ROW_TYPES[name])
            if old is not None and keep:
                self._tables[name][: len(old)] = old
        self.root[name] = address_of(self._tables[name])

    def fill(self, name: str, rows: Any) -> None:
        """Replace the rows of a table that outlives a step."""
        self.resize(name, len(rows))
        self.root[_LASTING[name]] = len(rows)
        if len(rows):
            self[name][: len(rows)] = rows

    def reserve(self, **needed: int) -> None:
        """Make room for so many bodies, pairs or joints."""
        if all(count <= self._room[what] for what, count in needed.items()):
            return
        self._room |= {what: count + count // 2 for what, count in needed.items() if count > self._room[what]}
        bodies, pairs, joints = self._room.values()
        for rows, names in (
            (
                bodies + SPARE_ROWS * (MAX_THREADS + 2),
                "bodies motions mobilities offsets pushes boxes active intervals",
            ),
            (bodies + 2, "members tallies batch_starts batches part_starts"),
            (bodies // LANES + 1, "open_active open_resting"),
            (pairs + 1, "pairs merged found manifolds free_slots live touching"),
            (joints, "joints muted"),
            (2 * (pairs + joints), "queue"),
            (pairs + IMPACT_GROUP, "contact_blocks"),
            (joints + IMPACT_GROUP, "joint_blocks"),
        ):
            for name in names.split():
                self.resize(name, rows, keep=name in _LASTING)
        self.root["pair_capacity"], self.root["repack"] = pairs, True

    def hull_index(self, hull: Polyhedron) -> int:
        if hull not in self.hulls:
            arrays = (hull.vertices, hull.faces, hull.loops, hull.edges)
            self._append("hulls", self.hulls, hull, arrays, len(hull.vertices), len(hull.faces), len(hull.edges))
        return self.hulls[hull]

    def mesh_index(self, tree: TriangleTree) -> int:
        if tree not in self.meshes:
            arrays = (tree.vertices, tree.corners, tree.nodes, tree.ring_starts, tree.rings)
            self._append("meshes", self.meshes, tree, arrays, tree.leaf_count, tree.leaf_size)
        return self.meshes[tree]

    def _append(
        self, name: str, known: dict[Any, int], owner: Any, arrays: tuple[np.ndarray, ...], *counts: int
    ) -> None:
        index = known[owner] = len(known)
        self.resize(name, 1 << index.bit_length())
        self[name][index] = (*map(address_of, arrays), *counts)

    def save(self) -> Saved:
        tables = {name: self.used(name).copy() for name in _LASTING}
        return Saved(self._root.copy(), tables, tuple(self.hulls), tuple(self.meshes))

    def restore(self, saved: Saved) -> None:
        counts = saved.root[0]
        self.reserve(bodies=counts["body_count"], pairs=counts["slot_count"], joints=counts["joint_count"])
        for name, rows in saved.tables.items():
            self.resize(name, len(rows))
        self._root[:] = saved.root
        for name, table in self._tables.items():
            self.root[name] = address_of(table)
        for name, rows in saved.tables.items():
            self[name][: len(rows)] = rows
        self.root["pair_capacity"], self.root["repack"] = self._room["pairs"], True
        self.hulls, self.meshes = {}, {}
        for hull in saved.hulls:
            self.hull_index(hull)
        for tree in saved.meshes:
            self.mesh_index(tree)
