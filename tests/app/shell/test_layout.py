"""Every mode's panels, at the sizes of real screens."""

import numpy as np
import pytest
from imgui_bundle import imgui
from pytest import approx

import physics
from physics.core.events import NormalSolved
from tests.app.showing import show


def running(screen):
    screen.lab.selection.select("left")


def measuring(screen):
    screen.lab.selection.select("pulley")
    screen.lab.switches.torques, screen.features.dock.open = True, True


def graphs(screen):
    screen.lab.workspace.open("projectile-lab")
    yield
    for _ in range(30):
        screen.lab.playback.step()
    screen.features.dock.graphs.plots[0].reading.tool = "parabola"
    screen.features.dock.toggle_large()


def lesson(screen):
    course = screen.features.course
    course.open("pendulum")
    course.session.give(1)
    yield
    course.turn(1)


def debugging(screen):
    screen.lab.workspace.open("two-boxes")
    screen.lab.debug.enter()
    screen.lab.debug.cursor.go(screen.lab.debug.cursor.recording.find(NormalSolved)[4])


def editing(screen):
    screen.features.editor.toggle()
    screen.lab.selection.select("pulley")


def dialog(name):
    return lambda screen: screen.dialogs.ask(name)


MODES = {each.__name__: each for each in (running, measuring, graphs, lesson, debugging, editing)}
MODES |= {name: dialog(name) for name in ("Scenes", "Lessons", "Shortcuts")}


@pytest.fixture
def laid_out(studio):
    io, screen = imgui.get_io(), studio.screen

    def settle():
        for _ in range(4):
            imgui.new_frame()
            screen.frame(0.0, None)
            imgui.render()

    def enter(mode, size, presenting):
        show(studio, physics.load("atwood")).playback.step()
        io.display_size, screen.preferences.presenting = imgui.ImVec2(*size), presenting
        settle()
        for _ in MODES[mode](screen) or ():
            settle()
        settle()
        return [window for window in imgui.get_current_context().windows if window.active and not window.hidden]

    yield enter
    io.display_size, screen.preferences.presenting = imgui.ImVec2(*studio.target.size), False
    screen.dialogs.showing, screen.features.editor.editing.open = "", False
    settle()


@pytest.mark.parametrize("presenting", [False, True])
@pytest.mark.parametrize("mode", MODES)
def test_nothing_is_cut_off_at_a_panels_side_or_at_the_windows_edge(laid_out, mode, presenting):
    for size in ((1024, 768), (1280, 720), (3840, 2160)):
        for window in laid_out(mode, size, presenting):
            where, spare = (size, window.name), window.window_padding.x
            assert window.scroll_max.x <= spare and window.pos.x + window.size.x <= size[0] + 1, where
            if window.name in ("transport", "caption", "Scenes", "Lessons", "Shortcuts"):
                assert window.scroll_max.y <= spare, where


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (3840, 2160)])
@pytest.mark.parametrize("mode", ["running", "measuring", "graphs", "lesson", "debugging"])
def test_a_presenters_scene_or_graph_has_three_fifths_of_the_width(studio, laid_out, mode, size):
    widths = {window.name: window.size.x for window in laid_out(mode, size, True)}
    assert widths.get("graphs", studio.screen.viewpoint.camera.viewport[2]) >= 0.6 * size[0]


def test_presenting_frames_the_action(studio, laid_out):
    laid_out("lesson", (1280, 720), True)
    camera, lab = studio.screen.viewpoint.camera, studio.screen.lab
    camera.arrive()
    bob = lab.run.world["bob"]
    assert 2 * bob.description.radius * camera.pixels_per_metre(bob.position[None])[0] > 50
    for _ in range(150):
        lab.playback.step()
        assert camera.project(bob.position) and camera.project(np.zeros(3))


@pytest.mark.parametrize("name", ["tower", "obstacle-course"])
def test_the_camera_is_not_orbited_or_panned_under_the_floor(studio, name):
    show(studio, physics.load(name))
    camera = studio.screen.viewpoint.camera
    for move in (camera.orbit, camera.pan, camera.orbit):
        move(0, -3000)
        studio.frame(1.0)
        assert camera.eye[1] > 0


def test_a_panel_is_resized_by_its_edge_and_remembers_it(launch):
    app = launch("tower", "--paused")
    x, y = app.state["controls"]["resize sidebar"]
    assert app.drag((x, y), (x + 40, y), (400, y))["viewport"][0] == approx(400, abs=2)
    app.kill()
    assert launch("tower", "--paused").state["viewport"][0] == approx(400, abs=2)
