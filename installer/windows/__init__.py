"""The installer and the portable zip for Windows. NSIS builds the installer, and the program that the icon starts."""

import io
import shutil
import subprocess
import zipfile
from collections.abc import Iterator
from importlib import resources
from pathlib import Path, PureWindowsPath

from app.shell.icon import icon
from installer.bundle.runtime import Python, remove

PYTHON = Python(
    conda="win-64",
    uv="x86_64-pc-windows-msvc",
    library="Lib",
    unused_packages=("tk",),
    unused_files=(
        *("*.pdb", "api-ms-*", "vcamp*", "vccorlib*", "DLLs/*test*", "DLLs/_tkinter.pyd", "Lib/tkinter"),
        *("bin", "lib", "libs", "share", "Scripts", "Tools"),
    ),
    borrowed=("distlib",),
)
_TERMINAL_MAIN = (
    "import runpy, sys\nsys.argv.insert(1, 'terminal')\nrunpy.run_module('impulselab_launcher', run_name='__main__')\n"
)


def _settle_libraries(home: Path) -> None:
    """Conda finds these through PATH. Beside the modules that load them, they need no setting."""
    for pattern in ("ffi*.dll", "lib*.dll", "sqlite3.dll", "zlib.dll"):
        for file in home.glob(f"Library/bin/{pattern}"):
            file.replace(home / "DLLs" / file.name)
    remove(home, "Library")


def _command() -> bytes:
    """impulselab.exe, made as pip makes a command: distlib's launcher, the line that names Python, and a zip."""
    with zipfile.ZipFile(script := io.BytesIO(), "w") as archive:
        archive.writestr("__main__.py", _TERMINAL_MAIN)
    launcher = (resources.files("distlib") / "t64.exe").read_bytes()
    return launcher + b"#!<launcher_dir>\\python\\python.exe -I\r\n" + script.getvalue()


def _removals(bundle: Path) -> Iterator[str]:
    """The uninstaller names every file, so that it leaves any other, even in the program's own folder."""
    for path in sorted(bundle.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(bundle))).replace("$", "$$")
        yield f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n'


def _nsis(script: str, **values: str | Path) -> None:
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run(["makensis", "-V2", "-WX", *definitions, Path(__file__).with_name(script)], check=True)


def pack(bundle: Path, stem: Path, version: str) -> Iterator[Path]:
    _settle_libraries(bundle / "python")
    (bundle / "impulselab.exe").write_bytes(_command())
    icon().save(picture := bundle.with_name("icon.ico"))
    _nsis("launcher.nsi", OUT=bundle / "Impulse Lab.exe", ICON=picture, VERSION=version)
    yield Path(shutil.make_archive(f"{stem}-portable", "zip", bundle.parent, bundle.name))
    (removals := bundle.with_name("removals.nsh")).write_text("".join(_removals(bundle)), encoding="utf-8-sig")
    setup = Path(f"{stem}-setup.exe")
    _nsis("setup.nsi", OUT=setup, ICON=picture, VERSION=version, BUNDLE=bundle, REMOVALS=removals)
    yield setup
