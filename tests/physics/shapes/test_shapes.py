import numpy as np
import pytest
import trimesh
from pytest import approx

import physics
from physics.api.view import View
from physics.collision.colliders.kinds import KINDS
from physics.core.tuning import MAX_HULL_VERTICES
from physics.scene.solids import ColliderKind
from physics.shapes import mesh_files
from physics.shapes.polyhedron import convex_hull
from tests.scenery import after, body, box, floor, world

POINTS = np.random.default_rng(4).normal(size=(300, 3)) + 2


@pytest.mark.parametrize(
    "keys",
    [
        dict(shape="box", size=(1, 2, 3)),
        dict(shape="sphere", radius=0.7),
        dict(shape="capsule", radius=0.3, height=1.7),
        dict(shape="cylinder", radius=0.4, height=1.1),
        dict(shape="ramp", size=(3, 1, 2)),
        dict(shape="pyramid", size=(2, 3, 1)),
        dict(shape="hull", vertices=POINTS),
    ],
)
def test_mass_properties_agree_with_trimesh(keys):
    made = world(dict(name="b", mass=5) | keys)
    solid = trimesh.convex.convex_hull(
        POINTS if "vertices" in keys else View(made).members[1].shape.surface(256).vertices
    )
    assert made["b"].centre_of_mass == approx(solid.center_mass, abs=1e-9)
    assert made["b"].inertia == approx(solid.moment_inertia * 5 / solid.mass, rel=5e-4, abs=1e-9)


def test_a_hull_merges_coplanar_faces_even_in_single_precision():
    cube = trimesh.creation.box().subdivide().apply_transform(trimesh.transformations.euler_matrix(1, 2, 3))
    hull = convex_hull(cube.vertices.astype(np.float32).astype(float))
    assert (len(hull.vertices), len(hull.edges), len(hull.faces)) == (8, 12, 6)


@pytest.mark.parametrize(
    "solid",
    [
        trimesh.creation.icosphere(4),
        trimesh.creation.cylinder(1, 2, sections=100),
        trimesh.creation.cone(1, 2, sections=200),
    ],
)
def test_a_hull_is_capped_and_still_closed_and_convex(solid):
    hull = convex_hull(np.array(solid.vertices))
    assert len(hull.vertices) <= MAX_HULL_VERTICES
    assert len(hull.vertices) - len(hull.edges) + len(hull.faces) == 2
    assert trimesh.Trimesh(*hull.surface).volume == approx(solid.volume, rel=0.12)


@pytest.mark.parametrize("collider", list(ColliderKind))
@pytest.mark.parametrize("shape", [dict(shape="box", size=(1, 1, 1)), dict(shape="sphere", radius=0.5)])
def test_every_collider_kind_is_estimated_from_the_shapes_size(shape, collider):
    assert collider in [kind.name for kind in KINDS]
    made = after(2, floor(), dict(name="b", position=(0, 1, 0), collider=collider) | shape)
    assert made["b"].position[1] == approx(0.5, abs=0.04)


def load_with(folder, file, **keys):
    keys = "".join(f", {key}: {value}" for key, value in keys.items())
    (folder / "scene.yaml").write_text(f"bodies:\n  - {{name: b, shape: mesh, file: {file}{keys}}}\n", encoding="utf-8")
    return physics.load(folder / "scene.yaml")


@pytest.mark.parametrize("suffix", [".obj", ".stl", ".ply", ".glb", ".gltf"])
def test_mesh_files_load_beside_the_scene_with_a_scale(tmp_path, suffix):
    (tmp_path / "modèles").mkdir()
    trimesh.creation.box((1, 2, 3)).export(tmp_path / f"modèles/brick{suffix}")
    made = load_with(tmp_path, f"modèles/brick{suffix}", scale=0.5)
    assert made["b"].inertia == approx(world(box("b", (0.5, 1, 1.5)))["b"].inertia, abs=1e-6)


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("gone.obj", None, "no such file"),
        ("empty.obj", "", "empty"),
        ("flat.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nf 1 2 3\nf 2 4 3\n", "flat"),
        ("nan.obj", "v 0 0 0\nv 1 0 nan\nv 0 1 0\nf 1 2 3\n", "damaged"),
        ("junk.glb", "junk", "can't be read"),
        ("notes.txt", "", "not a kind of mesh file"),
        ("big.obj", "# padding\n" * 200, "too large"),
    ],
)
def test_a_bad_mesh_names_the_file_the_line_and_the_cause(tmp_path, monkeypatch, file, content, cause):
    monkeypatch.setattr(mesh_files, "MOST_MESH_BYTES", 1000)
    if content is not None:
        (tmp_path / file).write_text(content)
    with pytest.raises(physics.SceneError, match=rf"line 2: bodies\[0\].file: .*{file}: .*{cause}"):
        load_with(tmp_path, file)


def test_a_flat_hull_is_refused():
    with pytest.raises(physics.SceneError, match=r"'b'.*flat"):
        world(body("b", "hull", vertices=[(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)]))
