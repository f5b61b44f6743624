"""The real window: opening it, taking its input, and showing one frame at a time."""

import ctypes
import time
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any

# imgui_bundle comes first, so that it and glfw load one GLFW library.
from imgui_bundle import imgui  # isort: skip
import glfw
import moderngl

from app.model.errors import OPENGL_REMEDY, CommandError
from app.shell.icon import icon
from app.shell.placement import Placement
from app.ui.keyboard import Keyboard
from app.ui.theme import PANEL, Fonts
from app.ui.widgets import note, panel

Painter = Callable[[float, moderngl.Framebuffer | None], None]  # there is no framebuffer while minimised
_LONGEST_FRAME = 0.25  # s: after a longer pause, such as a dragged window, time doesn't try to catch up
_IDLE_RATE = 60  # frames a second, where the display doesn't pace them
_HINTS = {
    glfw.CONTEXT_VERSION_MAJOR: 3,
    glfw.CONTEXT_VERSION_MINOR: 3,
    glfw.OPENGL_PROFILE: glfw.OPENGL_CORE_PROFILE,
    glfw.OPENGL_FORWARD_COMPAT: True,  # macOS has no other kind
    glfw.DEPTH_BITS: 24,
    glfw.STENCIL_BITS: 8,
    glfw.SCALE_TO_MONITOR: True,
    glfw.VISIBLE: False,  # until it has been fitted to the screen
}


def _create(size: tuple[int, int]) -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("error", glfw.GLFWError)
        try:
            glfw.init()
        except glfw.GLFWError as error:
            raise CommandError(
                f"There is no display to open a window on ({error}). Start Impulse Lab from a desktop, or use"
                " `impulselab run` and `impulselab render`, which need none."
            ) from None
    for hint, value in _HINTS.items():
        glfw.window_hint(hint, value)
    with warnings.catch_warnings(action="ignore", category=glfw.GLFWError):
        handle = glfw.create_window(*size, "Impulse Lab", None, None)
        if not handle:
            cause = (glfw.get_error()[1] or b"no window could be made").decode(errors="replace")
            raise CommandError(f"The window needs OpenGL 3.3 ({cause}). {OPENGL_REMEDY}")
        glfw.set_window_icon(handle, 1, [icon().reduce(4)])  # macOS and Wayland decline
    glfw.make_context_current(handle)
    glfw.swap_interval(1)
    return handle


