import csv
import json
import os
import subprocess
import sys

import imageio.v2 as imageio
import numpy as np
import pytest
from PIL import Image
from pytest import approx

import physics
from app.cli import main
from app.cli.sources import source_of
from tests.physics.explain.examples import CRUSH
from tests.scenery import ball, box, floor, scene


@pytest.fixture
def file(tmp_path):
    (tmp_path / "s.yaml").write_text(
        json.dumps(scene(floor(), ball("b", 0.5, (0, 9, 0)), box('=1+1, "x"', (1, 1, 1), (3, 0.5, 0))))
    )
    return str(tmp_path / "s.yaml")


def command(*words, **environment):
    settings = {key: value for key, value in (os.environ | environment).items() if value is not None}
    return subprocess.run(
        [sys.executable, "-m", "app", *map(str, words)], capture_output=True, text=True, env=settings, timeout=120
    )


def test_list_and_check(capsys):
    assert main(["list"]) == 0 and capsys.readouterr().out.split() == physics.presets()
    assert main(["check", "terrain"]) == 0 and "valid" in capsys.readouterr().out


def test_run_writes_the_contracts_csv_and_keeps_names_as_text(file, capsys):
    assert main(["run", file, "--seconds", "1", "--csv", "-", "--every", "30"]) == 0
    header, *rows = csv.reader(capsys.readouterr().out.splitlines())
    assert ",".join(header) == "time,body,x,y,z,qw,qx,qy,qz,vx,vy,vz,wx,wy,wz,asleep"
    assert [row[:2] for row in rows] == [
        [time, name] for time in ("0.0", "0.5", "1.0") for name in ("b", '\'=1+1, "x"')
    ]
    made = physics.load(file)
    made.step(60)
    assert [float(cell) for cell in rows[4][2:5]] == made["b"].position.tolist()


def test_explain_as_json_and_as_text(capsys):
    assert main(["explain", "two-boxes", "--step", "1", "--json"]) == 0
    events = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert {event["stage"] for event in events} == set(
        "sweep promote sat contact forces solve correct integrate sleep".split()
    )
    assert all(
        np.linalg.norm(event["axis"]) == approx(1) and "overlap" in event for event in events if event["stage"] == "sat"
    )
    assert main(["explain", "two-boxes", "--body", "ball"]) == 0
    text = capsys.readouterr().out
    assert "Weight changes the velocity of ball" in text and "velocity of lid" not in text


def test_bench_reports_whole_steps_and_their_stages(file, capsys):
    assert main(["bench", file, "--steps", "20", "--threads", "2", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["ms_per_step"] >= sum(report["stages"].values()) > 0


def test_render_draws_the_scene_with_no_display(tmp_path):
    for seconds in (0, 3):
        assert (
            command(
                "render",
                "tower",
                "--seconds",
                seconds,
                "--size",
                "480x270",
                "--out",
                tmp_path / f"{seconds}.png",
                DISPLAY=None,
            ).returncode
            == 0
        )
    standing, fallen = (np.asarray(Image.open(tmp_path / f"{seconds}.png").convert("HSV")) for seconds in (0, 3))
    top_of_colour = [np.flatnonzero((picture[..., 1] > 128).any(axis=1))[0] for picture in (standing, fallen)]
    assert standing.shape == (270, 480, 3) and top_of_colour[0] < top_of_colour[1] - 40


@pytest.mark.parametrize(
    ("words", "environment", "message"),
    [
        (["towr"], {}, "did you mean 'tower'"),
        (["run", "tower", "--seconds", "nan"], {}, "give a number from 0 to 1,000,000"),
        (["run", "tower", "--seconds", "1", "--csv", "no/such/folder.csv"], {}, "can't be written"),
        (["render", "tower", "--out", "picture.doc"], {}, ".png"),
        (["explain", "tower", "--body", "bal"], {}, "did you mean 'ball'"),
        pytest.param(
            [],
            dict(DISPLAY=None, WAYLAND_DISPLAY=None),
            "no display",
            marks=pytest.mark.skipif("sys.platform != 'linux'"),
        ),
        pytest.param(
            ["render", "tower", "--out", "x.png"],
            dict(MESA_GL_VERSION_OVERRIDE="2.1"),
            "OpenGL 3.3",
            marks=pytest.mark.skipif("sys.platform != 'linux'"),
        ),
    ],
)
def test_bad_input_exits_2_with_its_cause_and_no_traceback(words, environment, message):
    done = command(*words, **environment)
    assert (done.returncode, done.stdout) == (2, "") and message in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "line",
    [
        *(f"{start} --seconds 1e18" for start in ("run tower", "render tower --out x.mp4", "serve tower")),
        "join 127.0.0.1 --code x --csv - --seconds 1e308",
        f"run tower --seconds 1 --every {10**400}",
        f"explain tower --step {10**18}",
        f"bench tower --steps {10**18}",
        f"render tower --out x.png --event {10**18}",
        "render tower --out x.png --size 99999x99999",
        "run tower --seconds 1 --sweep ball.mass=1:2:99999999",
        f"run tower --seconds 1 --set air={'[' * 100_000}",
    ],
    ids=lambda line: line[:50],
)
def test_an_absurd_flag_is_refused_by_name(line, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())
    assert f"argument {line.split()[-2]}: give" in capsys.readouterr().err


def test_a_run_that_is_interrupted_leaves_the_older_table(file, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    (tmp_path / "kept.csv").write_text("kept")
    monkeypatch.setattr(physics.World, "step", interrupt)
    assert main(["run", file, "--seconds", "1", "--csv", str(tmp_path / "kept.csv")]) == 130
    assert (tmp_path / "kept.csv").read_text() == "kept" and len(list(tmp_path.iterdir())) == 2


def test_set_overrides_a_value_and_sweep_tabulates_a_range(file, capsys):
    words = ["--set", "gravity_scale=0.5", "--set", "b.position=[0, 20, 1]", "--sweep", "b.velocity.y=0:4:3"]
    assert main(["run", file, "--seconds", "2", *words]) == 0
    rows = [row for row in csv.DictReader(capsys.readouterr().out.splitlines()) if row["body"] == "b"]
    assert [(row["time"], row["z"], row["b.velocity.y"]) for row in rows] == [
        ("2.0", "1.0", v) for v in ("0.0", "2.0", "4.0")
    ]
    assert [float(row["y"]) for row in rows] == approx([20 - 9.81 + 2 * v for v in (0, 2, 4)])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--set", "b.mas=2"], "did you mean 'mass'"),
        (["--set", "aire=1"], "did you mean 'air'"),
        (["--sweep", "b.mass=1:2:9999", "--seconds", "9999"], "the limit is 1,000,000"),
        (["--sweep", "b.mass=1:0:2"], "greater than 0"),
    ],
)
def test_a_bad_override_is_refused_before_anything_is_written(file, tmp_path, capsys, flags, message):
    (tmp_path / "kept.csv").write_text("kept")
    assert main(["run", file, "--seconds", "1", "--csv", str(tmp_path / "kept.csv"), *flags]) == 2
    assert message in capsys.readouterr().err and (tmp_path / "kept.csv").read_text() == "kept"


