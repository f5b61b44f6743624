"""Mesh files as modellers export them."""

import base64
import json
import struct

import numpy as np
import pytest
import trimesh
from pytest import approx

from physics.api.view import View
from physics.shapes.mesh_files import read_mesh
from physics.shapes.polyhedron import ShapeError
from tests.scenery import box, world

CORNERS = "v -1 {y} -1\nv -1 {y} 1\nv 1 {y} 1\nv 1 {y} -1\n"
SQUARE = CORNERS.format(y=0) + "f 1 2 3 4\n"
HORSESHOE = [(x, 0, z) for x, z in [(-2, 2), (-1, 2), (-1, -1), (1, -1), (1, 2), (2, 2), (2, -2), (-2, -2)]]
DART = [(0, 0, 0), (1, 0, 1), (2, 0, 0), (1, 0, 3)]
TRIANGLE = struct.pack("<9f", -2, 0, -2, 0, 0, 2, 2, 0, -2)
INLINE = "data:application/octet-stream;base64," + base64.b64encode(TRIANGLE).decode()
FACET = "facet normal 0 1 0\nouter loop\nvertex -2 0 -2\nvertex 0 0 2\nvertex 2 0 -2\nendloop\nendfacet\n"


@pytest.fixture
def read(tmp_path):
    def reader(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return trimesh.Trimesh(*read_mesh(tmp_path / name), process=False)

    return reader


def rows(points, start=""):
    return "".join(f"{start}{x} {y} {z}\n" for x, y, z in points)


def obj(points):
    return rows(points, "v ") + f"f {' '.join(str(n + 1) for n in range(len(points)))}\n"


def ply(points, form="ascii", comment=b"plain"):
    header = f"\nelement vertex {len(points)}\n" + "".join(f"property float {axis}\n" for axis in "xyz")
    header += "element face 1\nproperty list uchar int vertex_indices\nend_header\n"
    if form == "ascii":
        body = f"{rows(points)}{len(points)} {' '.join(map(str, range(len(points))))}\n".encode()
    else:
        body = np.array(points, "<f4").tobytes() + bytes([len(points)]) + np.arange(len(points), dtype="<i4").tobytes()
    return f"ply\nformat {form} 1.0\ncomment ".encode() + comment + header.encode() + body


def gltf(uri=INLINE, accessor=(), primitive=(), **more):
    vertices = {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"} | dict(accessor)
    return json.dumps({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, **dict(primitive)}]}], "accessors": [vertices],
        "buffers": [{"uri": uri, "byteLength": 36}], "bufferViews": [{"buffer": 0, "byteLength": 36}], **more,
    })  # fmt: skip


def test_negative_indices_count_from_their_own_line(read):
    mesh = read("m.obj", "".join(CORNERS.format(y=y) + "f -4/-1 -3/-1 -2/-1 -1/-1\n" for y in (1, 0)))
    assert mesh.triangles_center[:, 1].tolist() == [1, 1, 0, 0]


@pytest.mark.parametrize(
    ("name", "write"), [("m.obj", obj), ("m.ply", ply), ("m.ply", lambda points: ply(points, "binary_little_endian"))]
)
@pytest.mark.parametrize(("outline", "area", "facing"), [(HORSESHOE, 10, 1), (DART, 2, -1)])
@pytest.mark.parametrize("start", range(4))
@pytest.mark.parametrize("way", [1, -1])
def test_a_concave_face_keeps_its_notch_and_its_side(read, name, write, outline, area, facing, start, way):
    turn = trimesh.transformations.euler_matrix(start, 2 * start, 0)[:3, :3]
    mesh = read(name, write((np.roll(outline, start, axis=0)[::way] @ turn.T).tolist()))
    assert mesh.area == approx(area, rel=1e-5) and mesh.face_normals @ turn[:, 1] == approx(facing * way, rel=1e-5)


