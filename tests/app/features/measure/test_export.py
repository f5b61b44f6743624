import csv
import math

from app.features.measure.export import Exporter
from app.model.messages import Messages
from app.model.preferences import Preferences


def test_a_table_opens_in_a_spreadsheet_and_never_replaces_another(tmp_path):
    exporter = Exporter(Messages(), Preferences(export_folder=str(tmp_path / "new")))
    for _ in range(2):
        exporter.save_table({"time (s)": [0, 0.5], "=cmd() of é, (m/s²)": [-1.5, math.nan]})
    assert len(list((tmp_path / "new").iterdir())) == 2 and exporter.last_saved.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(exporter.last_saved.read_text("utf-8-sig").splitlines()))
    assert rows == [["time (s)", "'=cmd() of é, (m/s²)"], ["0", "-1.5"], ["0.5", ""]]


def test_a_folder_that_cannot_be_written_is_reported(tmp_path):
    (tmp_path / "file").touch()
    exporter = Exporter(messages := Messages(), Preferences(export_folder=str(tmp_path / "file")))
    exporter.save_table({"x": [1]})
    assert "Nothing was saved" in messages.problem
