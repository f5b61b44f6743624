"""Putting pictures on the screen, at the quality that was chosen or that can be kept up."""

import moderngl
from imgui_bundle import imgui

from app.model.preferences import Preferences
from app.render import palette
from app.render.camera import Camera
from app.render.pacing import Pacer
from app.render.renderer import Picture, Renderer
from app.ui import captions
from app.ui.captions import Rectangle
from app.ui.theme import Fonts


class Painter:
    def __init__(self, context: moderngl.Context, fonts: Fonts, preferences: Preferences) -> None:
        self.renderer, self._pacer = Renderer(context), Pacer()
        self._fonts, self._preferences = fonts, preferences

    def pace(self, seconds: float, playing: bool) -> None:
        """Call once in each frame that is drawn, with the time that the last one took."""
        self.renderer.quality = quality = self._preferences.quality
        self.renderer.pixel_share = self._pacer.share(seconds, playing and quality == "auto")
        self.renderer.smoothed, self.renderer.resting = not self._pacer.rough, not playing

    def paint(
        self, views: list[tuple[Picture, Camera]], target: moderngl.Framebuffer, covered: list[Rectangle]
    ) -> None:
        """A view after the first has a border. The rest of the window gets the panels' colour."""
        target.depth_mask = False  # nothing reads the window's depth, so it is not cleared
        target.clear(*imgui.get_style_color_vec4(imgui.Col_.window_bg))
        target.depth_mask = True
        scale = imgui.get_io().display_framebuffer_scale.x
        for number, (picture, camera) in enumerate(views):
            self.renderer.draw(picture, camera, target, scale, self._fonts.line_scale)
            captions.draw_labels(picture.sketch.labels, camera, covered)
            if number:
                captions.draw_border(camera, palette.GREEN)
