"""A window that can't open says why in a dialog and in a log, since whoever started it may have no terminal.

Nothing compiled is imported here, or by the package, so that a damaged installation can still be reported.
"""

import os
import platform
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from subprocess import DEVNULL, Popen
from typing import TextIO

import platformdirs

from app.model.errors import CommandError
from physics.scene.errors import SceneError

_LONGEST_LOG = 1_000_000  # bytes, after which it starts afresh
_LONGEST_CAUSE = 1500  # characters: a dialog can't scroll
_DIALOG = "import sys, xdialog; xdialog.error('Impulse Lab', sys.argv[1])"


class StartFailure(CommandError):
    """The computer or the installation is at fault, and not what was typed."""


def log_file() -> Path:
    return platformdirs.user_log_path("impulselab") / "impulselab.log"


def open_log() -> TextIO:
    """Where it can't be written, what is logged is dropped."""
    try:
        (file := log_file()).parent.mkdir(parents=True, exist_ok=True)
        full = file.exists() and file.stat().st_size > _LONGEST_LOG
        return open(file, "w" if full else "a", buffering=1, encoding="utf-8", errors="backslashreplace")
    except OSError:
        return open(os.devnull, "w", encoding="utf-8")


def explained(error: Exception) -> str:
    """The cause and the remedy."""
    if isinstance(error, CommandError | SceneError):
        return str(error)
    return (
        f"{traceback.format_exception_only(error)[-1].strip()}\n\nInstall Impulse Lab again, in case a file is damaged"
        " or an antivirus program has removed one. If that doesn't help, report the fault, with the log."
    )


@contextmanager
def starting() -> Iterator[None]:
    """Around what a window needs of the computer. Any failure becomes a StartFailure, which `main` reports."""
    try:
        yield
    except Exception as error:
        raise StartFailure(explained(error)) from error


def report(error: Exception) -> Popen[bytes]:
    """Log it, and open the dialog. That is a process of its own, so that a script need not wait for a click."""
    with suppress(OSError), open_log() as log:
        print(f"\n{datetime.now():%Y-%m-%d %H:%M:%S} Impulse Lab {version('impulselab')}", *sys.argv[1:], file=log)
        print(f"{platform.platform()}, Python {platform.python_version()}", file=log)
        traceback.print_exception(error, file=log)
    where = f"The details are in {log_file()}" if os.access(log_file(), os.W_OK) else f"{log_file()} can't be written."
    print(where, file=sys.stderr, flush=True)
    text = f"{explained(error)[:_LONGEST_CAUSE]}\n\n{where}"
    return Popen([sys.executable, "-P", "-c", _DIALOG, text], stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL)
