"""Time for each stage, and counts of pairs, contacts and islands."""

from imgui_bundle import imgui

from app.model.run import Run
from app.ui import widgets
from physics.api.view import View

_STEPS = 20  # averaged over


class Profiler:
    def __init__(self) -> None:
        self._since: tuple[View, int, dict[str, float]] | None = None
        self._milliseconds: dict[str, float] = {}

    def _measure(self, view: View) -> None:
        steps = view.steps_taken
        if self._since is not None and self._since[0] is view:
            _, earlier, seconds = self._since
            if steps - earlier < _STEPS:
                return
            self._milliseconds = {
                name: 1000 * (now - seconds[name]) / (steps - earlier) for name, now in view.seconds.items()
            }
        self._since = (view, steps, dict(view.seconds))

    def draw(self, run: Run) -> None:
        self._measure(run.view)
        total = sum(self._milliseconds.values())
        for name, value in self._milliseconds.items():
            imgui.text_disabled(name)
            imgui.same_line(7 * imgui.get_font_size())
            imgui.progress_bar(value / (total or 1), (-1, imgui.get_text_line_height()), f"{value:.3f} ms")
        widgets.reading("whole step", f"{total:.3f} ms")
        for name, amount in run.view.counts().items():
            widgets.reading(name, f"{amount:,}")
        widgets.reading("drawing", f"{imgui.get_io().framerate:.0f} frames/s")
        widgets.reading("timeline", f"{run.timeline.nbytes / 2**20:.0f} of {run.timeline.memory_cap / 2**20:.0f} MiB")
