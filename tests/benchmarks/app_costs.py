"""The real window's frame rate. It needs a display: `xvfb-run -s "-screen 0 1280x720x24"` gives one."""

import time

import moderngl
import numpy as np

import physics
from app.model.lab import Lab
from app.model.preferences import Preferences
from app.shell.screen import Screen
from app.shell.window import Window
from tests.benchmarks.workloads import pyramids


def drawing():
    window, lab = Window((1280, 720)), Lab(physics.load("tower"), "tower")
    screen, rates = Screen(window.context, lab, window.fonts, Preferences()), {}
    yield [
        f"{window.context.info['GL_RENDERER']}, {'light' if screen.painter.renderer.is_software else 'high'} quality",
        "",
    ]
    for name in physics.presets():
        lab.workspace.open(name)
        window.show(screen.frame)
        start, frames = time.perf_counter(), 0
        while (elapsed := time.perf_counter() - start) < 3:
            window.show(screen.frame)
            frames += 1
        rates[name] = frames / elapsed
    slowest = min(rates, key=rates.get)
    yield ["frames a second, median preset", f"{np.median(list(rates.values())):.0f}"]
    yield [f"frames a second, slowest preset ({slowest})", f"{rates[slowest]:.0f}"]

    # Python's share is a frame's time without the draw calls, in which a software renderer does its work.
    lab.workspace.begin(physics.World(pyramids(10)), "")
    lab.playback.playing, shares, render = False, [], moderngl.VertexArray.render
    moderngl.VertexArray.render = lambda *arguments, **keys: None

    def timed(seconds, target):
        start = time.thread_time()
        screen.frame(seconds, target)
        shares.append(time.thread_time() - start)

    for _ in range(100):
        window.show(timed)
    moderngl.VertexArray.render = render
    yield ["Python's share of a frame with 11,000 bodies and the overlay, ms", f"{1000 * np.median(shares):.2f}"]
    for drawn, label in ((render, ""), (lambda *arguments, **keys: None, ", with no draw calls")):
        moderngl.VertexArray.render = drawn
        paused, running = np.median([[_frame_times(window, screen, on) for on in (False, True)] for _ in range(3)], 0)
        times = (f"{1000 * on:.0f} / {1000 * off:.0f} = {on / off:.2f}" for off, on in zip(paused[:2], running))
        yield [f"a frame with those bodies running / paused, ms{label}", "mean {}; 95th percentile {}".format(*times)]
        yield ["and steps a second meanwhile", f"{running[2]:.1f}"]
    moderngl.VertexArray.render = render


def _frame_times(window, screen, playing):
    """Over four seconds: their mean and 95th percentile, and the rate of steps."""
    lab, times = screen.lab, []
    lab.playback.playing, steps = playing, lab.run.world.steps
    while sum(times) < 4:
        start = time.perf_counter()
        window.show(screen.frame)
        times.append(time.perf_counter() - start)
    return np.mean(times), np.percentile(times, 95), (lab.run.world.steps - steps) / sum(times)
