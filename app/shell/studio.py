"""The window's picture, drawn with no display."""

import sys
from typing import Any

import moderngl
from imgui_bundle import imgui
from PIL import Image

from app.model.errors import OPENGL_REMEDY, CommandError
from app.model.lab import Lab
from app.model.preferences import Preferences
from app.render.photographs import photograph
from app.shell.screen import Screen
from app.ui.theme import Fonts

_BACKEND: dict[str, Any] = {"backend": "egl"} if sys.platform == "linux" else {}  # X11, the default, needs a display
_SETTLING_FRAMES = 3  # imgui sizes some panels from the frame before


class Studio:
    """An OpenGL context with no window, and a screen that draws into it."""

    def __init__(self, lab: Lab, size: tuple[int, int], overlay: bool) -> None:
        try:
            context = moderngl.create_context(330, standalone=True, **_BACKEND)
        except Exception as error:  # glcontext raises plain Exception
            raise CommandError(f"Drawing needs OpenGL 3.3 ({error}). {OPENGL_REMEDY}") from None
        self.target = context.framebuffer(context.renderbuffer(size), context.depth_renderbuffer(size))
        self.screen = Screen(context, lab, Fonts(max(size[1] / 720, 1.0)), Preferences(quality="high"), overlay)
        imgui.get_io().display_size = imgui.ImVec2(*size)
        imgui.backends.opengl3_init("#version 330")

    def frame(self, seconds: float = 0.0) -> None:
        imgui.backends.opengl3_new_frame()
        imgui.new_frame()
        self.screen.frame(seconds, self.target)
        imgui.render()
        imgui.backends.opengl3_render_draw_data(imgui.get_draw_data())

    def photograph(self) -> Image.Image:
        for _ in range(_SETTLING_FRAMES):
            self.frame()
            self.screen.viewpoint.camera.arrive()
        return photograph(self.target)
