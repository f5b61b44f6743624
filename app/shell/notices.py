"""What is said over the scene: the present activity at its top, and notices about the run at its bottom."""

from collections.abc import Iterator

from app.features.coursework.panel import notices as code_notices
from app.model.lab import Lab
from app.render import palette
from app.render.camera import Camera
from app.render.side_view import round_length
from app.shell.features import Features
from app.ui import captions
from app.ui.captions import Line, Rectangle
from physics.scene.edits import SetWorld

_MOST_ALIKE, _MOST_WARNINGS = 4, 2


def notices(lab: Lab) -> Iterator[Line]:
    """From the bottom up. Each is worked out afresh in every frame, so it lasts as long as its cause."""
    run, playback, document = lab.run, lab.playback, lab.workspace.document
    yield from code_notices(lab.coursework, run)
    for name, reason in list(run.world.frozen.items())[:_MOST_ALIKE]:
        yield f"{name} is frozen: {reason}", palette.VERMILION
    warnings = run.world.warnings
    if len(warnings) > _MOST_WARNINGS:
        yield (
            f"Later warnings: {len(warnings) - _MOST_WARNINGS}. The first is most often their cause.",
            palette.VERMILION,
        )
    for warning in reversed(warnings[:_MOST_WARNINGS]):
        yield str(warning), palette.VERMILION
    if trouble := document.trouble.splitlines():
        yield from ((line, palette.VERMILION) for line in reversed(trouble[:_MOST_ALIKE]))
        yield "The file has changed, but has a mistake. The last good scene runs on.", palette.VERMILION
    if document.ahead:
        yield "The file has changed. Your edited run goes on; Reset starts the new one.", palette.INK
    if playback.playing and not playback.keeps_up:
        yield f"The physics can't keep up: {playback.real_time_factor:.2f}× real time", palette.VERMILION
    if run.world.settings.effort == "fast" and not lab.debug.cursor:
        yield "Effort is fast: the last digits are traded for speed", palette.INK
    if run.ghost and not lab.debug.cursor:
        changes = ", ".join(f"{key}: {str(value).lower()}" for key, value in run.ghost.differences.items())
        own = ", ".join(filter(None, ("the engine's own code" * bool(run.view.code), changes)))
        yield f"The violet ghost runs with {own or 'the same settings'}", palette.GHOST
    if run.rewound and not lab.debug.cursor:
        yield "Rewound: a change here starts a new future", palette.INK


def offers_fast(lab: Lab) -> bool:
    run, playback = lab.run, lab.playback
    may_change = run.remote is None and "what-if" not in lab.edits.locked
    return playback.playing and not playback.keeps_up and run.world.settings.effort == "exact" and may_change


def draw_over_scene(lab: Lab, features: Features, camera: Camera, covered: list[Rectangle]) -> list[Rectangle]:
    """Clear of what is covered. Returns all that is covered then."""
    left, top, width, height = camera.viewport
    room = (left, top, max(min([left + width, *(each[0] for each in covered)]) - left, 0.4 * width), height)
    lines: list[Line] = []
    if features.editor.open and not lab.debug.cursor:
        lines = features.editor.draw_over_scene(lab.guard.unsaved)
    elif features.walking.active:
        lines = [(line, palette.INK) for line in features.walking.controls()]
        if features.walking.under_water:
            captions.draw_border(camera, palette.BLUE, wash=0.35)
    if features.classroom.guest:
        lines.append((features.classroom.guest.notice, palette.VERMILION))
    covered = covered + captions.draw_lines([*lines, (features.filing.notice, palette.GREEN)], room)
    rescaled = camera.grid != 1 and not (camera.is_side_on or lab.run.world.settings.stars)
    scale = [(f"The grid's squares are {round_length(camera.grid, camera.grid)} wide", palette.INK)] * rescaled
    covered += captions.draw_notices([*scale, *notices(lab)], room)
    tip = "Set the world's effort to fast. What if has the way back"
    if offers_fast(lab) and captions.offer("Trade digits for speed", tip, room):
        lab.edits.apply(SetWorld({"effort": "fast"}))
    return covered