@pytest.mark.parametrize(("name", "count"), [("a clip.gif", 21), ("-a clip.mp4", 31)])
def test_render_writes_clips(tmp_path, name, count):
    assert command("render", "tower", "--seconds", 1, "--size", "321x181", "--out", tmp_path / name).returncode == 0
    frames = list(imageio.get_reader(tmp_path / name).iter_data())
    assert len(frames) == count and frames[0].shape[:2] == (180, 320)
    assert np.abs(frames[0][..., :3].astype(int) - frames[-1][..., :3]).mean() > 0.5


def test_a_warning_goes_to_standard_error_and_leaves_the_csv_clean(tmp_path):
    (tmp_path / "s.yaml").write_text(json.dumps(CRUSH))
    done = command("run", tmp_path / "s.yaml", "--seconds", 0.2, "--csv", "-")
    assert done.returncode == 0 and "'crate' could not be solved" in done.stderr and "solved" not in done.stdout


def test_forces_prints_a_line_for_each_kind_from_each_source(capsys):
    assert main(["forces", "hanging-sign", "--body", "sign", "--seconds", "1", "--json"]) == 0
    lines = {line["from"]: line for line in map(json.loads, capsys.readouterr().out.splitlines())}
    assert [line["kind"] for line in lines.values()] == ["weight", "tension", "tension"]
    assert lines["left wire"]["force"] == pytest.approx([-49.05 * 3**0.5 / 2, 49.05 / 2, 0], abs=0.01)
    assert lines["left wire"]["point"] + lines["left wire"]["torque"] == pytest.approx([0, 2.3, 0, 0, 0, 0], abs=1e-4)
    assert main(["forces", "hanging-sign", "--body", "sign"]) == 0
    assert "tension in left wire: 49.05 N" in capsys.readouterr().out
    for name, cause in (("floor", "don't move"), ("sing", "sign")):
        assert main(["forces", "hanging-sign", "--body", name]) == 2 and cause in capsys.readouterr().err


def test_a_lesson_is_run_by_its_name_or_its_file_and_its_sliders_can_be_swept(tmp_path, capsys):
    lesson = {
        "title": "Drop", "seconds": "1", "sliders": [{"name": "h", "min": 1, "max": 9, "value": 5, "unit": "m"}],
        "scene": {"bodies": [{"name": "b", "shape": "sphere", "position": [0, "=h", 0]}]},
        "question": {"text": "?", "choices": ["a", "b"], "answer": 1, "why": "."}, "steps": [{"text": "."}],
        "result": {"label": "y", "formula": "h", "measured": "value('y', 'b', 0)"},
    }  # fmt: skip
    (path := tmp_path / "drop.yaml").write_text(json.dumps(lesson))

    def heights(*words):
        assert main(["run", str(path), "--seconds", "0", *words]) == 0
        return [float(row["y"]) for row in csv.DictReader(capsys.readouterr().out.splitlines())]

    assert (heights(), heights("--set", "h=250 cm"), heights("--sweep", "h=1:3:3")) == ([5], [2.5], [1, 2, 3])
    assert main(["run", str(path), "--seconds", "0", "--set", "h=high"]) == 2 and "h: " in capsys.readouterr().err
    assert main(["forces", str(path), "--body", "b"]) == 0 and "weight" in capsys.readouterr().out
    assert command("render", "pendulum", "--size", "64x64", "--out", tmp_path / "a.png").returncode == 0
    assert (
        source_of("promotion").scene(()) == physics.load("promotion").scene != source_of("lessons/promotion").scene(())
    )
