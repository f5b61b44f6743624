"""Writing over a file whole or not at all, by way of a sibling that then takes its name."""

import errno
import os
import platform
import secrets
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

# Then come the process's number and a random word. A folder may be shared, so the computer is named too.
_PREFIX = f".saving-{zlib.crc32(platform.node().encode(errors='replace')):08x}-"


def _sweep(folder: Path) -> None:
    """Remove the siblings of processes that were killed while they wrote."""
    for left in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError, ValueError, OverflowError):
            if not psutil.pid_exists(int(left.name.removeprefix(_PREFIX).partition("-")[0])):
                left.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty file to fill and close. It becomes `path`, unless there is an error. Raises OSError.

    `tempfile` would make it readable by its owner alone. This one has the old file's permissions, or the usual ones.
    """
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "it is a folder")
    if path.exists() and not path.is_file():  # a pipe or a device holds nothing to lose, and must stay what it is
        yield path
        return
    suffix, path = path.suffix[:8], Path(os.path.realpath(path))  # through a link, which stays one
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    _sweep(path.parent)
    sibling = path.with_name(f"{_PREFIX}{os.getpid()}-{secrets.token_hex(4)}{suffix}")
    sibling.touch(exist_ok=False)
    try:
        with suppress(OSError):  # there is no old file, or the disk is of a kind that keeps no permissions
            shutil.copymode(path, sibling)
        yield sibling
        with sibling.open("ab") as file:
            os.fsync(file.fileno())
        sibling.replace(path)
    finally:
        sibling.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    """Raises OSError, and then the old file is as it was."""
    with replacing(path) as sibling:
        sibling.write_bytes(content)
