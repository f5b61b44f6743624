"""The `impulselab` command. Each verb imports what it needs, so that the simple ones start at once."""

import faulthandler
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from importlib import import_module

from app.cli.failures import StartFailure, open_log, report, starting
from app.cli.streams import ReaderLeft, guarded_errors, guarded_output
from app.model.errors import CommandError
from physics.scene.errors import SceneError


def _perform(words: list[str]) -> int:
    from app.cli.parser import build_parser
    from physics.native.shipped import NoCompiler

    parser, verbs = build_parser()
    if not words or words[0] not in (*verbs, "-h", "--help", "--version"):
        words.insert(0, "open")
    arguments = parser.parse_args(words)
    module, function = arguments.handler.split(":")
    with starting() if module == "app.cli.launch" else nullcontext():
        handler = getattr(import_module(module), function)
    try:
        return handler(arguments) or 0
    except NoCompiler as error:
        raise CommandError(str(error)) from None


def main(words: Sequence[str] | None = None) -> int:
    with guarded_errors():
        try:
            with guarded_output():
                return _perform(list(sys.argv[1:] if words is None else words))
        except (SceneError, CommandError) as error:
            print(error, file=sys.stderr)
            if isinstance(error, StartFailure):
                report(error)
            return 2
        except ReaderLeft:
            return 0
        except KeyboardInterrupt:
            return 130


def main_from_desktop() -> int:
    """For a menu entry or an icon, which has no terminal: all output is logged, and any failure gets a dialog."""
    sys.stdout = sys.stderr = open_log()
    faulthandler.enable()
    try:
        return _perform(sys.argv[1:])
    except Exception as error:
        report(error).wait()
        return 2
