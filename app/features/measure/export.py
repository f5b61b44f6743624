"""Taking results home: tables, screenshots and clips, each under a new name in one folder."""

from collections.abc import Callable
from pathlib import Path

import moderngl
from imgui_bundle import imgui

from app.model.csv_log import write_columns
from app.model.exports import export
from app.model.messages import Messages
from app.model.preferences import Preferences
from app.render.clips import Clip
from app.render.photographs import photograph, save_picture
from app.ui import widgets


class Exporter:
    def __init__(self, messages: Messages, preferences: Preferences) -> None:
        self._messages, self.preferences = messages, preferences
        self.wants_screenshot = False
        self.last_saved: Path | None = None
        self._clip: Clip | None = None
        self._recorded = 0.0  # s

    @property
    def recording(self) -> bool:
        return self._clip is not None

    def _save(self, suffix: str, write: Callable[[Path], object]) -> None:
        self.last_saved = export(suffix, write, self.preferences, self._messages) or self.last_saved

    def save_table(self, columns: dict[str, list[float]]) -> None:
        self._save(".csv", lambda path: write_columns(path, columns))

    def _start_clip(self, path: Path) -> None:
        self._clip, self._recorded = Clip(path), 0.0

    def finish_clip(self) -> None:
        clip, self._clip = self._clip, None
        try:
            if clip:
                clip.close()
        except OSError as error:
            self.last_saved, self._messages.problem = None, f"The recording was not saved: {error.strerror or error}"

    def capture(self, seconds: float, target: moderngl.Framebuffer) -> None:
        """Call once the frame is drawn, panels and all."""
        if self.wants_screenshot:
            self.wants_screenshot = False
            self._save(".png", lambda path: save_picture(photograph(target), path))
        if clip := self._clip:
            self._recorded += seconds
            image = photograph(target) if clip.frames <= self._recorded * clip.rate else None
            try:
                while image and clip.frames <= self._recorded * clip.rate:
                    clip.add(image)
            except OSError as error:
                clip.discard()
                self._clip, self.last_saved, self._messages.problem = None, None, f"The recording stopped: {error}"
            if clip.full:
                self.finish_clip()

    def draw(self) -> None:
        self.wants_screenshot |= widgets.button("Screenshot", "F12")
        imgui.same_line()
        if self._clip is None:
            for suffix in (".gif", ".mp4"):
                if widgets.button(f"Record {suffix[1:].upper()}"):
                    self._save(suffix, self._start_clip)
                imgui.same_line()
            imgui.new_line()
        elif widgets.button(f"Stop recording ({self._recorded:.0f} s)###stop", on=True):
            self.finish_clip()
        imgui.set_next_item_width(-3.5 * imgui.get_font_size())
        self.preferences.export_folder = imgui.input_text("Folder", self.preferences.export_folder)[1]
