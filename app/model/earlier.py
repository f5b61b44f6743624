"""The last few runs of a scene, kept so that their curves and trails can be set beside the present one's."""

from collections.abc import Mapping

from app.model.run import Run
from physics.analysis.history import History

_MOST_RUNS, _MOST_BYTES = 4, 64 * 2**20
_SHORTEST = 20  # steps: dragging a slider starts many runs that come to nothing


def _terms(history: History, sliders: Mapping[str, str]) -> dict[str, str]:
    switches = {key: f"{key}: {str(value).lower()}" for key, value in history.timeline.world.settings}
    return {f"={name}": f"{name} = {value}" for name, value in sliders.items()} | switches


class EarlierRuns:
    def __init__(self, run: Run) -> None:
        self._run, self.keeping = run, True
        self.forget()

    def forget(self) -> None:
        self._runs: list[tuple[History, dict[str, str]]] = []
        self._present = self._run.history, dict[str, str]()

    def keep_only(self, history: History, sliders: Mapping[str, str]) -> None:
        self.forget()
        self._runs, self.keeping = [(history, _terms(history, sliders))], True

    def follow(self, sliders: Mapping[str, str]) -> None:
        """Call in each frame. A run takes the place of an earlier one that had the same sliders and switches."""
        (history, terms), run = self._present, self._run
        self._present = run.history, _terms(run.history, sliders)
        if run.remote or not self.keeping:
            self._runs = []
        elif history is not run.history and history.timeline.last >= _SHORTEST:
            self._runs = [*(each for each in self._runs if each[1] != terms), (history, terms)][-_MOST_RUNS:]
            while sum(each.timeline.nbytes for each, _ in self._runs) > _MOST_BYTES:
                del self._runs[0]

    def named(self) -> list[tuple[str, History]]:
        """Oldest first, each by what sets it apart."""
        every = [self._present[1], *(terms for _, terms in self._runs)]
        varied = [key for key in every[0] if len({terms.get(key) for terms in every}) > 1]
        return [
            (", ".join(terms[key] for key in varied if key in terms) or "the last run", history)
            for history, terms in self._runs
        ]
