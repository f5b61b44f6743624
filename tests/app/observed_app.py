"""Runs the real app, and after each frame writes what a test needs: where the controls are, and the lab's state."""

import json
import os
import sys

import numpy as np
from imgui_bundle import imgui

from app.cli import main
from app.screen import Screen
from physics.scene.files.plain import plain

REPORT, WORDS = sys.argv[1], sys.argv[2:]
controls = {}


def locate(widget):
    def located(label, *arguments, **keys):
        result, low, high = widget(label, *arguments, **keys), imgui.get_item_rect_min(), imgui.get_item_rect_max()
        name = "".join(letter for letter in label.rpartition("###")[2] if not "\ue000" <= letter <= "\uf8ff").strip()
        controls.setdefault(
            name.partition("##")[0] or name, (low.x + min(12, (high.x - low.x) / 2), (low.y + high.y) / 2)
        )
        return result

    return located


def frame(screen, *arguments, draw=Screen.frame):
    controls.clear()
    draw(screen, *arguments)
    lab = screen.lab
    event = lab.cursor.event if lab.cursor else None
    state = dict(
        frame=imgui.get_frame_count(),
        controls=controls,
        title=lab.scene.title,
        steps=lab.world.steps,
        playing=lab.playing,
        selected=lab.selection,
        problem=lab.problem,
        news=lab.news,
        settings=lab.world.settings.model_dump(),
        lesson=screen.session
        and dict(page=screen.session.page, values=screen.session.values, outcome=screen.session.outcome()),
        readings=[item.reading(lab.world) for item in screen.dock.instruments.items if item.placed],
        preferences=screen.preferences.model_dump(),
        event=event and event.as_dict(),
        view_direction=screen.camera.axes[2].tolist(),
        editor=dict(
            open=screen.editor.open,
            at_start=screen.editor.editing.at_start,
            unsaved=screen.editor.filing.unsaved,
            refusal=screen.editor.editing.refusal,
        ),
        trouble=lab.document.trouble,
        looking=screen.walking.looking,
        ground=screen.camera.project(np.zeros(3)),
        joints={joint.name: dict(angle=joint.angle, status=joint.status) for joint in lab.world.joints},
        gait=lab.view.player and lab.view.player.motor.intent,
        host=screen.classroom.host and [screen.classroom.host.server.address, screen.classroom.host.server.code],
        guest=(guest := screen.classroom.following)
        and dict(
            may_edit=guest.rights.may_edit,
            page=guest.page.lines,
            slide=guest.slide.text,
            peers=[name for name, _ in guest.figures.figures.values()],
        ),
        bodies={
            body.name: dict(
                position=body.position.tolist(),
                keys=plain(body.description),
                velocity=body.velocity.tolist(),
                on_screen=screen.camera.project(body.position),
            )
            for body in lab.world.bodies
        },
    )
    with open(f"{REPORT}.new", "w") as file:
        json.dump(state, file)
    os.replace(f"{REPORT}.new", REPORT)


for name in (
    "button",
    "checkbox",
    "collapsing_header",
    "slider_float",
    "input_text_with_hint",
    "image_button",
    "radio_button",
    "drag_float",
    "input_text",
    "input_int",
    "tree_node",
):
    setattr(imgui, name, locate(getattr(imgui, name)))
Screen.frame = frame
sys.exit(main(WORDS))
