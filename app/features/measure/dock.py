"""The Measure panel on the right: the selected body, its forces, a plot, energy, instruments and export."""

from imgui_bundle import imgui

from app.features.measure.diagram import Diagram
from app.features.measure.energy import energy_panel
from app.features.measure.export import Exporter
from app.features.measure.forces import forces_panel
from app.features.measure.graphs import Graphs
from app.features.measure.inspector import Inspector
from app.features.measure.instruments import Instruments
from app.features.measure.plot import Plot
from app.model.playback import Playback
from app.model.run import Run
from app.model.switches import Switches
from app.render.camera import Camera
from app.ui import widgets
from app.ui.theme import Fonts
from physics.analysis.quantities import check_plots
from physics.scene.bench import Bench
from physics.scene.edits import Edit

_ARROWS = {
    "forces": ("Force arrows", "From the solver's impulses, in newtons"),
    "velocity": ("Velocity", ""),
    "acceleration": ("Acceleration", ""),
    "angular_momentum": ("Angular momentum", "About its centre of mass"),
    "centre": ("Centre of mass", ""),
    "trail": ("Trail", "The last 900 steps of its path"),
    "strobe": ("Strobe", "Where it was, every 12 steps"),
}


class Dock:
    def __init__(self, run: Run, playback: Playback, inspector: Inspector, exporter: Exporter) -> None:
        self._run, self._playback, self._inspector, self._exporter = run, playback, inspector, exporter
        self.open = False
        self._only: str | None = None
        self.set_for(Bench())

    def set_for(self, bench: Bench) -> None:
        """With a new scene's own plots. Raises SceneError, and then has none."""
        self.graphs, self.instruments, self.diagram = Graphs(), Instruments(), Diagram()
        check_plots(bench)
        self.graphs = Graphs(map(Plot.of, bench.plots))
        if bench.plots:
            self.show_only("plot")

    def show_only(self, section: str) -> None:
        self.open, self._only = True, section

    def _section(self, title: str, at_first: bool = False) -> bool:
        if self._only is not None:
            imgui.set_next_item_open(title.lower() == self._only)
        return imgui.collapsing_header(title, imgui.TreeNodeFlags_.default_open * at_first)

    def draw(self, selected: str | None, switches: Switches, camera: Camera, fonts: Fonts) -> list[Edit]:
        run, edits = self._run, []
        if self._section("Body") and selected:
            edits = self._inspector.draw(run.view, selected, fonts)
        if self._section("Arrows and trails"):
            widgets.switch_grid(switches, _ARROWS)
        if self._section("Forces", at_first=True):
            if force := forces_panel(self.diagram, run, selected, switches, camera):
                self.graphs.add(force)
                self.show_only("plot")
                return edits
        if self._section("Plot", at_first=True):
            if (frame := self.graphs.draw(run, selected, self._exporter.save_table)) is not None:
                self._playback.seek(frame)
        if self._section("Energy"):
            energy_panel(run.world)
        if self._section("Instruments"):
            self.instruments.draw(run, selected)
        if self._section("Export"):
            self._exporter.draw()
        if self._exporter.last_saved:
            widgets.note(f"Saved as {self._exporter.last_saved}")
        self._only = None
        return edits
