"""What a glTF file says of itself: how large it is, and whether trimesh will read its geometry rightly."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from physics.scene.limits import MOST_MESH_BYTES
from physics.shapes.polyhedron import ShapeError

# These change only how a model looks, or which kinds of number hold its vertices.
_HARMLESS = ("KHR_materials_", "KHR_texture_", "EXT_texture_", "MSFT_texture_", "KHR_lights_", "KHR_mesh_quantization")
_TRIANGLE_FAN = 6


def tree_of(content: bytes) -> Any:
    binary = content.startswith(b"glTF")
    return json.loads(content[20 : 20 + int.from_bytes(content[12:16], "little")] if binary else content)


def _primitives(tree: Any) -> Iterator[tuple[Any, list[Any]]]:
    """Each one that is drawn, with the accessors of its indices, if it has any, and of its vertices."""
    for node in tree.get("nodes", ()):
        for part in tree["meshes"][node["mesh"]]["primitives"] if "mesh" in node else ():
            numbers = part.get("indices"), part["attributes"]["POSITION"]
            yield part, [tree["accessors"][number] for number in numbers if number is not None]


def declared_triangles(tree: Any) -> int:
    return sum(accessors[0]["count"] // 3 for _, accessors in _primitives(tree))


def unreadable_features(tree: Any) -> list[str]:
    """trimesh passes over each of these without a word, and gives a wrong shape."""
    found = [name for name in tree.get("extensionsRequired", ()) if not name.startswith(_HARMLESS)]
    found += ["EXT_mesh_gpu_instancing"] * ("EXT_mesh_gpu_instancing" in tree.get("extensionsUsed", ()))
    for part, accessors in _primitives(tree):
        found += ["triangle fans"] * (part.get("mode") == _TRIANGLE_FAN)
        found += ["KHR_mesh_quantization"] * bool(accessors[-1].get("normalized"))
        if any("sparse" in accessor for accessor in accessors):
            found.append("sparse accessors")
        elif any("bufferView" not in accessor for accessor in accessors):
            found += part.get("extensions") or ["accessors with no data"]
    return list(dict.fromkeys(found))


class Buffers(dict[str, bytes]):
    """The files beside a model, which it names by URI: `my%20data.bin` is `my data.bin`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()

    def __bool__(self) -> bool:
        return True

    def __missing__(self, uri: str) -> bytes:
        for name in (unquote(uri), uri, Path(unquote(uri)).name):  # not every exporter escapes, or leaves folders out
            if (path := (self.folder / name).resolve()).is_relative_to(self.folder) and path.is_file():
                if path.stat().st_size > MOST_MESH_BYTES:
                    raise ShapeError(f"its buffer {name} is larger than the limit of {MOST_MESH_BYTES:,} bytes")
                return path.read_bytes()
        raise ShapeError(f"its buffer {unquote(uri)[:200]!r} is missing; keep that file in the model's folder")
