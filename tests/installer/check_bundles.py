"""What `python -m installer` left in dist/, used as a teacher would use it. It takes too long for the usual tests.

It needs Debian's wine, wine64 and qemu-user. TEXTBOOK may name a script of problems with exact answers, which runs the
command that it is given in IMPULSELAB. Screenshots are left in dist/screenshots.
"""

import os
import shlex
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import imageio.v2 as imageio
import pytest
import yaml
from uv import find_uv_bin

from tests.app.conftest import x_server
from tests.installer.desktop import DIST, Desktop, wait_for
from tests.installer.wine import Wine

MOST_MEGABYTES = 450
LESSONS = ("free-fall", "pendulum", "incline")
OLD_PROCESSOR = "Nehalem"  # it has neither AVX nor FMA
CHILD = (
    "import subprocess, sys; sys.exit(subprocess.run([sys.executable, '-m', 'app', 'check', 'tower'],"
    " capture_output=True).returncode)"
)
COURSEWORK = """
def broad_phase(lower, upper):
    meet = ((lower[:, None] <= upper) & (lower <= upper[:, None])).all(axis=2)
    return [(a, b) for a, b in zip(*meet.nonzero()) if a < b]
"""
VARIANT = "from physics.native.shipped import library; print(library().__file__)"

display = pytest.fixture(x_server, name="display")


def built(pattern):
    (file,) = DIST.glob(pattern)
    return file


