"""The vertices and faces of a Wavefront OBJ file.

trimesh counts negative indices from the end of the file and fills concave faces in. Assimp refuses indented lines,
comments after a face and names that aren't UTF-8, and tinyobjloader lacks wheels for Python 3.14.
"""

import re

import numpy as np

from physics.core.ndarrays import Floats
from physics.shapes.polyhedron import ShapeError

_STATEMENT = re.compile(r"^[^\S\n]*([vf])[^\S\n]((?:[^\n#\\]+|\\[^\S\n]*\n|\\)*+)", re.MULTILINE)
_WANTED = {"v": "three numbers, with a point for decimals", "f": "the numbers of three or more of the file's vertices"}


def _damaged(statement: re.Match[str]) -> ShapeError:
    line, text = statement.string.count("\n", 0, statement.start()) + 1, statement[0].strip()[:60]
    return ShapeError(f"it is damaged: its line {line}, {text!r}, should have {_WANTED[statement[1]]}")


def read_obj(text: str) -> tuple[Floats, list[list[int]]]:
    """Faces number their vertices from 0. Texture coordinates, normals, materials and lines are passed by."""
    vertices: list[tuple[float, float, float]] = []
    faces: list[list[int]] = []
    highest, reaching_farthest = -1, None
    for statement in _STATEMENT.finditer(text.replace("\r\n", "\n").replace("\r", "\n")):
        words = statement[2].replace("\\", " ").split()
        try:
            if statement[1] == "v":
                x, y, z = map(float, words[:3])
                vertices.append((x, y, z))
                continue
            numbers = [int(word.partition("/")[0]) for word in words]
        except ValueError:
            raise _damaged(statement) from None
        faces.append(face := [number - 1 if number >= 0 else len(vertices) + number for number in numbers])
        if len(face) < 3 or min(face) < 0:
            raise _damaged(statement)
        if max(face) > highest:  # a face may come before its vertices
            highest, reaching_farthest = max(face), statement
    if reaching_farthest and highest >= len(vertices):
        raise _damaged(reaching_farthest)
    return np.array(vertices, dtype=float).reshape(-1, 3), faces
