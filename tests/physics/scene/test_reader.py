import re
from pathlib import Path

import pytest

import physics
from physics.scene import model
from physics.scene.reader import open_scene

CLEAN = "world: {air: true}\nbodies:\n  - name: ball\n    shape: sphere\n    radius: 0.25\n    position: [0, 5, 0]\n"


@pytest.fixture
def read(tmp_path):
    def reader(content):
        (tmp_path / "my scène.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return open_scene(tmp_path / "my scène.yaml").scene()

    return reader


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("sphere", "SPHERE").replace("radius", "Radius").replace("true", "On"),
        CLEAN.replace("0.25", "25e-2"),
        CLEAN.replace("shape: sphere", "<<: {shape: sphere, radius: 9}") + "joints:\n",
    ],
)
def test_an_ordinary_file_reads_as_a_clean_one(read, content):
    assert read(content) == read(CLEAN)


@pytest.mark.parametrize("name", ["no", "1", "007", "球", "1e3"])
def test_names_stay_text(read, name):
    assert read(CLEAN.replace("ball", name)).bodies[0].name == name


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("radius", "raduis"), r"line 5: bodies\[0\].raduis: unknown key; did you mean 'radius'"),
        (CLEAN.replace("0.25", "0"), r"line 5: bodies\[0\].radius: should be greater"),
        (CLEAN.replace("0.25", ".nan"), r"line 5: bodies\[0\].radius: should be a valid number"),
        (
            CLEAN.replace("radius: 0.25", "size: [1, 1, 1]"),
            r"line 5: bodies\[0\].size: a sphere has no size; it takes radius",
        ),
        (CLEAN.replace("5, 0]", "5,5, 0]"), r"line 6: bodies\[0\].position: give 3 numbers"),
        (CLEAN.replace("    shape: sphere\n", ""), r"line 3: bodies\[0\].shape: this key is needed"),
        (CLEAN + "    radius: 1\n", r"line 7: bodies\[0\].radius: this key is given twice"),
        (CLEAN + "  - {name: ball, shape: box}\n", r"line 7: bodies\[1\].name: 'ball' is taken"),
        (CLEAN + "joints:\n  - {kind: ball, a: world, b: bal}\n", r"line 8: joints\[0\].b: .*did you mean 'ball'"),
        (CLEAN + "joints:\n  - {kind: ball, a: world, b: ball, length: 1}\n", r"line 8: .*a ball joint has no length"),
        (CLEAN.replace("    shape", "\tshape"), r"line 4: not valid YAML.*not tabs"),
        ("version: 2\n" + CLEAN, r"line 1: version: .*not 2; upgrade"),
        ("bodies: &a [*a]\n", "an alias inside itself"),
        ("", "empty"),
        ("just words", "should be keys with values"),
        (b"\x89PNG\x00\x01", "not a text file"),
    ],
)
def test_a_mistake_is_named_with_its_file_line_key_and_remedy(read, content, message):
    with pytest.raises(physics.SceneError, match=f"my scène.yaml.*{message}"):
        read(content)


def test_every_mistake_is_listed_at_once(read):
    with pytest.raises(physics.SceneError) as raised:
        read(CLEAN.replace("air", "aire").replace("0.25", "-1"))
    assert [problem.line for problem in raised.value.problems] == [1, 5]


def test_the_reference_page_has_every_key():
    page = (Path(__file__).parents[3] / "docs/scene-format.md").read_text(encoding="utf-8")
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    parts = [part for part in vars(model).values() if isinstance(part, type) and issubclass(part, model.Part)]
    assert {key for part in parts for key in part.model_fields} - words == set()