def output(command, environment):
    done = subprocess.run(command, env=environment, cwd="/", capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def is_small(folder, record_property):
    size = int(output(["du", "-sm", folder], None).split()[0])
    record_property(f"MB in {folder.name}", size)
    return size <= MOST_MEGABYTES


def holds_the_textbook(command, environment, record_property, name):
    output([*command, "lessons", "--check", *LESSONS], environment)
    if script := os.environ.get("TEXTBOOK"):
        given = environment | {"IMPULSELAB": shlex.join(map(str, command))}
        record_property(name, output([sys.executable, Path(script).absolute()], given).splitlines()[-1])


def writes_a_clip(command, environment, file):
    output([*command, "render", "tower", "--seconds", "0.5", "--size", "320x180", "--out", file], environment)
    return len(list(imageio.get_reader(file).iter_data())) == 16


def runs_a_students_code(command, environment, file):
    """Marking it takes another process, and running it takes a call from a kernel back into Python."""
    file.write_text(COURSEWORK)
    run = [*command, "run", "two-boxes", "--seconds", "0.5"]
    same = output([*run, "--code", file], environment) == output(run, environment)
    return same and output([*command, "mark", file], environment).startswith("ok")


def names(scene):
    return [body["name"] for body in scene["bodies"]]


def opens_a_lesson_and_saves_it(command, environment, documents, name):
    """Returns the file."""
    with Desktop([*command, "lesson", "free-fall"], environment) as desktop:
        desktop.wait_for_scene()
        desktop.photograph(name)
        desktop.press("ctrl+s")
        desktop.press("Return")
        (saved,) = wait_for(lambda: list(documents.glob("Impulse Lab/[!.]*.yaml")))
    lesson = yaml.safe_load((DIST.parent / "scenes/lessons/free-fall.yaml").read_bytes())
    assert names(yaml.safe_load(saved.read_bytes())) == names(lesson["scene"])
    return saved


def explains_a_failure(command, environment, logs, name):
    with Desktop(command, environment | {"MESA_GL_VERSION_OVERRIDE": "2.1"}) as desktop:
        desktop.wait_for_window()
        desktop.photograph(name)
    return "needs OpenGL 3.3" in next(logs.rglob("impulselab.log")).read_text()


@pytest.fixture
def wine(display, tmp_path):
    with Wine(tmp_path / "wine", display) as started:
        yield started


def test_the_windows_installer(wine, tmp_path, record_property):
    environment, user = wine.environment, wine.user
    home = user / "AppData/Local/Programs/Impulse Lab"
    entry = user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Impulse Lab.lnk"
    listing = ["wine", "reg", "query", r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall"]
    output(["wine", built("*-setup.exe"), "/S"], environment)
    assert "ImpulseLab" in output(listing, environment) and is_small(home, record_property)
    assert {"vc14_runtime", "ffmpeg", "numpy", "python"} <= {each.name for each in (home / "licences").iterdir()}

    from_menu = ["wine", "start", "/unix", entry]
    saved = opens_a_lesson_and_saves_it(from_menu, environment, user / "Documents", "windows")
    wine.stop()
    assert explains_a_failure(from_menu, environment, user, "windows-failure")
    wine.stop()

    command = ["wine", home / "impulselab.exe"]
    holds_the_textbook(command, environment, record_property, "Windows")
    assert writes_a_clip(command, environment, tmp_path / "clip.mp4")
    assert runs_a_students_code(command, environment, tmp_path / "mine.py")
    output(["wine", home / "python/pythonw.exe", "-c", CHILD], environment)

    (stray := home / "manual/my scene.yaml").write_bytes(saved.read_bytes())
    output(["wine", home / "Uninstall Impulse Lab.exe", "/S"], environment)
    wait_for(lambda: "ImpulseLab" not in output(listing, environment))  # the last thing that it does
    assert sorted(home.rglob("*")) == [stray.parent, stray] and saved.exists() and not entry.exists()


def test_the_portable_zip(wine):
    zipfile.ZipFile(built("*-portable.zip")).extractall(stick := wine.user / "Desktop/Φυσική 1")
    command = ["wine", stick / "Impulse Lab/Impulse Lab.exe"]
    opens_a_lesson_and_saves_it(command, wine.environment, wine.user / "Documents", "portable")
    assert "valid" in output(["wine", stick / "Impulse Lab/impulselab.exe", "check", "tower"], wine.environment)


@pytest.fixture
def linux(display, tmp_path):
    """The unpacked archive, and an environment with no Python on its path, and another Python's settings."""
    with tarfile.open(built("*-linux-x64.tar.gz")) as archive:
        archive.extractall(tmp_path / "my apps", filter="tar")
    (tools := tmp_path / "bin").mkdir()
    for name in ("cat", "dirname", "mkdir", "readlink", "which"):
        (tools / name).symlink_to(shutil.which(name))
    environment = {"PATH": str(tools), "HOME": str(tmp_path), "DISPLAY": display, "LANG": "C.UTF-8"}
    return tmp_path / "my apps/impulselab", environment


def test_the_linux_archive(linux, tmp_path, record_property):
    home, environment = linux
    assert is_small(home, record_property) and (home / "licences/ffmpeg/GPL-3.txt").exists()
    files = set(home.rglob("*"))
    output([home / "add-to-menu"], environment)
    entry = (tmp_path / ".local/share/applications/impulselab.desktop").read_text()
    from_menu = shlex.split(entry.partition("Exec=")[2].partition(" %f")[0])
    another_python = environment | {"PYTHONHOME": "/nowhere"}
    opens_a_lesson_and_saves_it(from_menu, another_python, tmp_path / "Documents", "linux")
    assert explains_a_failure(from_menu, another_python, tmp_path / ".local", "linux-failure")

    holds_the_textbook([home / "impulselab"], environment, record_property, "Linux")
    assert writes_a_clip([home / "impulselab"], environment, tmp_path / "clip.mp4")
    assert runs_a_students_code([home / "impulselab"], another_python, tmp_path / "mine.py")
    output([home / "python/bin/python3", "-c", CHILD], environment)
    assert set(home.rglob("*")) == files  # it wrote nothing there, so deleting the folder uninstalls it


def test_a_processor_without_avx2(linux, record_property):
    home, environment = linux
    python = [shutil.which("qemu-x86_64"), "-cpu", OLD_PROCESSOR, home / "python/bin/python3"]
    assert "baseline" in output([*python, "-c", VARIANT], environment)
    holds_the_textbook([*python, "-m", "app"], environment, record_property, "Without AVX2")


def test_the_wheel_is_small_once_installed(tmp_path, record_property):
    output([find_uv_bin(), "venv", "-p", sys.executable, venv := tmp_path / "environment"], None)
    output([find_uv_bin(), "pip", "install", "-p", venv, "--compile-bytecode", built("*linux_x86_64.whl")], None)
    assert is_small(venv, record_property)