class Window:
    def __init__(self, size: tuple[int, int]) -> None:
        self.handle = _create(size)
        self.context = moderngl.create_context(require=330)
        self._placement = Placement(self.handle)
        self._placement.follow()
        self._windowed = (0, 0, *size)  # the place to go back to from full screen
        glfw.show_window(self.handle)
        self.fonts = Fonts(self._placement.scale)
        self._shown_size = imgui.ImVec2(*glfw.get_window_size(self.handle))
        self._stirred = False
        self._connect_input()
        imgui.backends.opengl3_init("#version 330")
        self._last, self._holding = time.perf_counter(), False

    def _connect_input(self) -> None:
        """imgui's backend is told of each event, rather than left to install itself, since keys go through Keyboard."""
        backend, address = imgui.backends, ctypes.cast(self.handle, ctypes.c_void_p).value or 0
        backend.glfw_init_for_opengl(address, False)
        keyboard = Keyboard(partial(backend.glfw_key_callback, address))

        def take_key(key: int, scancode: int, action: int, modifiers: int) -> None:
            if (key, action) == (glfw.KEY_F11, glfw.PRESS):
                self._toggle_full_screen()
            keyboard.take(key, scancode, action, modifiers)

        for install, take in (
            (glfw.set_key_callback, take_key),
            (glfw.set_char_callback, partial(backend.glfw_char_callback, address)),
            (glfw.set_cursor_pos_callback, partial(backend.glfw_cursor_pos_callback, address)),
            (glfw.set_cursor_enter_callback, partial(backend.glfw_cursor_enter_callback, address)),
            (glfw.set_mouse_button_callback, partial(backend.glfw_mouse_button_callback, address)),
            (glfw.set_scroll_callback, partial(backend.glfw_scroll_callback, address)),
            (glfw.set_window_focus_callback, partial(backend.glfw_window_focus_callback, address)),
            (glfw.set_window_pos_callback, self._placement.note_move),
            (glfw.set_window_content_scale_callback, self._placement.note_move),
            (glfw.set_window_refresh_callback, lambda: None),
            (glfw.set_framebuffer_size_callback, lambda *_: None),
        ):
            install(self.handle, partial(self._note_input, take))

    def _note_input(self, take: Callable[..., object], _: Any, *event: Any) -> None:
        self._stirred = True
        take(*event)

    def take_input(self) -> bool:
        """Whether there has been any since this was last asked. Being uncovered, moved or resized counts too."""
        stirred, self._stirred = self._stirred, False
        return stirred

    def wait_for_input(self, seconds: float) -> bool:
        """The next frame doesn't count the wait, if input has ended it: a key was not held for that long."""
        if not self._stirred:
            glfw.wait_events_timeout(seconds)
        if self._stirred:
            self._last = time.perf_counter() - 1 / _IDLE_RATE
        return self.take_input()

    def _toggle_full_screen(self) -> None:
        if glfw.get_window_monitor(self.handle):
            glfw.set_window_monitor(self.handle, None, *self._windowed, glfw.DONT_CARE)
        else:
            self._windowed = (*glfw.get_window_pos(self.handle), *glfw.get_window_size(self.handle))
            mode = glfw.get_video_mode(monitor := glfw.get_primary_monitor())
            glfw.set_window_monitor(self.handle, monitor, 0, 0, *mode.size, mode.refresh_rate)
        glfw.swap_interval(1)

    @property
    def open(self) -> bool:
        return not glfw.window_should_close(self.handle)

    def show(self, draw: Painter, then: Callable[[float, moderngl.Framebuffer], None] | None = None) -> None:
        """One frame. Each painter is given the seconds since the last; `then` sees the finished picture."""
        if min(glfw.get_framebuffer_size(self.handle)) == 0 or glfw.get_window_attrib(self.handle, glfw.ICONIFIED):
            return self.pass_unseen(draw)
        seconds = self._pace()
        self._placement.follow()
        self.fonts.rescale(self._placement.scale)
        imgui.backends.opengl3_new_frame()
        imgui.backends.glfw_new_frame()
        self._shown_size = imgui.ImVec2(*imgui.get_io().display_size)
        imgui.new_frame()
        target, (width, height) = self.context.screen, glfw.get_framebuffer_size(self.handle)
        target.viewport = target.scissor = (0, 0, width, height)
        draw(seconds, target)
        imgui.render()
        imgui.backends.opengl3_render_draw_data(imgui.get_draw_data())
        if then:
            then(seconds, target)
        glfw.swap_buffers(self.handle)
        glfw.poll_events()

    def _pace(self) -> float:
        """Returns the seconds since the last frame."""
        time.sleep(max(0.0, self._last + 0.9 / _IDLE_RATE - time.perf_counter()))
        now = time.perf_counter()
        seconds, self._last = min(now - self._last, _LONGEST_FRAME), now
        return seconds

    def pass_unseen(self, draw: Painter) -> None:
        """A frame that is not drawn. The panels keep their size, since Windows makes a minimised window's 0×0."""
        seconds = self._pace()
        imgui.backends.glfw_new_frame()
        imgui.get_io().display_size = self._shown_size
        imgui.new_frame()
        draw(seconds, None)
        imgui.render()
        glfw.poll_events()

    def take_close_request(self) -> bool:
        """Whether the user has asked to close it. It stays open."""
        asked = not self.open
        glfw.set_window_should_close(self.handle, False)
        return asked

    def hold_pointer(self, held: bool) -> None:
        """For mouse look: the pointer is hidden, moves without limit, and touches no panel."""
        if held != self._holding:
            self._holding, io = held, imgui.get_io()
            glfw.set_input_mode(self.handle, glfw.CURSOR, glfw.CURSOR_DISABLED if held else glfw.CURSOR_NORMAL)
            io.config_flags = io.config_flags & ~imgui.ConfigFlags_.no_mouse | imgui.ConfigFlags_.no_mouse * held

    def show_progress(self, title: str, detail: str, share: float) -> None:
        def draw(_: float, target: moderngl.Framebuffer | None) -> None:
            if target is None:
                return
            target.use()
            target.clear(*PANEL)
            (width, height), em = imgui.get_io().display_size, imgui.get_font_size()
            with panel("progress", width / 2 - 14 * em, height / 2 - 4 * em, 28 * em, 8 * em):
                with self.fonts.heading():
                    imgui.text(title)
                imgui.progress_bar(share)
                note(detail)

        self.show(draw)
