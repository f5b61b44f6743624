"""The whole screen, drawn with no window."""

import pytest
from imgui_bundle import imgui

import physics
from app.features.editor.editing import Item
from app.shell.notices import notices
from app.ui import captions, widgets
from physics.core.events import Moved
from physics.explain.entry import Entry
from tests.app.showing import show
from tests.physics.explain.examples import CRUSH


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
    assert f"({right}+N)" in text and f"{right}+click" in text and "by pass (])" in text
    assert wrong not in text and "<" not in text


def test_a_warning_stays_over_the_scene_until_a_rewind_undoes_it(studio):
    lab = show(studio, physics.World(CRUSH))
    for _ in range(12):
        lab.playback.step()
    studio.frame()
    assert str(lab.run.world.warnings[0]) in [text for text, _ in notices(lab)]
    lab.playback.seek(0)
    assert not any("crate" in text for text, _ in notices(lab))


def test_fast_effort_is_offered_when_the_physics_falls_behind_and_only_then(studio, monkeypatch):
    lab = show(studio, physics.load("two-boxes"))
    monkeypatch.setattr(captions, "offer", lambda *_: True)
    lab.playback.playing = True
    studio.frame()
    assert lab.run.world.settings.effort == "exact"
    lab.playback.real_time_factor = 0.3
    studio.frame()
    assert lab.run.world.settings.effort == "fast" and any("fast" in text for text, _ in notices(lab))
