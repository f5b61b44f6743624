"""Importing a mesh, in a real window."""

import trimesh
from pytest import approx


def test_a_part_in_millimetres_with_z_up_is_placed_upright_on_the_floor(launch, tmp_path):
    trimesh.creation.box((400, 600, 2000)).export(tmp_path / "part.stl")
    app = launch("--paused")
    app.keys("ctrl+n")
    app.click("Create")
    app.click("Mesh")
    app.type("##path", str(tmp_path / "part.stl"))
    app.click("mm")
    app.click("Z up")
    app.click(app.state["ground"])
    keys = app.until(lambda state: "part 1" in state["bodies"])["bodies"]["part 1"]["keys"]
    assert (keys["scale"], keys["up"], keys["position"][1]) == (0.001, "z", approx(1))
