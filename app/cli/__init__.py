"""The `impulselab` command. Each verb imports what it needs, so that the simple ones start at once."""

import sys
from collections.abc import Sequence
from importlib import import_module

from app.cli.parser import build_parser
from app.cli.streams import ReaderLeft, guarded_errors, guarded_output
from app.model.errors import CommandError
from physics.scene.errors import SceneError


def _perform(words: list[str]) -> int:
    parser, verbs = build_parser()
    if not words or words[0] not in (*verbs, "-h", "--help", "--version"):
        words.insert(0, "open")
    arguments = parser.parse_args(words)
    module, function = arguments.handler.split(":")
    return getattr(import_module(module), function)(arguments) or 0


def main(words: Sequence[str] | None = None) -> int:
    with guarded_errors():
        try:
            with guarded_output():
                return _perform(list(sys.argv[1:] if words is None else words))
        except (SceneError, CommandError) as error:
            print(error, file=sys.stderr)
            return 2
        except ReaderLeft:
            return 0
        except KeyboardInterrupt:
            return 130
