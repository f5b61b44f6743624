"""`impulselab render`: a picture or a clip of a scene."""

from argparse import Namespace

from app.cli.commands import counted, load_world, steps_in
from app.model.errors import CommandError
from app.model.lab import Lab
from app.render.clips import LONGEST_GIF, SUFFIXES, Clip
from app.render.photographs import photograph, save_picture
from app.shell.studio import Studio
from physics.core.tuning import STEP_RATE
from physics.runtime.exercises.code import Code


def _film(studio: Studio, arguments: Namespace) -> None:
    with Clip(arguments.out) as clip:
        clip.add(studio.photograph())
        for step in counted(steps_in(arguments.seconds, studio.screen.lab.run.world.scene)):
            studio.screen.lab.playback.step()
            if step % round(STEP_RATE / clip.rate) == 0:
                studio.frame()
                clip.add(photograph(studio.target))


def _shoot(studio: Studio, arguments: Namespace) -> None:
    lab = studio.screen.lab
    for _ in counted(steps_in(arguments.seconds, lab.run.world.scene)):
        lab.playback.step()
    if not lab.workspace.scene.cameras:
        studio.screen.viewpoint.frame(None)
    if arguments.event:
        lab.debug.enter()
        if lab.debug.cursor is None or arguments.event > len(lab.debug.cursor.recording):
            step = lab.run.world.steps + 1
            raise CommandError(f"--event {arguments.event}: step {step} has fewer events; `explain` lists them")
        lab.debug.cursor.go(arguments.event - 1)
    save_picture(studio.photograph(), arguments.out)


def render(arguments: Namespace) -> None:
    out = arguments.out
    if out.suffix.lower() not in (".png", *SUFFIXES):
        raise CommandError(f"{out}: give a name that ends in .png for a picture, or .gif or .mp4 for a clip")
    if not out.absolute().parent.is_dir():
        raise CommandError(f"{out}: there is no folder {out.parent}; make it, or choose another place")
    lab = Lab(load_world(arguments.scene), arguments.scene)
    if arguments.own_code:
        lab.run.code = Code.open(arguments.own_code)
        lab.run.start(lab.run.world)
    if out.suffix.lower() == ".gif" and steps_in(arguments.seconds, lab.run.world.scene) > LONGEST_GIF * STEP_RATE:
        raise CommandError(f"{out}: a GIF may last up to {LONGEST_GIF:g} s; use .mp4 for a longer clip")
    lab.playback.playing = False
    studio = Studio(lab, arguments.size, arguments.overlay)
    studio.frame()  # frames the scene as it starts
    try:
        (_film if out.suffix.lower() in SUFFIXES else _shoot)(studio, arguments)
    except OSError as error:
        raise CommandError(f"{out}: can't be written: {error.strerror or error}; choose another place") from None
