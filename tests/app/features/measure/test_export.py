import csv
import json
import math

import pytest
from PIL import Image

import physics
from app.features.measure.export import Exporter
from app.model import preferences
from app.model.lab import Lab
from app.model.preferences import Preferences
from app.render.clips import Clip


def test_a_table_opens_in_a_spreadsheet_and_never_replaces_another(tmp_path):
    exporter = Exporter(Lab(physics.World(), ""), Preferences(export_folder=str(tmp_path / "new")))
    for _ in range(2):
        exporter.save_table({"time (s)": [0, 0.5], "=cmd() of é, (m/s²)": [-1.5, math.nan]})
    assert len(list((tmp_path / "new").iterdir())) == 2 and exporter.last_saved.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(exporter.last_saved.read_text("utf-8-sig").splitlines()))
    assert rows == [["time (s)", "'=cmd() of é, (m/s²)"], ["0", "-1.5"], ["0.5", ""]]


def test_a_folder_that_cannot_be_written_is_reported(tmp_path):
    (tmp_path / "file").touch()
    exporter = Exporter(Lab(physics.World(), ""), Preferences(export_folder=str(tmp_path / "file")))
    exporter.save_table({"x": [1]})
    assert "Nothing was saved" in exporter.lab.problem


@pytest.mark.parametrize(("text", "theme"), [('{"theme": "light", "later": 1}', "light"), ("{broken", "dark")])
def test_preferences_survive_unknown_keys_and_damage(tmp_path, monkeypatch, text, theme):
    monkeypatch.setattr(preferences, "_file", lambda: tmp_path / "p.json")
    (tmp_path / "p.json").write_text(text)
    Preferences.load().save()
    saved = json.loads((tmp_path / "p.json").read_text())
    assert saved["theme"] == theme and ("later" in saved) == ("later" in text)


@pytest.mark.parametrize("name", ["clip.gif", "clip.mp4"])
def test_a_clip_that_fails_leaves_the_older_one(tmp_path, name):
    (path := tmp_path / name).write_text("older")
    with pytest.raises(KeyboardInterrupt), Clip(path) as clip:
        clip.add(Image.new("RGB", (32, 32)))
        raise KeyboardInterrupt
    assert path.read_text() == "older" and list(tmp_path.iterdir()) == [path]
