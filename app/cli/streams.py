"""Standard output and error that may have any encoding, be closed, or lead to a full disk."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO

from app.model.errors import CommandError


class ReaderLeft(Exception):
    """What reads standard output, such as `head`, has had enough."""


class _Closed(io.TextIOBase):
    """In place of the None that Python has for a stream that was closed before it started."""

    def write(self, text: str) -> int:
        raise OSError(errno.EBADF, "it is closed")

    def reconfigure(self, **_: Any) -> None:
        """It has no settings."""


class _Guarded:
    """A stream that hands its failures to a function, so that none is taken for a failure of some file."""

    def __init__(self, stream: TextIO | None, failed: Callable[[OSError], None]) -> None:
        self._stream: Any = stream or _Closed()
        self._failed = failed
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python flushes once more as it exits, and would report the same failure again.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
            self._failed(error)

    def write(self, text: str) -> int:
        with self._guard():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._guard():
            self._stream.flush()


def _stop(error: OSError) -> None:
    if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is how Windows reports a closed pipe
        raise ReaderLeft from None
    raise CommandError(f"Standard output can't be written: {error.strerror}; send it somewhere else") from None


@contextmanager
def guarded_output() -> Iterator[None]:
    """Raises ReaderLeft or CommandError if standard output fails. Letters that it lacks are written as escapes."""
    with redirect_stdout(stream := _Guarded(sys.stdout, _stop)):
        try:
            yield
        finally:
            stream.flush()


@contextmanager
def guarded_errors() -> Iterator[None]:
    """A command goes on without standard error, since there is nowhere left to complain."""
    with redirect_stderr(_Guarded(sys.stderr, lambda _: None)):
        yield
