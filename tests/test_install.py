import os
import subprocess
import sys
import zipfile
from pathlib import Path

from PIL import Image
from uv import find_uv_bin


def test_the_wheel_runs_outside_the_checkout_and_compiles_on_first_launch(tmp_path):
    subprocess.run([find_uv_bin(), "build", "--wheel", "-q", "-o", tmp_path, Path(__file__).parents[1]], check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site := tmp_path / "site")
    code = (
        "import sys, app.cli, scenes, shaders; print(app.__file__, scenes.__file__, shaders.__file__);"
        " sys.exit(app.cli.main())"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, "render", "terrain", "--seconds", "1", "--out", "out.png"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site), "XDG_CACHE_HOME": str(tmp_path / "cache")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 and done.stdout.count(str(site)) == 3, done.stderr
    assert "Compiling the engine" in done.stderr
    assert len(Image.open(tmp_path / "out.png").getcolors(10**6)) > 500
