"""How a bundle starts. It is copied beside the app, and run with -I, so that no other Python's settings apply."""

import os
import sys

import app.cli


def _isolate_children() -> None:
    """The processes that the app starts are not given -I."""
    for name in ("PYTHONHOME", "PYTHONPATH"):
        os.environ.pop(name, None)
    os.environ["PYTHONNOUSERSITE"] = "1"


if __name__ == "__main__":
    _isolate_children()
    entry = {"terminal": app.cli.main, "desktop": app.cli.main_from_desktop}[sys.argv.pop(1)]
    sys.exit(entry())
