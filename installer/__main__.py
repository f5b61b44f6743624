"""`python -m installer`, on x64 Linux, builds all that is handed out into dist/."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

from uv import find_uv_bin

from installer import linux, windows
from installer.bundle import ROOT, runtime
from installer.kernels.systems import SYSTEMS

DIST = ROOT / "dist"
_TOOLS = {"micromamba": "from the Mamba project", "makensis": "apt install nsis", "strip": "apt install binutils"}


def _wheel(system: str, version: str) -> Path:
    environment = os.environ | {"IMPULSELAB_BUILD_FOR": system}
    command: list[str | Path] = [find_uv_bin(), "build", "--wheel", "-q", "-p", sys.executable, "-o", DIST, ROOT]
    subprocess.run(command, env=environment, check=True)
    return DIST / f"impulselab-{version}-cp311-abi3-{SYSTEMS[system].wheel}.whl"


def main() -> None:
    if missing := [f"{tool} ({remedy})" for tool, remedy in _TOOLS.items() if not shutil.which(tool)]:
        sys.exit(f"Install {' and '.join(missing)}, then run this again.")
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    start = time.monotonic()

    def announce(file: Path) -> Path:
        print(f"{time.monotonic() - start:4.0f} s {file.stat().st_size / 2**20:4.0f} MB  dist/{file.name}", flush=True)
        return file

    shutil.rmtree(DIST, ignore_errors=True)
    wheels = {system: announce(_wheel(system, version)) for system in SYSTEMS}
    with tempfile.TemporaryDirectory() as work:
        for_linux, for_windows = Path(work, "impulselab"), Path(work, "Impulse Lab")
        runtime.assemble(for_linux, linux.PYTHON, wheels["linux"])
        runtime.assemble(for_windows, windows.PYTHON, wheels["windows"])
        for bundle, python in ((for_linux, linux.PYTHON), (for_windows, windows.PYTHON)):
            runtime.precompile(bundle, python, interpreter=for_linux / "python/bin/python3")
        announce(linux.pack(for_linux, DIST / f"impulselab-{version}-linux-x64"))
        for file in windows.pack(for_windows, DIST / f"impulselab-{version}-windows-x64", version):
            announce(file)


if __name__ == "__main__":
    main()
