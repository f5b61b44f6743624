"""The selected body."""

from app.model.run import Run


class Selection:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.wanted: str | None = None  # kept through frames in which there is no such body

    @property
    def name(self) -> str | None:
        """The selected body, if it exists in this frame."""
        return self.wanted if self.wanted is not None and self.wanted in self._run.world else None

    def select(self, name: str | None) -> None:
        self.wanted = name

    def clear(self) -> None:
        self.wanted = None

    def select_next(self) -> None:
        if names := [body.name for body in self._run.world.bodies]:
            self.wanted = names[(names.index(self.name) + 1) % len(names) if self.name in names else 0]
