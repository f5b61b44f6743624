import base64
import io
import pickle
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient
from PIL import Image

import physics
from tests.scenery import G, ball, floor, world

ROOT = Path(__file__).parents[3]


def outputs_of(name, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    book = NotebookClient(nbformat.read(ROOT / "docs" / "notebooks" / name, 4), startup_timeout=600).execute()
    outputs = [output for cell in book.cells for output in cell.get("outputs", ())]
    shown = [each.data for each in outputs if "data" in each]
    assert any("image/png" in each for each in shown) and any(
        "image/gif" in each.get("text/html", "") for each in shown
    )
    assert all("image/png" in each or "text/html" in each for each in shown)
    assert not [each for each in outputs if each.get("name") == "stderr"]
    return "".join(each.get("text", "") for each in outputs) + "".join(each.get("text/html", "") for each in shown)


def test_the_mechanics_notebook_matches_the_textbook(monkeypatch):
    said = outputs_of("mechanics.ipynb", monkeypatch)
    assert float(re.search(r"The worst error is (\S+) mm", said)[1]) < 0.5 and ">weight<" in said


def test_the_engine_notebook_finds_its_mistake_and_mends_it(monkeypatch):
    said = outputs_of("engine.ipynb", monkeypatch)
    assert "def solve_normal(" in said and "differs from the engine" in said and "They part at 1.500 m/s" in said


def where_red(image):
    red, green, _ = np.asarray(image.convert("RGB"), int).transpose(2, 0, 1)
    return np.argwhere(red > green + 100)


def test_an_animation_shows_a_body_fall_and_go_when_an_event_removes_it():
    made = world(floor(), ball("b", 0.3, (0, 3, 0), color="red"), ball("c", 0.3, (2, 0.3, 0), color="blue"))
    made.add_event(at=0.6, remove="b")
    assert len(where_red(Image.open(io.BytesIO(made._repr_png_())))) > 500
    film = Image.open(io.BytesIO(base64.b64decode(re.search('base64,(.*)"', made.run(1)._repr_html_())[1])))
    heights = [where_red(film)[:, 0] for i in range(film.n_frames) if not film.seek(i)]
    assert heights[0].mean() + 50 < heights[10].mean() and not len(heights[-1])


@pytest.mark.parametrize("name", ["atwood", "docking", "solar-system", "skate-park", "obstacle-course", "ragdoll"])
def test_each_kind_of_scene_has_a_picture_and_each_of_its_bodies_a_table(name):
    (made := physics.load(name)).step()
    assert len(Image.open(io.BytesIO(made._repr_png_())).getcolors(10**6)) > 20
    assert all("velocity" in body._repr_html_() for body in made.bodies)


def test_a_run_is_still_a_pair_of_arrays_and_converts_to_the_columns_of_the_csv():
    made = world(ball("b", 0.1), ball("c", 0.1, (1, 0, 0)), events=[{"at": 0.45, "remove": "c"}])
    time, bodies = run = pickle.loads(pickle.dumps(made.run(1, every=6)))
    frame = run.to_frame()
    assert ",".join(frame.columns) == "time,body,x,y,z,qw,qx,qy,qz,vx,vy,vz,wx,wy,wz,asleep"
    assert frame.body.value_counts().to_dict() == {"b": 11, "c": 5} and frame.asleep.dtype == bool
    assert frame[frame.body == "b"].y.tolist() == pytest.approx(-G * time**2 / 2) == bodies["b"].position[:, 1].tolist()
    empty = physics.World()
    assert empty.run(0.1).to_frame().empty and empty.run(0)._repr_html_() and empty._repr_png_()


def test_names_stay_text_in_tables():
    made = world(floor(), ball("<script>&", 0.5, (0, 0.5, 0)))
    trace = made.trace_step()
    worked = next(event for event in trace if event.kind == "NormalSolved")
    for table in (each._repr_html_() for each in (made["<script>&"], trace, worked)):
        assert "&lt;script&gt;&amp;" in table and "<script" not in table


def test_neither_pandas_nor_jupyter_is_needed():
    program = "import sys; sys.modules.update(pandas=None, IPython=None); import physics; physics.load('vacuum').run(1)"
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
