"""The archive for Linux."""

import shutil
import subprocess
from pathlib import Path

from app.shell.icon import icon
from installer.bundle.runtime import Python

PYTHON = Python(
    conda="linux-64",
    uv="x86_64-manylinux_2_28",
    library="lib/python3.11",
    # The graphics driver is loaded into this Python, and must find the system's own copies of some of these.
    unused_packages=(
        *("libgcc", "libgomp", "_openmp_mutex", "ncurses", "readline", "zstd"),
        *("ld_impl_linux-64", "libnsl", "libxcrypt", "libpython"),
    ),
    unused_files=(
        *("bin/[!p]*", "bin/pydoc*", "bin/*-config", "compiler_compat", "man", "share"),
        *("lib/*.a", "lib/*.sh", "lib/cmake", "lib/pkgconfig", "lib/python3.11/config-*"),
    ),
)
_WITH_DEBUG_SYMBOLS = ("bin/python3.11", "lib/python3.11/lib-dynload/*.so")


def _strip(file: Path) -> None:
    """Into a new file, since this one is a link into a package cache."""
    subprocess.run(["strip", "-o", stripped := file.with_name("stripped"), file], check=True)
    stripped.replace(file)


def pack(bundle: Path, stem: Path) -> Path:
    for pattern in _WITH_DEBUG_SYMBOLS:
        for file in list((bundle / "python").glob(pattern)):
            _strip(file)
    for script in ("impulselab", "add-to-menu"):
        shutil.copyfile(Path(__file__).with_name(script), bundle / script).chmod(0o755)
    icon().save(bundle / "impulselab.png")
    archive = Path(f"{stem}.tar.gz")
    subprocess.run(["tar", "-czf", archive, "--owner=0", "--group=0", "-C", bundle.parent, bundle.name], check=True)
    return archive
