"""Whatever the pointer does with whatever tool, the editor goes on, and all of it can be undone."""

import random

import pytest
from imgui_bundle import imgui

import physics
from app.features.editor.drawing import THINGS
from app.features.editor.linking import ARROWS, JOINTS
from physics.scene.files.plain import plain
from physics.scene.files.reader import open_scene
from tests.app.showing import show

TOOLS = [*sorted(THINGS.keys() - {"mesh", "player"}), *JOINTS, *JOINTS, *ARROWS, *ARROWS, *[""] * 30]
SCENES = [("incline", "templates"), ("pulley", "templates"), ("track", "templates"), ("test-lab", ""), ("docking", "")]


def frames(studio, count=2):
    for _ in range(count):
        imgui.new_frame()
        studio.screen.frame(0.2, None)
        imgui.render()


def gesture(studio, rng):
    io, editor, lab = imgui.get_io(), studio.screen.features.editor, studio.screen.lab
    camera = editor.aiming.camera
    left, top, width, height = camera.viewport
    spots = [spot for body in lab.run.world.bodies if (spot := camera.project(body.position))]
    spots.append((left + width * rng.random(), top + height * rng.random()))
    if not editor.tool or rng.random() < 0.5:
        editor.take(rng.choice(TOOLS))
    for i in range(rng.choice([1, 1, 2, 4])):
        x, y = (part + rng.gauss(0, rng.choice([1, 12])) for part in rng.choice(spots))
        io.add_mouse_pos_event(min(max(x, left + 20), left + width - 20), min(max(y, top + 20), top + height - 20))
        frames(studio, 1)
        if not i:
            io.add_mouse_button_event(0, True)
            frames(studio, 1)
    io.add_mouse_button_event(0, False)
    frames(studio)
    if rng.random() < 0.3:
        io.add_input_characters_utf8(rng.choice(["0.5", "35", "0", "2*", "=nope", "1e30", "0-3"]))
        for down in (True, False):
            frames(studio, 1)
            io.add_key_event(imgui.Key.enter, down)
        frames(studio)


@pytest.mark.parametrize("seed", range(5))
def test_any_run_of_gestures_is_undone(studio, seed):
    rng, editor = random.Random(seed), studio.screen.features.editor
    lab = show(studio, physics.World(open_scene(*SCENES[seed % 5]).scene()))
    start = plain(lab.workspace.scene)
    editor.editing.begin()
    try:
        for _ in range(50):
            gesture(studio, rng)
            if rng.random() < 0.08:
                rng.choice([lab.playback.step, studio.screen.viewpoint.toggle_side_view, editor.editing.delete])()
                frames(studio)
        assert plain(lab.workspace.scene) != start and not lab.edits.worked_on and not lab.messages.problem
        while editor.editing.can_turn(True):
            editor.editing.turn(True)
        assert plain(lab.workspace.scene) == start
    finally:
        editor.toggle()
        imgui.get_io().add_mouse_pos_event(-imgui.FLT_MAX, -imgui.FLT_MAX)
