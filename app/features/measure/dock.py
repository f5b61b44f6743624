"""The Measure panel on the right: the selected body, its forces, a plot, energy, instruments and export."""

from imgui_bundle import imgui

from app.features.measure.diagram import Diagram
from app.features.measure.energy import energy_panel
from app.features.measure.export import Exporter
from app.features.measure.forces import forces_panel
from app.features.measure.graphs import Graphs
from app.features.measure.importing import Importer, adjust
from app.features.measure.inspector import Inspector
from app.features.measure.instruments import Instruments
from app.features.measure.plot import Plot
from app.features.measure.studies import Knobs, Studies
from app.model.earlier import EarlierRuns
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


_TABS = ("plot", "forces", "energy", "instruments")  # that presenting offers


class Dock:
    def __init__(self, run: Run, playback: Playback, inspector: Inspector, exporter: Exporter, knobs: Knobs) -> None:
        self._run, self._playback, self._inspector, self._exporter = run, playback, inspector, exporter
        self.open = self.large = False
        self.section = "forces"  # the last that was opened
        self._only: str | None = None
        self.earlier, self.studies, self.importer = EarlierRuns(run), Studies(knobs), Importer()
        self.set_for(Bench())

    def set_for(self, bench: Bench) -> None:
        """With a scene's own plots and instruments. Raises SceneError, and then has no plots."""
        view, self.large = bench.view, bench.view.panel == "graphs"
        self.graphs, self.instruments = Graphs(), Instruments(bench.instruments)
        self.diagram = Diagram(view.axes, view.axes_angle, view.pivot)
        self.earlier.forget()
        self.studies.stop()
        check_plots(bench)
        self.graphs = Graphs(map(Plot.of, bench.plots))
        if view.panel == "none":
            self.open = False
        elif view.panel or bench.plots:
            self.show_only(view.panel if view.panel in _TABS else "plot")

    def show_only(self, section: str) -> None:
        self.open, self._only, self.section = True, section, section

    def toggle_large(self) -> None:
        self.large = not (self.large and self.open)
        self.show_only("plot")

    def _section(self, title: str, at_first: bool = False) -> bool:
        if self._only is not None:
            imgui.set_next_item_open(title.lower() == self._only)
        shown = imgui.collapsing_header(title, imgui.TreeNodeFlags_.default_open * at_first)
        if shown and imgui.is_item_toggled_open() and title.lower() in _TABS:
            self.section = title.lower()
        return shown

    def _forces(self, selected: str | None, switches: Switches, camera: Camera) -> None:
        if force := forces_panel(self.diagram, self._run, selected, switches, camera):
            self.graphs.add(force)
            self.show_only("plot")

    def _comparing(self) -> None:
        self.earlier.keeping = widgets.checkbox("Keep earlier runs", self.earlier.keeping, "As faded curves and trails")
        imgui.same_line()
        if widgets.button("Forget them"):
            self.earlier.forget()
        self.importer.showing |= widgets.button("Import measurements…")
        for i, plot in enumerate(self.graphs.plots):
            imgui.push_id(i)
            adjust(plot)
            imgui.pop_id()
        imgui.separator()
        self.studies.controls(self._run, self.graphs.plots)

    def _charts(self, room: float) -> None:
        if (frame := self.graphs.draw(self._run, self.earlier.named(), room)) is not None:
            self._playback.seek(frame)

    def _plots(self, selected: str | None, room: float) -> None:
        """The charts take that height, and their controls follow."""
        export = self._exporter.save_table
        swept = self.large and self.studies.study is not None and bool(self.studies.study.results)
        self.studies.outcome(room - 8 * imgui.get_frame_height(), export) if swept else self._charts(room)
        self.graphs.buttons(self._run, selected, export)
        widgets.beside(label := "Small" if self.large else "Large", 1)
        if widgets.button(label, "Shift+M"):
            self.toggle_large()
        if imgui.tree_node("Compare, import and sweep"):
            imgui.unindent()
            self._comparing()
            imgui.indent()
            imgui.tree_pop()
        if not swept:
            self.studies.outcome(11 * imgui.get_font_size(), export)

    def _note_saved(self) -> None:
        if self._exporter.last_saved:
            widgets.note(f"Saved as {self._exporter.last_saved}")

    def draw_large(self, selected: str | None) -> None:
        """The plots alone, filling the panel."""
        self._plots(selected, _room_left())
        self._note_saved()

    def draw_brief(self, selected: str | None, switches: Switches, camera: Camera) -> None:
        """One section, for presenting."""
        for tab in _TABS:
            if widgets.button(tab.title(), on=tab == self.section):
                self.section = tab
            imgui.same_line()
        imgui.new_line()
        if self.section == "plot":
            self._plots(selected, _room_left() + 2 * imgui.get_frame_height_with_spacing())
        elif self.section == "forces":
            self._forces(selected, switches, camera)
        else:
            energy_panel(self._run.world) if self.section == "energy" else self.instruments.draw(self._run, selected)

    def draw(self, selected: str | None, switches: Switches, camera: Camera, fonts: Fonts) -> list[Edit]:
        run, edits, only = self._run, [], self._only
        if self._section("Body") and selected:
            edits = self._inspector.draw(run.view, selected, fonts)
        if self._section("Arrows and trails"):
            widgets.switch_grid(switches, _ARROWS)
        if self._section("Forces", at_first=True):
            self._forces(selected, switches, camera)
        if self._section("Plot", at_first=True):
            self._plots(selected, (4 + 12 * len(self.graphs.plots)) * imgui.get_font_size())
        if self._section("Energy"):
            energy_panel(run.world)
        if self._section("Instruments"):
            self.instruments.draw(run, selected)
        if self._section("Export"):
            self._exporter.draw()
        self._note_saved()
        self._only = None if self._only == only else self._only
        return edits


def _room_left() -> float:
    """Down to the panel's last two lines, however far it is scrolled."""
    below = imgui.get_window_height() - imgui.get_cursor_pos_y() - imgui.get_style().window_padding.y
    return below - 2 * imgui.get_frame_height_with_spacing()
