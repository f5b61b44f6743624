import itertools
import random

import moderngl
import numpy as np
import pytest

import physics
from app.render.models import Models
from app.render.pacing import Pacer
from app.render.renderer import Picture
from tests.app.showing import show
from tests.scenery import SHAPES, ball, floor, random_shape, scene


@pytest.mark.parametrize("switch", ["contacts", "boxes", "colliders", "sleep"])
def test_each_drawing_switch_changes_the_scene(studio, switch):
    made = physics.load("hull-stack")
    made.step(200)
    show(studio, made)
    plain = np.asarray(studio.photograph())
    studio.screen.lab.switches.reset(**{switch: True})
    assert (np.asarray(studio.photograph()) != plain)[:, 300:].any(axis=2).sum() > 300


def test_draw_calls_do_not_grow_with_bodies_or_contacts(studio, monkeypatch):
    calls, render = [], moderngl.VertexArray.render
    monkeypatch.setattr(moderngl.VertexArray, "render", lambda *args, **keys: calls.append(render(*args, **keys)))

    def count(bodies):
        shapes = [
            random_shape(random.Random(i), f"b{i}", (i % 20, 0.3, i // 20), [SHAPES[i % 8]]) for i in range(bodies)
        ]
        lab = show(studio, physics.World(scene(floor(), *shapes)))
        lab.playback.step()
        studio.screen.lab.switches.reset(contacts=True, boxes=True, colliders=True, sleep=True)
        calls.clear()
        studio.frame()
        return len(calls)

    assert count(16) == count(240) < 20


def test_slow_frames_shade_fewer_pixels_of_the_same_picture_until_the_scene_is_paused(studio, monkeypatch):
    pacer = Pacer()
    assert [pacer.share(seconds, True) for seconds in [0.03] * 10 + [0.01] * 5][4::5] == [0.8, 0.6, 0.8]
    assert pacer.share(0.05, False) == 1
    assert [pacer.share(0.05, True) for _ in range(5)] == [1, 1, 1, 1, 0.5]
    show(studio, physics.load("test-lab"))
    pictures = []
    for quality, share in (("high", 1), ("light", 1), ("light", 0.6)):
        monkeypatch.setattr(studio.screen.preferences, "quality", quality)
        monkeypatch.setattr(Pacer, "share", lambda *_, share=share: share)
        pictures.append(np.asarray(studio.photograph()).astype(float))
    assert all(0 < np.abs(later - earlier).mean() < 6 for earlier, later in itertools.pairwise(pictures))


def test_edges_go_unsmoothed_only_while_the_least_share_is_too_slow():
    pacer, rough = Pacer(), []
    for seconds in (0.05, 0.03, 0.04, 0.028, 0.022):
        shares = [pacer.share(seconds, True) for _ in range(5)]
        rough.append((shares[-1], pacer.rough))
    assert rough == [(0.5, False), (0.5, False), (0.5, True), (0.5, True), (0.5, False)]


@pytest.mark.parametrize("playing", [True, False])
def test_a_world_at_rest_is_drawn_again_only_when_it_would_look_different(studio, monkeypatch, playing):
    monkeypatch.setattr(studio.screen.preferences, "quality", "light")
    made = physics.World(scene(floor(), ball("b", 0.5, (0, 0.5, 0)), sleep=True))
    made.step(60)
    lab, camera, drawn, draw = show(studio, made), studio.screen.viewpoint.camera, [], Models.draw
    lab.playback.playing, pictures = playing, []
    monkeypatch.setattr(Models, "draw", lambda *arguments: drawn.append(draw(*arguments)))

    def scene_and_draws():
        camera.arrive(), studio.frame(), studio.frame(), drawn.clear()
        left, _, width, height = map(round, camera.viewport)
        return np.asarray(studio.photograph())[100 : height - 100, left : left + width].astype(int), len(drawn)

    for change in (lambda: None, lambda: lab.switches.reset(sleep=True), lambda: camera.zoom(3)):
        change()
        kept, none = scene_and_draws()
        with monkeypatch.context() as patch:
            patch.setattr(Picture, "looks_from", lambda *_: [object()])
            fresh, some = scene_and_draws()
        assert none == 0 < some and np.abs(kept - fresh).mean() < 0.01
        scene_and_draws(), pictures.append(kept)
    assert all(np.abs(later - earlier).max() > 30 for earlier, later in itertools.pairwise(pictures))


def test_the_light_quality_has_smooth_edges(studio, monkeypatch):
    monkeypatch.setattr(studio.screen.preferences, "quality", "light")
    camera = dict(name="eye", position=(0, 0, 9), look_at=(0, 0, 0))
    wedge = dict(name="wedge", shape="ramp", size=(5, 1, 0.01), color="black", static=True)
    show(studio, physics.World({"bodies": [wedge], "cameras": [camera]}))
    x, y = map(round, studio.screen.viewpoint.camera.project(np.zeros(3)))
    greens = np.asarray(studio.photograph())[y - 25 : y + 25, x - 80 : x + 80, 1]
    assert greens.min() < 10 and ((greens > 40) & (greens < 190)).any(axis=0).mean() > 0.7


@pytest.mark.parametrize(("theme", "colour"), [("dark", (0x1D, 0x24, 0x2E)), ("light", (0xF4, 0xF6, 0xF9))])
def test_panels_have_the_themes_colour_and_no_label_shows_through_them(studio, monkeypatch, theme, colour):
    monkeypatch.setattr(studio.screen.preferences, "theme", theme)
    margins = []
    for label in ("short", "W" * 100):
        show(studio, physics.World(scene(ball("b", 0.5, label=label))))
        picture, left = np.asarray(studio.photograph()), round(studio.screen.viewpoint.camera.viewport[0])
        margins.append(picture[:, left - 1, :3])
    assert (np.array(margins) == colour).all()
