"""Runs the real app, and after each frame writes what a test needs: where the controls are, and the lab's state.

Any OpenGL error stops it. It can also pretend what Xvfb can't do, as told by a JSON file beside the report: `mac`,
`depth_bits`, `minimised` as on Windows, and `monitor`, another one's size and scale.
"""

import json
import math
import os
import sys
from pathlib import Path

import numpy as np
from imgui_bundle import imgui

import glfw  # isort: skip

import app.shell.rest
import app.shell.window
from app.cli import main
from app.shell.screen import Screen
from app.shell.window import Window
from physics.scene.files.plain import plain

REPORT, WORDS = sys.argv[1], sys.argv[2:]
PRETENCE = Path(REPORT).with_suffix(".pretence")
controls, pretended, last_input, drawn = {}, json.loads(PRETENCE.read_text()), 0, 0


def pretend(function, key, answer):
    real = getattr(glfw, function)
    setattr(glfw, function, lambda *given: answer(real, *given) if pretended.get(key) else real(*given))


def depth_hint(real, hint, value):
    real(hint, {glfw.DEPTH_BITS: pretended["depth_bits"], glfw.STENCIL_BITS: 0}.get(hint, value))


def show(window, *painters, real=Window.show):
    pretended.update(json.loads(PRETENCE.read_text()))
    imgui.get_io().config_mac_osx_behaviors = pretended.get("mac", False)
    real(window, *painters)
    assert (error := window.context.error) == "GL_NO_ERROR", error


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
    global last_input, drawn
    drawn += arguments[-1] is not None
    if len(imgui.get_current_context().input_events_queue):  # what imgui has put off until the next frame
        last_input = imgui.get_frame_count() + 1
    controls.clear()
    draw(screen, *arguments)
    lab, features, camera = screen.lab, screen.features, screen.viewpoint.camera
    session = features.course.session
    event = lab.debug.cursor.event if lab.debug.cursor else None
    state = dict(
        frame=imgui.get_frame_count(),
        last_input=last_input,
        drawn=drawn,
        controls=controls,
        size=list(imgui.get_io().display_size),
        font_size=imgui.get_font_size(),
        padding=imgui.get_style().window_padding.x,
        speed=lab.playback.speed,
        tool=features.editor.gizmo.tool,
        walking_keys=features.walking.controls() if features.walking.active else [],
        title=lab.workspace.scene.title,
        steps=lab.run.world.steps,
        playing=lab.playback.playing,
        selected=lab.selection.name,
        forces={each.label: each.force[1] for each in lab.run.world[lab.selection.name or "world"].free_body},
        problem=lab.messages.problem,
        news=lab.messages.news,
        settings=lab.run.world.settings.model_dump(),
        lesson=session
        and dict(
            page=session.page,
            values=session.values,
            answer=session.answer,
            right=session.question.right,
            verdict=features.course.verdict,
            outcomes=features.course.outcomes(),
        ),
        readings=[item.reading(lab.run.world) for item in features.dock.instruments.items if item.placed],
        preferences=screen.preferences.model_dump(),
        event=event and event.as_dict(),
        contacts=[camera.project(point) for point in lab.run.view.contacts().points[:40]],
        camera_rests=bool(
            np.allclose([*camera.shot.target, camera.shot.height], [*camera.goal.target, camera.goal.height], atol=1e-3)
        ),
        viewport=camera.viewport,
        plots=[plain(plot.graph) for plot in features.dock.graphs.plots],
        metre=camera.pixels_per_metre(np.zeros((1, 3)))[0],
        scene=plain(lab.workspace.scene),
        view_direction=camera.axes[2].tolist(),
        editor=dict(
            open=features.editor.open,
            at_start=features.editor.editing.at_start,
            unsaved=lab.guard.unsaved,
            refusal=features.editor.editing.refusal,
        ),
        measuring=features.dock.open,
        phones=features.classroom.host and features.classroom.host.phones and features.classroom.host.phones.address,
        code=dict(calls=lab.coursework.calls, failure=lab.coursework.failure and str(lab.coursework.failure)),
        trouble=lab.workspace.document.trouble,
        looking=features.walking.looking,
        ground=camera.project(np.zeros(3)),
        joints={joint.name: dict(angle=joint.angle, status=joint.status) for joint in lab.run.world.joints},
        gait=lab.run.view.player and lab.run.view.player.motor.intent,
        host=features.classroom.host
        and [features.classroom.host.server.address, features.classroom.host.server.gate.code],
        guest=(guest := features.classroom.following)
        and dict(
            may_edit=guest.rights.may_edit,
            page=guest.page.lines,
            ballot=guest.ballot and guest.ballot.model_dump(),
            slide=guest.slide.text,
            desk=guest.inside.desk.model_dump() if guest.inside.desk.sentence else None,
            peers=[name for name, _ in guest.figures.figures.values()],
        ),
        bodies={
            body.name: dict(
                position=body.position.tolist(),
                keys=plain(body.description),
                velocity=body.velocity.tolist(),
                on_screen=camera.project(body.position),
            )
            for body in lab.run.world.bodies
        },
    )
    with open(f"{REPORT}.new", "w") as file:
        json.dump(state, file)
    os.replace(f"{REPORT}.new", REPORT)


for name in (
    "button",
    "invisible_button",
    "input_double",
    "combo",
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
pretend("window_hint", "depth_bits", depth_hint)
pretend("get_framebuffer_size", "minimised", lambda *_: (0, 0))
pretend("get_monitor_workarea", "monitor", lambda *_: (0, 0, *pretended["monitor"][:2]))
pretend("get_window_content_scale", "monitor", lambda *_: [pretended["monitor"][2]] * 2)
app.shell.window._LONGEST_FRAME = 1 / 30  # on a busy machine the scene slows down, and doesn't run away from the test
if not pretended.get("resting"):  # tests count frames, which a window at rest has few of
    app.shell.rest._SETTLING = math.inf
Screen.frame, Window.show = frame, show
sys.exit(main(WORDS))
