"""What the user is told in a dialog, which stays until it is dismissed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from app.model.errors import CommandError
from physics.scene.errors import SceneError


@dataclass
class Messages:
    problem: str = ""
    news: str = ""  # what is no failure

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """A refusal ends the block, and becomes the problem."""
        try:
            yield
        except (SceneError, CommandError) as error:
            self.problem = str(error)
