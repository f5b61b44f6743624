"""Saving something to take home, under a new name in the export folder."""

from collections.abc import Callable
from datetime import datetime
from itertools import count
from pathlib import Path

from app.model.messages import Messages
from app.model.preferences import Preferences


def export(suffix: str, write: Callable[[Path], object], preferences: Preferences, messages: Messages) -> Path | None:
    """Returns where, if it could be saved."""
    folder, stamp = Path(preferences.export_folder).expanduser(), f"{datetime.now():%Y-%m-%d %H.%M.%S}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / f"Impulse Lab {stamp}{f' ({n})' * (n > 1)}{suffix}" for n in count(1))
        write(path := next(path for path in paths if not path.exists()))
    except OSError as error:
        messages.problem = f"Nothing was saved in {folder}: {error.strerror}. Choose another folder under Export."
        return None
    return path
