"""Reading OBJ, STL, PLY and glTF files."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from physics.shapes.polyhedron import ShapeError
from physics.shapes.surfaces import Surface

SUFFIXES = (".obj", ".stl", ".ply", ".gltf", ".glb")
MOST_BYTES = 100_000_000
MOST_TRIANGLES = 1_000_000


def read_mesh(path: Path) -> Surface:
    """All of a file's triangles, as one surface. Reading an unchanged file again gives the same object."""
    if path.suffix.lower() not in SUFFIXES:
        raise ShapeError(f"it is not a kind of mesh file that can be read; use {', '.join(SUFFIXES)}")
    if not path.is_file():
        raise ShapeError("there is no such file; the path starts from the scene file's folder")
    status = path.stat()
    if status.st_size > MOST_BYTES:
        raise ShapeError(f"it is too large: {status.st_size:,} bytes, and the limit is {MOST_BYTES:,}; simplify it")
    return _read(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=32)
def _read(path: Path, *version: int) -> Surface:
    import trimesh  # slow to import, and most scenes have no mesh file

    try:
        mesh = trimesh.load_mesh(path, process=False, skip_materials=True)
        surface = Surface(np.array(mesh.vertices, dtype=float), np.array(mesh.faces, dtype=np.int64))
    except Exception as error:  # each of trimesh's parsers fails in its own way
        raise ShapeError(f"it can't be read as {path.suffix} ({error}); export it again") from None
    if not len(surface.triangles):
        raise ShapeError("it is empty: it has no triangles")
    if len(surface.triangles) > MOST_TRIANGLES:
        raise ShapeError(f"it is too large: {len(surface.triangles):,} triangles, and the limit is {MOST_TRIANGLES:,}")
    if not (
        np.isfinite(surface.vertices).all()
        and 0 <= surface.triangles.min() <= surface.triangles.max() < len(surface.vertices)
    ):
        raise ShapeError("it is damaged: a vertex is missing or is not a number; export it again")
    return surface
