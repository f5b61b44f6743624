"""The whole screen, drawn with no window."""

import itertools
import random
import sys

import moderngl
import numpy as np
import pytest
from imgui_bundle import imgui

import physics
from app.features.editor.editing import Item
from app.features.lessons.model import shipped
from app.features.measure.instruments import Instrument
from app.model.cursor import Cursor
from app.model.lab import Lab
from app.render.pacing import Pacer
from app.shell.studio import Studio
from app.ui import widgets
from physics.api.view import View
from physics.core.events import Moved
from physics.explain.entry import Entry
from tests.physics.explain.examples import one_of_each_kind
from tests.scenery import SHAPES, ball, floor, random_shape, scene, world


@pytest.fixture(scope="session")  # a process has one imgui context, and a worker may come back to this file
def studio():
    return Studio(Lab(physics.load("tower"), "tower"), (1100, 640), overlay=True)


@pytest.fixture(autouse=True)
def no_opengl_error(studio):
    yield
    assert studio.target.ctx.error == "GL_NO_ERROR"


def show(studio, made):
    lab = studio.screen.lab
    lab.workspace.begin(made, "")
    lab.playback.playing = False
    studio.frame()
    return lab


def test_every_kind_of_event_and_every_stage_has_a_picture(studio):
    for kind, (made, entry) in one_of_each_kind().items():
        lab = show(studio, made)
        lab.debug.cursor = Cursor(entry.recording, (), entry.index)
        studio.frame()
        sketch = studio.screen.features.director.picture(View(made), lab.debug.cursor, lab.debug.cursor.entry).sketch
        assert sum(map(len, sketch.strokes[False] + sketch.strokes[True])) + len(sketch.labels) > 0, kind
        assert all(np.isfinite(rows).all() for rows in sketch.strokes[False] + sketch.fills), kind
        studio.screen.features.director.look_across(lab.debug.cursor.entry)
        lab.debug.cursor.whole_stage = True
        studio.frame()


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


def test_instruments_read_true_and_follow_their_bodies(studio):
    lab = show(studio, world(ball("b", 0.1, velocity=(3, 0, 0)), gravity=False))
    dock, points = studio.screen.features.dock, [("world", (0, 4, 0)), ("world", (3, 4, 0)), ("b", (0, 0, 0))]
    for kind, pins in (("Ruler", points[::2]), ("Protractor", points), ("Photogate", [("world", (1.5, 0, 0))])):
        dock.instruments.items.append(Instrument(kind))
        for name, point in pins:
            dock.instruments.place(lab.run.world, name, np.array(point))
    for _ in range(60):
        lab.playback.step()
    dock.show_only("instruments")
    studio.frame()
    ruler, protractor, gate = dock.instruments.items
    assert (ruler.reading(lab.run.world), protractor.reading(lab.run.world)) == ("5.000 m", "90.0°")
    assert gate.passages(lab.run) == [("b", pytest.approx(1.4 / 3), pytest.approx(0.2 / 3))]
    lab.playback.seek(10)
    assert gate.passages(lab.run) == []


def test_every_page_of_every_lesson_is_drawn(studio):
    lab, course, dock = studio.screen.lab, studio.screen.features.course, studio.screen.features.dock
    for source in shipped():
        course.open(source.name)
        course.session.choice = 1
        for pages in [0] + [1] * course.session.last_page:
            course.turn(pages)
            while lab.playback.playing:
                lab.playback.advance(0.25)
            studio.frame()
        assert not lab.messages.problem and course.outcome().holds
        assert (dock.plot.formula is not None) == bool(source.lesson.plot and source.lesson.plot.formula)


def test_slow_frames_shade_fewer_pixels_of_the_same_picture_until_the_scene_is_paused(studio, monkeypatch):
    pacer = Pacer()
    assert [pacer.share(seconds, True) for seconds in [0.05] * 10 + [0.01] * 5][4::5] == [0.8, 0.6, 0.8]
    assert pacer.share(0.05, False) == 1
    show(studio, physics.load("test-lab"))
    pictures = []
    for quality, share in (("high", 1), ("light", 1), ("light", 0.6)):
        monkeypatch.setattr(studio.screen.preferences, "quality", quality)
        monkeypatch.setattr(Pacer, "share", lambda *_, share=share: share)
        pictures.append(np.asarray(studio.photograph()).astype(float))
    assert all(0 < np.abs(later - earlier).mean() < 6 for earlier, later in itertools.pairwise(pictures))


@pytest.mark.parametrize("name", ["docking", "spinning-station", "obstacle-course"])
def test_every_thing_has_its_form_and_the_debugger_and_split_view_draw_in_each_space(studio, name):
    lab, screen = show(studio, physics.load(name)), studio.screen
    screen.features.editor.toggle()
    for spec in {
        (type(each.spec), len(each.spec.model_fields_set)): each.spec for each in lab.run.view.members[1:]
    }.values():
        screen.features.editor.editing.choose(Item("thing", spec.name))
        studio.frame()
    assert not lab.guard.unsaved and not screen.features.editor.editing.refusal
    screen.features.editor.toggle()
    screen.viewpoint.split, lab.selection.wanted = True, None
    lab.playback.step()
    studio.frame()
    assert (screen.viewpoint.camera.viewport[2] < 500) == bool(lab.run.view.carriers)
    lab.debug.enter()
    entries = (Entry(lab.debug.cursor.recording, index) for index in range(len(lab.debug.cursor.recording)))
    for entry in {(entry.kind, entry.space): entry for entry in entries}.values():
        lab.debug.cursor.go(entry.index)
        studio.frame()
        if entry.kind is Moved:
            drawn = (
                screen.features.director.picture(lab.run.view, lab.debug.cursor, lab.debug.cursor.entry)
                .layers[0]
                .later[entry.data.b]
            )
            assert drawn[:3] == pytest.approx(entry.data.position)


@pytest.mark.skipif(sys.platform != "linux", reason="only there is a font for these scripts installed with the tests")
@pytest.mark.parametrize("names", [("小球", "木块"), ("おもり", "ボール"), ("상자", "바닥")])
def test_east_asian_names_have_glyphs(studio, names):
    """Without them, both names are the same row of question marks."""
    pictures, studio.screen.features.dock.open = [], False
    for name in names:
        show(studio, world(ball(name, 0.5))).selection.select(name)
        pictures.append(np.asarray(studio.photograph()))
    assert (pictures[0] != pictures[1]).any(axis=2).sum() > 100


@pytest.mark.parametrize("mac", [False, True])
def test_labels_name_the_key_for_commands_that_the_computer_has(studio, monkeypatch, mac):
    labels, screen = [], studio.screen
    monkeypatch.setattr(imgui.get_io(), "config_mac_osx_behaviors", mac)
    for owner, name in ((widgets, "hint"), (imgui, "text"), (imgui, "text_disabled")):
        draw = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda text, draw=draw: labels.append(text) or draw(text))
    lab = show(studio, physics.load("two-boxes"))
    for change in (screen.features.editor.toggle, screen.features.editor.toggle, lab.debug.enter):
        change()
        studio.frame()
    for screen.dialogs.showing in ("Shortcuts", ""):
        studio.photograph()
    text, (right, wrong) = "\n".join(labels), ("Cmd", "Ctrl") if mac else ("Ctrl", "Cmd")
    assert f"({right}+N)" in text and f"{right}+click" in text and "Next pass (])" in text
    assert wrong not in text and "<" not in text
