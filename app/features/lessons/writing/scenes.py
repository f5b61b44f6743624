"""A draft's scene: taking it from the window, and handing it to the editor."""

from collections.abc import Callable
from typing import NamedTuple

from app.features.lessons.model import LONGEST
from app.features.lessons.scope import Scope
from app.features.lessons.storing import as_texts, as_yaml
from app.features.lessons.writing.draft import Data, Draft, tidied
from physics.scene.errors import SceneError
from physics.scene.files.plain import plain
from physics.scene.files.reader import SceneFile, preset_folder
from physics.scene.model import Scene
from physics.scene.parts import validate
from physics.scene.sliders import slider_values

_USUAL_SECONDS = 3


class Present(NamedTuple):
    scene: Scene
    seconds: float  # that it has run for
    selected: str | None


class Stage(NamedTuple):
    """What the rest of the app does for the writer."""

    present: Callable[[], Present]
    edit: Callable[[Scene], None]


def new_section() -> Data:
    return {"question": {"choices": [{"right": "true"}, {}, {}]}, "steps": [], "results": []}


def take_scene(draft: Draft, scene: Scene) -> None:
    """The scene's sliders become the lesson's, but for those that stand for its constants."""
    data = as_texts(plain(scene))
    constants = {each.get("name") for each in draft.data.get("constants", ())}
    taken = {each["name"]: each for each in data.pop("sliders", ()) if each["name"] not in constants}
    draft.data["sliders"] = [*(taken.pop(s.get("name"), s) for s in draft.data.get("sliders", ())), *taken.values()]
    draft.data["scene"] = {key: each for key, each in data.items() if key not in ("version", "title", "about", "topic")}


def draft_from(present: Present) -> Draft:
    scene = present.scene
    seconds = present.seconds or _USUAL_SECONDS * 60 * scene.world.time_step
    seconds_text = f"{min(seconds, 0.99 * LONGEST * 60 * scene.world.time_step):.3g}"
    step = {"text": "Watch what happens.", "until": seconds_text, "select": present.selected or ""}
    about = scene.about.replace("{", "{{").replace("}", "}}")
    draft = Draft({"title": scene.title, "about": about, "sliders": [], "scene": {}, "seconds": seconds_text})
    draft.data["sections"] = [new_section() | {"steps": [step]}]
    take_scene(draft, scene)
    return draft


def scene_of(draft: Draft) -> Scene:
    """Its constants become sliders that can't move, so that every formula survives. Raises SceneError."""
    data = tidied(draft.data)
    sliders = list(data.get("sliders", ()))
    for each in data.get("constants", ()):
        value = Scope(slider_values(sliders)).number(each.get("value", ""))
        sliders.append(each | dict.fromkeys(("min", "max", "value"), value))
    keys = data["scene"] | {"title": draft.title, "sliders": sliders}
    try:
        return validate(Scene, SceneFile.of(preset_folder(), as_yaml(keys)).data)
    except SceneError as error:
        own = [each for each in error.problems if each.location[:1] == ("sliders",)]
        raise SceneError(own or (p._replace(location=("scene", *p.location)) for p in error.problems)) from None
