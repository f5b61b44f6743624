from pathlib import Path

import pytest

import physics
from app.features.lessons.model import LessonFile, shipped
from app.features.lessons.session import Session
from app.features.lessons.writing import faults, scenes
from app.features.lessons.writing.draft import Draft, unsaved
from physics.scene.files.plain import plain
from physics.scene.files.reader import open_scene

pytestmark = pytest.mark.usefixtures("state_folder")


def test_a_copy_of_any_lesson_says_the_same_and_its_scene_survives_the_editor(tmp_path):
    for source in [*shipped(), LessonFile.open(Path(__file__).with_name("version1") / "sweep.yaml")]:
        draft = Draft.of(source)
        assert draft.lesson(tmp_path / "copy.yaml").lesson.model_dump() == source.lesson.model_dump(), source.name
        scenes.take_scene(draft, scenes.scene_of(draft))
        copy, far = draft.lesson(tmp_path / "copy.yaml"), {each.name: each.max for each in source.lesson.sliders[:1]}
        made = [plain(each.scene(each.defaults.moved(far))) | {"title": ""} for each in (copy, source)]
        assert made[0] == made[1], source.name


@pytest.mark.parametrize("name", ["atwood", "projectile-lab", "docking"])
def test_a_scene_becomes_a_lesson_with_its_sliders(tmp_path, name):
    scene = open_scene(name).scene()
    draft = scenes.draft_from(scenes.Present(scene, 0.5, None))
    draft.data["sections"][0]["question"] |= {"text": "How long?", "kind": "number", "answer": "0,5"}
    draft.save(draft.lesson(tmp_path / "new" / "mine.yaml"))
    source = LessonFile.open(tmp_path / "new" / "mine.yaml")
    assert source.lesson.sliders == scene.sliders and Session(source).asking.right == 0.5
    worlds = [physics.World(each) for each in (scene, source.scene(source.defaults))]
    for world in worlds * 10:
        world.step()
    assert [body.position.tolist() for body in worlds[0].bodies] == [b.position.tolist() for b in worlds[1].bodies]


@pytest.mark.parametrize(
    "text", ["null", "~", "no", "1e3", "a: b # c", "'\"", "- x", "two\nlines", "<<", "球 😀", "*a"]
)
def test_any_text_is_saved_as_it_was_typed(throw, tmp_path, text):
    draft = Draft.of(throw)
    draft.data["title"] = draft.data["sections"][0]["question"]["choices"][1]["reply"] = text
    lesson = draft.lesson(tmp_path / "mine.yaml").lesson
    assert lesson.title == lesson.sections[0].question.choices[1].reply == text


def test_a_draft_with_mistakes_is_kept_until_it_is_saved(throw, tmp_path):
    draft = Draft.of(throw)
    choice = draft.data["sections"][0]["question"]["choices"][1]
    choice["text"], draft.data["sliders"][1]["min"] = " ", "low"
    draft.keep()
    with pytest.raises(physics.SceneError) as refusal:
        draft.lesson(tmp_path / "mine.yaml")
    assert sorted((faults.page_of(each.location), faults.in_words(each)) for each in refusal.value.problems) == [
        (0, "Slider 2, least: should be a valid number, but is 'low'"),
        (1, "Question 1, choice 2, text: fill this in"),
    ]
    assert unsaved() == [draft]
    choice["text"], draft.data["sliders"][1]["min"] = "Less far.", "0,5"
    with pytest.raises(physics.SceneError, match="never overwritten"):
        draft.save(draft.lesson(shipped()[0].file.path))
    assert unsaved()
    draft.save(draft.lesson(tmp_path / "mine.yaml"))
    assert unsaved() == [] and LessonFile.open(tmp_path / "mine.yaml").lesson.sliders[1].min == 0.5
