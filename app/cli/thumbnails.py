"""`python -m app.cli.thumbnails` draws the thumbnails of the built-in lessons and of the presets again."""

from dataclasses import replace

from PIL import Image

from app.features.lessons.measuring import start
from app.features.lessons.model import LessonFile, shipped
from app.features.lessons.pages import pages_of
from app.model.lab import Lab
from app.shell.panels.presets import thumbnail_of
from app.shell.studio import Studio
from physics import World, presets

_SHARE_SHOWN = 0.4  # of a lesson's first run
_WIDE = 0.85  # a lesson's camera is placed for a square view, and a thumbnail is wide


def thumbnail(studio: Studio, source: LessonFile) -> Image.Image:
    """Early in the first experiment, before its outcome shows, with the flashes of what has moved."""
    lab, viewpoint, page = studio.screen.lab, studio.screen.viewpoint, pages_of(source)[0]
    lab.workspace.begin(start(source, page.setup), source.name)
    lab.playback.playing, lab.run.ghost, lab.selection.wanted = False, None, page.select
    studio.frame()
    for _ in range(round(_SHARE_SHOWN * (steps := source.end(page.setup)))):
        lab.playback.step()
    viewpoint.look("scene")
    viewpoint.camera.goal = replace(viewpoint.camera.goal, height=_WIDE * viewpoint.camera.goal.height)
    viewpoint.close_in(steps)
    lab.switches.reset(**dict.fromkeys(page.show or (), True), labels=False, forces=False, strobe=True, trail=True)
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
