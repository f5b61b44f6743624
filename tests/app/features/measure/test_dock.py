import json

from PIL import Image
from pytest import approx


def test_measuring_and_taking_the_results_home(launch, tmp_path):
    (tmp_path / "impulselab").mkdir()
    (tmp_path / "impulselab/preferences.json").write_text(json.dumps({"export_folder": str(tmp_path / "home")}))
    app = launch("vacuum", "--paused", pixels=True)
    app.keys("m", "n", "n", "period", "period")
    app.click("Forces")
    x, y = app.state["controls"]["Add a curve"]
    app.click("Add a curve")
    app.click((x + 60, y + 68))  # the second of the selected body's quantities
    app.click("Save CSV")
    for section in ("Plot", "Instruments", "Ruler"):
        app.click(section)
    app.keys("g")
    app.until(lambda state: abs(state["view_direction"][0]) + abs(state["view_direction"][1]) < 1e-4)
    for name in ("light ball", "heavy ball"):
        state = app.click(app.state["bodies"][name]["on_screen"])
    assert float(state["readings"][0].removesuffix(" m")) == approx(1.4, abs=0.03)
    for control in ("Export", "Screenshot", "Record GIF"):
        app.click(control)
    app.click("stop")
    table, clip, picture = sorted((tmp_path / "home").iterdir(), key=lambda path: path.suffix)
    header, *rows = table.read_text("utf-8-sig").splitlines()
    assert header == "time (s),y of light ball (m)" and float(rows[2].split(",")[1]) == approx(4.3 - 0.981 / 1800)
    assert Image.open(picture).size == (1280, 720) and Image.open(clip).format == "GIF"
