"""Drawing only while something changes. A still window goes on unseen, until it would look different."""

import ctypes
import time
from collections.abc import Iterator
from zlib import crc32

import numpy as np
from imgui_bundle import imgui

from app.render.camera import Camera
from app.render.renderer import Picture
from app.shell.screen import Screen
from app.shell.window import Window

_SETTLING = 2.0  # s without a change, after which it rests. Tooltips and the phones' picture come within that
_LOOK_EVERY = 0.2  # s
_CLOCK_EVERY = 3.0  # s between frames, while all that changes is the time of a world asleep


def _scene(picture: Picture, camera: Camera) -> Iterator[bytes]:
    sketch, layers = picture.sketch, [(layer.later, layer.tints) for layer in picture.layers]
    for rows in (*sum(layers, ()), *sketch.strokes[True], *sketch.strokes[False], *sketch.fills):
        yield np.asarray(rows, np.float32).tobytes()
    view = np.array([*camera.shot.target, camera.shot.height, *camera.axes.ravel(), *camera.viewport], np.float32)
    yield view.tobytes() + repr((id(picture.revision), picture.night, [each.text for each in sketch.labels])).encode()


def _panels() -> Iterator[bytes]:
    for commands in imgui.get_draw_data().cmd_lists:
        yield ctypes.string_at(commands.vtx_buffer.data_address(), commands.vtx_buffer.size() * imgui.VERTEX_SIZE)


class Rest:
    def __init__(self, window: Window, screen: Screen) -> None:
        self._window, self._screen = window, screen
        self.resting, self._looks = False, list[int]()
        self._changed_at = self._drawn_at = time.monotonic()
        imgui.get_io().config_input_text_cursor_blink = False

    @property
    def _busy(self) -> bool:
        lab, features = self._screen.lab, self._screen.features
        study = features.dock.studies.study
        running = lab.playback.playing and not lab.run.view.asleep
        return running or features.exporter.recording or (study is not None and not study.work.done())

    def _has_changed(self) -> bool:
        """Since this was last asked. The panels of a world that plays always have, since they show its time."""
        if self._busy or self._screen.picture is None:
            return True
        panels = () if self._screen.lab.playback.playing else _panels()
        looks = [*map(crc32, (*_scene(self._screen.picture, self._screen.viewpoint.camera), *panels))]
        changed, self._looks = looks != self._looks, looks
        return changed

    def _draw(self) -> None:
        self._window.show(self._screen.frame, self._screen.features.exporter.capture)
        self._drawn_at = time.monotonic()

    def _wake(self) -> None:
        self.resting, self._changed_at = False, time.monotonic()

    def frame(self) -> None:
        window, screen = self._window, self._screen
        if not self.resting:
            self._draw()
            if window.take_input() | self._has_changed():
                self._wake()
            elif time.monotonic() - self._changed_at > _SETTLING:
                window.pass_unseen(screen.frame)  # which has no labels, so it is what later ones are compared with
                self.resting, _ = True, self._has_changed()
                self._draw()
        elif window.wait_for_input(_LOOK_EVERY):
            self._wake()
        elif screen.lab.playback.playing and time.monotonic() - self._drawn_at > _CLOCK_EVERY:
            self._draw()
        else:
            window.pass_unseen(screen.frame)
            if self._has_changed():
                self._wake()
