"""The packages that kernels may live in, and a digest that tells whether machine code is theirs."""

import hashlib
from functools import cache
from pathlib import Path

KERNEL_PACKAGES = ("native", "core", "collision", "dynamics")
_ENGINE = Path(__file__).parents[1]


def _files(package: str) -> list[Path]:
    """In the same order on every system."""
    return sorted((_ENGINE / package).rglob("*.py"), key=Path.as_posix)


@cache
def digest() -> str:
    content = b"".join(file.read_bytes() for package in KERNEL_PACKAGES for file in _files(package))
    return hashlib.sha256(content).hexdigest()[:16]


def kernel_modules() -> list[str]:
    """Their names. Those of physics.native are left out, since it has no kernels and part of it needs Numba."""
    files = (file for package in KERNEL_PACKAGES if package != "native" for file in _files(package))
    return [
        ".".join(file.relative_to(_ENGINE.parent).with_suffix("").parts).removesuffix(".__init__") for file in files
    ]
