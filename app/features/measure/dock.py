"""The Measure panel on the right: the selected body, its forces, a plot, energy, instruments and export."""

from imgui_bundle import imgui

from app.features.measure.diagram import forces_panel
from app.features.measure.energy import energy_panel
from app.features.measure.export import Exporter
from app.features.measure.inspector import Inspector
from app.features.measure.instruments import Instruments
from app.features.measure.plot import Plot
from app.model.lab import Lab
from app.model.preferences import Preferences
from app.render.camera import Camera
from app.render.scenery import Switches
from app.ui import widgets
from app.ui.theme import Fonts

_ARROWS = {
    "forces": ("Force arrows", "From the solver's impulses, in newtons"),
    "velocity": ("Velocity", ""),
    "acceleration": ("Acceleration", ""),
    "angular_momentum": ("Angular momentum", "About its centre of mass"),
    "centre": ("Centre of mass", ""),
    "trail": ("Trail", "The last 15 s of its path"),
    "strobe": ("Strobe", "Where it was, five times a second"),
}


class Dock:
    def __init__(self, lab: Lab, preferences: Preferences) -> None:
        self.lab, self.open = lab, False
        self.inspector, self.exporter = Inspector(), Exporter(lab, preferences)
        self.plot, self.instruments = Plot(), Instruments()
        self._only: str | None = None

    def show_only(self, section: str) -> None:
        self.open, self._only = True, section

    def _section(self, title: str, at_first: bool = False) -> bool:
        if self._only is not None:
            imgui.set_next_item_open(title.lower() == self._only)
        return imgui.collapsing_header(title, imgui.TreeNodeFlags_.default_open * at_first)

    def draw(self, switches: Switches, camera: Camera, fonts: Fonts) -> None:
        lab = self.lab
        if self._section("Body") and lab.selection.name:
            self.inspector.draw(lab, lab.selection.name, fonts)
        if self._section("Arrows and trails"):
            widgets.switch_grid(switches, _ARROWS)
        if self._section("Forces", at_first=True):
            forces_panel(lab, camera)
        if self._section("Plot", at_first=True):
            self.plot.draw(lab, self.exporter.save_table)
        if self._section("Energy"):
            energy_panel(lab.run.world)
        if self._section("Instruments"):
            self.instruments.draw(lab)
        if self._section("Export"):
            self.exporter.draw()
        if self.exporter.last_saved:
            widgets.note(f"Saved as {self.exporter.last_saved}")
        self._only = None
