"""`python -m app.cli.thumbnails` draws the thumbnails of the built-in lessons and of the presets again."""

from dataclasses import replace

import numpy as np
from PIL import Image

from app.features.lessons.measuring import start
from app.features.lessons.model import LessonFile, shipped
from app.features.lessons.pages import pages_of
from app.model.lab import Lab
from app.shell.panels.presets import thumbnail_of
from app.shell.studio import Studio
from physics import World, presets


def thumbnail(studio: Studio, source: LessonFile) -> Image.Image:
    """Part way through the experiment, close on what moves, with the flashes of its past."""
    screen, lab = studio.screen, studio.screen.lab
    lab.workspace.begin(start(source, source.defaults), source.name)
    lab.playback.playing, lab.run.ghost, lab.selection.wanted = False, None, pages_of(source)[0].select
    studio.frame()
    moving = (lab.run.view.bodies["fixed"] == 0) & (lab.run.view.bodies["space"] == 0)
    places = [lab.run.view.bodies["position"][moving]]
    for _ in range(min(round(0.8 * source.end(source.defaults)), 70)):
        lab.playback.step()
        places.append(lab.run.view.bodies["position"][moving])
    points = np.concatenate([*places, lab.run.view.joints["anchor_a"][1:][lab.run.view.joints["a"][1:] == 0]])
    half = np.ptp(points, axis=0) / 2 + lab.run.view.bodies["radius"][moving].max()
    screen.viewpoint.camera.frame(
        points.min(axis=0) + np.ptp(points, axis=0) / 2, 1.15 * max(half[1], half[0] / 1.6, half[2])
    )
    engine = source.lesson.topic == "Engine"
    if lab.run.view.carriers:
        screen.viewpoint.camera.goal = replace(
            screen.viewpoint.camera.goal, height=0.8 * screen.viewpoint.camera.goal.height
        )
    lab.switches.reset(labels=False, forces=False, strobe=True, trail=True, colliders=engine)
    return studio.photograph().resize((256, 144), Image.Resampling.LANCZOS)


def preset_thumbnail(studio: Studio, name: str) -> Image.Image:
    """A moment after it starts, through its own camera."""
    lab = studio.screen.lab
    lab.workspace.open(name)
    lab.playback.playing = False
    studio.frame()
    lab.selection.clear()
    for _ in range(400 if lab.run.world.settings.gravitation else 36):
        lab.playback.step()
    lab.switches.labels, lab.run.ghost = False, None
    studio.screen.viewpoint.close_in(200)
    return studio.photograph().resize((256, 144), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    shared = Studio(Lab(World(), ""), (512, 288), overlay=False)
    shared.screen.annotated = False
    for each in shipped():
        thumbnail(shared, each).save(each.file.path.with_suffix(".jpg"), quality=85)
    for preset in presets():
        preset_thumbnail(shared, preset).save(thumbnail_of(preset), quality=85)
