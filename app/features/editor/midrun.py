"""An edit made in mid-run, as the starting scene is to take it, and as the run is."""

from collections.abc import Iterator, Sequence

from physics.api.view import View
from physics.scene.contents import contents_of
from physics.scene.edits import Edit, RemoveBody, RemoveJoint, SetBody, SetJoint, SetScene, SplitRepeat
from physics.scene.model import Scene
from physics.scene.parts import Part
from physics.scene.programme import Programme, TimedEvent
from physics.scene.references import LISTS
from physics.scene.revise import written_at
from physics.scene.worked import with_sliders

_LABELS = {"title", "about"}  # that the run has no use for


def needs_restart(made: Sequence[Edit]) -> bool:
    """A run has no way to take sliders or repeats."""
    return any(
        isinstance(edit, SplitRepeat)
        or (isinstance(edit, SetScene) and edit.changes.keys() - LISTS - _LABELS)
        or (isinstance(edit, SetBody) and "repeat" in edit.changes)
        for edit in made
    )


def for_the_start(scene: Scene, made: Sequence[Edit]) -> list[Edit]:
    """In a run, each copy of a repeat is a body of its own, and a joint keeps its number when another goes."""
    things, joints = contents_of(scene)
    touched = {edit.name for edit in made if isinstance(edit, SetBody | RemoveBody)}
    repeats = {each.location: each.spec.name for each in things if each.spec.name in touched and each.suffix}
    first: list[Edit] = [SplitRepeat(name) for name in repeats.values()]
    if any(isinstance(edit, RemoveBody | RemoveJoint) for edit in made):
        unnamed = [each.spec.name for each in joints if not each.suffix and not written_at(scene, each.location).name]
        first += [SetJoint(name, {"name": name}) for name in unnamed]
    return [*first, *made]


def for_the_run(written: Programme, view: View, made: Sequence[Edit]) -> Iterator[Edit]:
    """Its lists take only what has changed in them: its past events are gone, and may have changed its forces."""
    for edit in made:
        if not isinstance(edit, SetScene):
            yield edit
        elif lists := edit.changes.keys() & LISTS:
            with with_sliders(view.world.sliders):
                new = written.programme().changed({key: edit.changes[key] for key in lists})
            yield SetScene({key: _merged(key, written, new, view) for key in lists})


def _merged(key: str, old: Programme, new: Programme, view: View) -> list[Part]:
    was, now, running = (getattr(each, key) for each in (old, new, view.programme))
    gone = {getattr(part, "name", None) for part in was if part not in now} - {None}
    kept = [part for part in running if (part in now or part not in was) and getattr(part, "name", None) not in gone]
    return kept + [part for part in now if part not in was and not (isinstance(part, TimedEvent) and part.at < view.t)]
