"""Reading OBJ, STL, PLY and glTF files."""

import io
import os.path
import re
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from physics.core.ndarrays import Floats
from physics.scene.files.pasting import decoded
from physics.scene.limits import MOST_MESH_BYTES, MOST_TRIANGLES
from physics.scene.parts import LARGEST
from physics.scene.solids import NO_SUCH_MESH
from physics.shapes import gltf
from physics.shapes.obj import read_obj
from physics.shapes.polygons import triangulated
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


def _check_count(triangles: int) -> None:
    """Readers call it with a quick count first, since reading too large a mesh takes seconds and gigabytes."""
    if triangles > MOST_TRIANGLES:
        raise ShapeError(f"it is too large: {triangles:,} triangles, and the limit is {MOST_TRIANGLES:,}; simplify it")


def _checked(vertices: Floats, polygons: Any) -> Surface:
    """`polygons` is an array of triangles, or holds a sequence of vertex numbers for each face."""
    vertices, ready = np.array(vertices, dtype=float), getattr(polygons, "shape", ())[1:] == (3,)
    if not len(polygons):
        raise ShapeError("it is empty: it has no triangles")
    numbers = polygons.ravel() if ready else np.fromiter(chain.from_iterable(polygons), np.int64)
    _check_count(len(numbers) - 2 * len(polygons))
    if not ((np.abs(vertices) <= LARGEST).all() and 0 <= numbers.min() <= numbers.max() < len(vertices)):
        raise ShapeError("it is damaged: a vertex is missing or is not a number; export it again")
    return Surface(vertices, np.array(polygons, dtype=np.int64) if ready else triangulated(vertices, polygons))


def _obj(content: bytes, _: Path) -> Surface:
    text = decoded(content)
    _check_count(text.count("\nf "))
    vertices, triangles = _checked(*read_obj(text))
    used, renumbered = np.unique(triangles, return_inverse=True)  # a stray point or line is no part of the solid
    return Surface(vertices[used], renumbered.reshape(-1, 3))


def _loaded(content: bytes, kind: str, **options: Any) -> Surface:
    import trimesh  # slow to import, and most scenes have no mesh file

    mesh = trimesh.load_mesh(io.BytesIO(content), kind, process=False, skip_materials=True, **options)
    return _checked(mesh.vertices, mesh.faces)


def _stl(content: bytes, _: Path) -> Surface:
    _check_count(content.count(b"endfacet") or (len(content) - 84) // 50)
    return _loaded(content, "stl")


def _ply(content: bytes, _: Path) -> Surface:
    """trimesh would fill concave faces in, so they are taken from it as they were written."""
    from trimesh.exchange.ply import load_ply

    header, end, rest = content.partition(b"end_header")
    _check_count(sum(map(int, re.findall(rb"element face (\d+)", header))))
    header = header.decode("ascii", "ignore").encode()  # only its comments may hold more, in any encoding
    read = load_ply(io.BytesIO(header + end + rest), fix_texture=False, skip_materials=True)
    faces, written = read.get("faces", ()), read["metadata"]["_ply_raw"].get("face", {}).get("data")
    if isinstance(written, dict):
        faces = written.get("vertex_indices", written.get("vertex_index", faces))
    return _checked(read.get("vertices", ()), faces)


def _gltf(content: bytes, path: Path) -> Surface:
    tree = gltf.tree_of(content)
    if features := gltf.unreadable_features(tree):
        named = ", ".join(features)[:200]
        raise ShapeError(f"it uses {named}, which can't be read; export it again with no compression, or as OBJ")
    _check_count(gltf.declared_triangles(tree))
    kind = "glb" if content.startswith(b"glTF") else "gltf"
    return _loaded(content if kind == "glb" else decoded(content).encode(), kind, resolver=gltf.Buffers(path.parent))


_READERS = {".obj": _obj, ".stl": _stl, ".ply": _ply, ".gltf": _gltf, ".glb": _gltf}


@lru_cache(maxsize=32)
def _read(path: Path, *version: int) -> Surface:
    try:
        return _READERS[path.suffix.lower()](path.read_bytes(), path)
    except ShapeError:
        raise
    except Exception as error:  # each of trimesh's parsers fails in its own way
        raise ShapeError(f"it can't be read as {path.suffix} ({error}); export it again") from None
