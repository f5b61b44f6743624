"""A bundle's folder: conda-forge's Python, with the wheel installed into it by uv."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from uv import find_uv_bin

from installer.bundle import ROOT, licences

_VERSION = "3.11"  # later ones don't start under Wine 8, where the Windows bundle is tried
_UNUSED_PACKAGES = ("pip", "setuptools", "wheel", "packaging", "tzdata")
_UNUSED_MODULES = ("distutils", "idlelib", "lib2to3", "turtledemo", "test")
_UNUSED_IN_SITE = ("bin", "numpy/**/tests", "scipy/**/tests", "imgui_bundle/demos_*", "**/*.pyi", "**/*.lib", "**/*.a")


class Python(NamedTuple):
    """One system's. Paths are from its own folder."""

    conda: str  # conda-forge's name for the system
    uv: str  # and uv's
    library: str  # where the standard library is
    unused_packages: tuple[str, ...]
    unused_files: tuple[str, ...]  # patterns
    borrowed: tuple[str, ...] = ()  # tools of the build that a part of the bundle is taken from


def _run(*words: str | Path) -> None:
    subprocess.run(words, check=True)


def remove(folder: Path, *patterns: str) -> None:
    for pattern in patterns:
        for path in list(folder.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()


def _drop_packages(home: Path, names: set[str]) -> None:
    """`micromamba remove` would run the Python there, which may be one for Windows."""
    for file in list(home.glob("conda-meta/*.json")):
        if (record := json.loads(file.read_bytes()))["name"] in names:
            for path in (file, *record["files"]):
                (home / path).unlink(missing_ok=True)
    _run("find", home, "-type", "d", "-empty", "-delete")


def assemble(bundle: Path, python: Python, wheel: Path) -> None:
    home = bundle / "python"
    site = home / python.library / "site-packages"
    wanted = ("--platform", python.conda, "--override-channels", "-c", "conda-forge", f"python={_VERSION}")
    _run("micromamba", "create", "--yes", "--quiet", "--no-pyc", "--prefix", home, *wanted)
    _drop_packages(home, {*_UNUSED_PACKAGES, *python.unused_packages})
    target = ("--python-platform", python.uv, "--python-version", _VERSION, "--target", site)
    _run(find_uv_bin(), "pip", "install", "-q", "--no-config", "--only-binary", ":all:", *target, wheel)
    shutil.copy(Path(__file__).with_name("impulselab_launcher.py"), site)
    shutil.copytree(ROOT / "docs", bundle / "manual")
    licences.collect(home, site, python.borrowed, bundle / "licences")
    remove(home, ".mambarc", "conda-meta", "etc", "include", "**/__pycache__", *python.unused_files)
    remove(home / python.library, *_UNUSED_MODULES)
    remove(site, *_UNUSED_IN_SITE, ".lock", "impulselab-*/direct_url.json")


def precompile(bundle: Path, python: Python, interpreter: Path) -> None:
    """So that the first launch is like any other. Unpacking changes the files' dates, so bytecode goes by hashes.

    Only the app's own is checked against its source at each launch, since a student may edit that.
    """
    library = bundle / "python" / python.library
    command: list[str | Path] = [interpreter, "-I", "-B", "-W", "ignore", "-m", "compileall", "-qf", "-s", bundle]
    _run(*command, "--invalidation-mode", "unchecked-hash", library)
    _run(*command, "--invalidation-mode", "checked-hash", *(library / "site-packages" / n for n in ("app", "physics")))
