"""`impulselab render`: the window's picture, drawn with no display."""

import sys
from argparse import Namespace
from typing import Any

import moderngl
from imgui_bundle import imgui
from PIL import Image

from app.clips import LONGEST_GIF, SUFFIXES, Clip
from app.commands import counted, load_world, steps_in
from app.errors import OPENGL_REMEDY, CommandError
from app.lab import Lab
from app.measure.export import photograph, save_picture
from app.panels.theme import Fonts
from app.preferences import Preferences
from app.screen import Screen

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
            self.screen.camera.arrive()
        return photograph(self.target)


def _film(studio: Studio, arguments: Namespace) -> None:
    with Clip(arguments.out) as clip:
        clip.add(studio.photograph())
        for step in counted(steps_in(arguments.seconds)):
            studio.screen.lab.step()
            if step % steps_in(1 / clip.rate) == 0:
                studio.frame()
                clip.add(photograph(studio.target))


def _shoot(studio: Studio, arguments: Namespace) -> None:
    lab = studio.screen.lab
    for _ in counted(steps_in(arguments.seconds)):
        lab.step()
    if not lab.scene.cameras:
        studio.screen.frame_scene()
    if arguments.event:
        lab.step_inside()
        if lab.cursor is None or arguments.event > len(lab.cursor.recording):
            step = lab.world.steps + 1
            raise CommandError(f"--event {arguments.event}: step {step} has fewer events; `explain` lists them")
        lab.cursor.go(arguments.event - 1)
    save_picture(studio.photograph(), arguments.out)


def render(arguments: Namespace) -> None:
    out = arguments.out
    if out.suffix.lower() not in (".png", *SUFFIXES):
        raise CommandError(f"{out}: give a name that ends in .png for a picture, or .gif or .mp4 for a clip")
    if out.suffix.lower() == ".gif" and arguments.seconds > LONGEST_GIF:
        raise CommandError(f"{out}: a GIF may last up to {LONGEST_GIF:g} s; use .mp4 for a longer clip")
    if not out.absolute().parent.is_dir():
        raise CommandError(f"{out}: there is no folder {out.parent}; make it, or choose another place")
    lab = Lab(load_world(arguments.scene), arguments.scene)
    lab.playing = False
    studio = Studio(lab, arguments.size, arguments.overlay)
    studio.frame()  # frames the scene as it starts
    try:
        (_film if out.suffix.lower() in SUFFIXES else _shoot)(studio, arguments)
    except OSError as error:
        raise CommandError(f"{out}: can't be written: {error.strerror or error}; choose another place") from None
