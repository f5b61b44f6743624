"""The systems that a wheel carries kernels for. On any other, the wheel is plain Python and depends on Numba."""

import os
import platform
import sys
from typing import NamedTuple

_X64 = {"avx512": "x86-64-v4", "avx2": "x86-64-v3", "baseline": "x86-64"}


class System(NamedTuple):
    marker: tuple[str, str]  # its sys_platform and platform_machine, as pyproject.toml tests them
    wheel: str  # the wheel's platform tag
    triple: str  # LLVM's name for it
    zig: str  # and Zig's
    processors: dict[str, str]  # LLVM's name for the processor of each variant
    suffix: str


SYSTEMS = {
    "linux": System(("linux", "x86_64"), "linux_x86_64", "x86_64-unknown-linux-gnu", "x86_64-linux-gnu", _X64, ".so"),
    "windows": System(("win32", "AMD64"), "win_amd64", "x86_64-pc-windows-msvc", "x86_64-windows-gnu", _X64, ".pyd"),
    "macos": System(
        ("darwin", "arm64"),
        "macosx_11_0_arm64",
        "arm64-apple-macosx11.0",
        "aarch64-macos.11.0",
        {"baseline": "apple-m1"},
        ".so",
    ),
}


def chosen_system() -> str | None:
    """The one that IMPULSELAB_BUILD_FOR names, or else this computer's, if it is among them."""
    here = (name for name, each in SYSTEMS.items() if each.marker == (sys.platform, platform.machine()))
    return os.environ.get("IMPULSELAB_BUILD_FOR") or next(here, None)