@pytest.mark.parametrize(
    "content",
    [
        *(SQUARE.encode(encoding) for encoding in ("utf-8-sig", "utf-16")),
        ("# Würfel\nmtllib gone.mtl\no Würfel\nusemtl Grün\n" + SQUARE).encode("cp1252"),
        ("# 図表\n" + SQUARE).encode("shift_jis"),  # its last byte is a backslash
        *(SQUARE.replace("\n", end) for end in ("\r", "\r\n", " # note\n  ")),
        SQUARE.replace(" ", "\t").rstrip(),
        SQUARE.replace("2 3", "2 \\\n3"),
        SQUARE.replace("f 1 2 3 4", "vn 0 1 0\nvt 0 0\nf 1//1 2//1 3/1/1 4/1"),
        SQUARE + "v 9 9 9 1 0 0\nl 1 5\np 5\n",
    ],
)
def test_an_obj_file_reads_the_same_however_it_was_saved(read, content):
    mesh = read("m.obj", content)
    assert mesh.area == 4 and mesh.bounds.tolist() == [[-1, 0, -1], [1, 0, 1]]


@pytest.mark.parametrize("line", ["f 1 2 5", "f 0 1 2", "f -5 1 2", "f 1 2", "f 1 2 x", "v 1,5 0 0", "v 1 2"])
def test_a_damaged_line_of_an_obj_file_is_named(read, line):
    with pytest.raises(ShapeError, match=f"line 6, '{line}'"):
        read("m.obj", f"{SQUARE}{line}\nf 1 2 3\n")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *(("m.stl", f"solid Würfel\n{FACET}endsolid\n".encode(each)) for each in ("cp1252", "utf-8-sig", "utf-16")),
        ("m.ply", ply([(-2, 0, -2), (0, 0, 2), (2, 0, -2)], comment="Würfel".encode("cp1252"))),
        ("m.ply", b"\xef\xbb\xbf" + ply([(-2, 0, -2), (0, 0, 2), (2, 0, -2)])),
        ("m.gltf", gltf().encode("utf-8-sig")),
        ("m.gltf", gltf(extensionsRequired=["KHR_materials_unlit", "KHR_texture_transform"])),
    ],
)
def test_other_formats_take_marks_old_comments_and_extensions_of_looks(read, name, content):
    assert read(name, content).area == 8


@pytest.mark.parametrize(("uri", "name"), [("my%20d%C3%A9.bin", "my dé.bin"), ("a%20b.bin", "a%20b.bin")])
def test_a_buffer_is_found_by_its_uri(read, tmp_path, uri, name):
    with pytest.raises(ShapeError, match=r"buffer '.*\.bin' is missing"):
        read("m.gltf", gltf(uri))
    (tmp_path / name).write_bytes(TRIANGLE)
    assert read("m.gltf", gltf(uri)).area == 8


@pytest.mark.parametrize(
    ("content", "feature"),
    [
        *(
            (gltf(extensionsRequired=[name]), name)
            for name in ("KHR_draco_mesh_compression", "EXT_meshopt_compression", "ACME_later")
        ),
        (gltf(accessor={"normalized": True}), "KHR_mesh_quantization"),
        (gltf(accessor={"sparse": {}}), "sparse accessors"),
        (gltf(primitive={"mode": 6}), "triangle fans"),
    ],
)
@pytest.mark.parametrize("suffix", ["gltf", "glb"])
def test_what_a_gltf_file_needs_and_cannot_have_is_refused_by_name(read, content, feature, suffix):
    header = struct.pack("<4sIII4s", b"glTF", 2, 20 + len(content), len(content), b"JSON") * (suffix == "glb")
    with pytest.raises(ShapeError, match=f"it uses {feature},"):
        read(f"m.{suffix}", header + content.encode())


def test_a_model_in_millimetres_with_z_up_stands_upright(tmp_path):
    trimesh.creation.box(bounds=[(0, 0, 0), (1000, 2000, 3000)]).export(tmp_path / "part.stl")
    made = world(dict(name="b", shape="mesh", file=tmp_path / "part.stl", scale="1 mm", up="Z"))
    assert made["b"].centre_of_mass == approx((0.5, 1.5, -1))
    assert made["b"].inertia == approx(world(box("b", (1, 3, 2)))["b"].inertia, abs=1e-9)
    assert trimesh.Trimesh(*View(made).members[1].shape.surface()).volume == approx(6)
