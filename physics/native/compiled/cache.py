"""Compiled stages on disk, a file each. One that is damaged counts as missing, and so is compiled again."""

import hashlib
import sys
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from os import environ, getpid
from pathlib import Path

import llvmlite.binding as llvm
import platformdirs

from physics.native.sources import digest

_CHECKSUM = hashlib.sha256().digest_size


@cache
def folder() -> Path:
    """It is named for all that the machine code depends on: the sources, the compiler and the processor."""
    chosen = {name: value for name, value in sorted(environ.items()) if name.startswith("NUMBA_")}
    processor = llvm.get_process_triple(), llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    key = repr((digest(), version("numba"), version("llvmlite"), sys.version, processor, chosen))
    return platformdirs.user_cache_path("impulselab") / "kernels" / hashlib.sha256(key.encode()).hexdigest()[:16]


def _checksum(name: str, content: bytes) -> bytes:
    return hashlib.sha256(f"{folder().name} {name}".encode() + content).digest()


def read(name: str) -> bytes | None:
    try:
        stored = (folder() / name).read_bytes()
    except OSError:
        return None
    return stored[_CHECKSUM:] if stored[:_CHECKSUM] == _checksum(name, stored[_CHECKSUM:]) else None


def write(name: str, content: bytes) -> None:
    """Where nothing can be written, each launch compiles for itself."""
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        (partial := folder() / f"{name}.{getpid()}").write_bytes(_checksum(name, content) + content)
        partial.replace(folder() / name)
