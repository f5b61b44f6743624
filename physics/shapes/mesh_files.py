"""Reading OBJ, STL, PLY and glTF files."""

import json
import os.path
import re
from functools import lru_cache
from pathlib import Path

import numpy as np

from physics.scene.limits import MOST_MESH_BYTES, MOST_TRIANGLES
from physics.scene.model import NO_SUCH_MESH
from physics.shapes.polyhedron import ShapeError
from physics.shapes.surfaces import Surface

SUFFIXES = (".obj", ".stl", ".ply", ".gltf", ".glb")


def read_mesh(path: Path) -> Surface:
    """All of a file's triangles, as one surface. Reading an unchanged file again gives the same object."""
    if path.suffix.lower() not in SUFFIXES:
        raise ShapeError(f"it is not a kind of mesh file that can be read; use {', '.join(SUFFIXES)}")
    if not os.path.isfile(path):
        raise ShapeError(NO_SUCH_MESH)
    status = path.stat()
    if status.st_size > MOST_MESH_BYTES:
        raise ShapeError(
            f"it is too large: {status.st_size:,} bytes, and the limit is {MOST_MESH_BYTES:,}; simplify it"
        )
    return _read(path, status.st_mtime_ns, status.st_size)


def _declared_faces(suffix: str, content: bytes) -> int:
    """A quick count, since reading too large a mesh in order to refuse it would take seconds and gigabytes."""
    if suffix == ".obj":
        return content.count(b"\nf ")
    if suffix == ".stl":
        return content.count(b"endfacet") or (len(content) - 84) // 50
    if suffix == ".ply":
        return sum(map(int, re.findall(rb"element face (\d+)", content[:10_000])))
    tree = json.loads(content[20 : 20 + int.from_bytes(content[12:16], "little")] if suffix == ".glb" else content)
    parts = (
        part for node in tree.get("nodes", ()) if "mesh" in node for part in tree["meshes"][node["mesh"]]["primitives"]
    )
    return sum(tree["accessors"][part.get("indices", part["attributes"]["POSITION"])]["count"] // 3 for part in parts)


def _check_count(triangles: int) -> None:
    if triangles > MOST_TRIANGLES:
        raise ShapeError(f"it is too large: {triangles:,} triangles, and the limit is {MOST_TRIANGLES:,}; simplify it")


@lru_cache(maxsize=32)
def _read(path: Path, *version: int) -> Surface:
    try:
        _check_count(_declared_faces(path.suffix.lower(), path.read_bytes()))
        import trimesh  # slow to import, and most scenes have no mesh file

        mesh = trimesh.load_mesh(path, process=False, skip_materials=True)
        surface = Surface(np.array(mesh.vertices, dtype=float), np.array(mesh.faces, dtype=np.int64))
    except ShapeError:
        raise
    except Exception as error:  # each of trimesh's parsers fails in its own way
        raise ShapeError(f"it can't be read as {path.suffix} ({error}); export it again") from None
    if not len(surface.triangles):
        raise ShapeError("it is empty: it has no triangles")
    _check_count(len(surface.triangles))
    if not (
        np.isfinite(surface.vertices).all()
        and 0 <= surface.triangles.min() <= surface.triangles.max() < len(surface.vertices)
    ):
        raise ShapeError("it is damaged: a vertex is missing or is not a number; export it again")
    return surface
