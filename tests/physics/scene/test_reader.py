import json
import math
import random
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

import physics
from physics.scene import bench, joints, limits, model, programme, sliders, solids
from physics.scene.files.reader import open_scene
from physics.scene.files.schema import scene_schema

SCHEMA = scene_schema()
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
        CLEAN.replace("\n", "\r"),
        '{\n\t"world": {"air": true},\n\t"bodies": [{"name":"ball","shape":"sphere",\n\t\t'
        '"radius":0.25,"position":[0,5,0]}]}',
        CLEAN.replace("sphere", "SPHERE").replace("radius", "Radius").replace("true", "On"),
        CLEAN.replace("0.25", "25e-2"),
        CLEAN.replace("shape: sphere", "<<: {shape: sphere, radius: 9}") + "    color:\njoints:\n",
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
        (
            CLEAN.replace("0.25", "25 kg"),
            r"line 5: bodies\[0\].radius: 'kg' is not a unit that fits here; give it in m",
        ),
        (CLEAN + "    spin: [1 m/s, 0, 0]\n", "line 7: .*give it in rad/s"),
        (CLEAN + "    mass: 2 ton\n", "line 7: .*Which is meant.*tonne"),
        (f"```yaml\n{CLEAN}```\n", "line 1: ``` is a code fence"),
        (f"Here it is:\n\n~~~\n{CLEAN}~~~\n", "line 3: ~~~ is a code fence"),
        (CLEAN + "```", "line 7: ``` is a code fence"),
        (CLEAN.replace("radius: ", "radius:\xa0"), "line 5: .*no-break space"),
        (CLEAN.replace("air: ", "air:\xa0").encode("utf-16"), "line 1: .*no-break space"),
        (CLEAN.replace("  ", "\xa0\xa0"), "line 3: .*no-break space"),
        (CLEAN.replace("radius", "\u200bradius"), "line 5: .*zero width space"),
        (CLEAN.replace("- name", "– name"), "line 3: .*en dash"),
        (CLEAN + "    color: “red”\n", "line 7: .*curly quote"),
        (CLEAN.replace("radius: ", "radius："), "line 5: .*fullwidth colon"),
        (CLEAN.replace("0.25", "9**9**9 m"), "line 5: .*should be a valid number"),
        (CLEAN.replace("0.25", "0,25"), "line 5: .*write decimals with a point"),
        ("bodies: [{name: b, shape: box, mass: 2,5}]", "line 1: .*a comma has split a number"),
        (CLEAN + "    mas:\n", "line 7: .*did you mean 'mass'"),
        (CLEAN + "    color: #ff0000\n", "line 7: .*in quotes"),
        (CLEAN + "    mass: !!python/name:os.system\n", "line 7: .*the tag"),
        (CLEAN + "---\ntitle: more\n", "line 8: a second document"),
        (CLEAN + "    inside: ball\n    interior: {}\n", "line 7: .*inside itself"),
        (CLEAN + "player: {inside: ball}\n", "line 7: player.inside: no body named 'ball' has an interior"),
        ("", "empty"),
        ("just words", "should be keys with values"),
        (b"\x89PNG\x00\x01", "not a text file"),
    ],
)
def test_a_mistake_is_named_with_its_file_line_key_and_remedy(read, content, message):
    with pytest.raises(physics.SceneError, match=f"my scène.yaml.*{message}"):
        read(content)


def test_within_text_what_would_spoil_a_key_is_only_text(read):
    about = "Attention\xa0: “x”\n```\n– y\n"
    assert read("about: |\n" + "".join(f"  {line}\n" for line in about.splitlines()) + CLEAN).about == about


def test_every_mistake_is_listed_at_once(read):
    with pytest.raises(physics.SceneError) as raised:
        read(
            CLEAN.replace("air", "aire").replace("0.25", "-1")
            + "  - {name: ball, shape: box}\njoints: [{kind: ball, a: x, b: ball}]"
        )
    assert [problem.line for problem in raised.value.problems] == [1, 5, 7, 8]
    with pytest.raises(physics.SceneError) as raised:
        read("bodies: [{name: a, shape: mesh, file: gone.obj, radius: 1, mass: 0}]")
    assert {problem.location[-1] for problem in raised.value.problems} == {"file", "radius", "mass"}


def test_json_as_programs_write_it(read):
    name = "\U0001f600 \\ud83d\\ude00"
    assert read(json.dumps({"$schema": "x.json", "bodies": [{"name": name, "shape": "box"}]})).bodies[0].name == name


def test_the_reference_page_has_every_key():
    page = (Path(__file__).parents[3] / "docs/scene-format.md").read_text(encoding="utf-8")
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    modules = (model, bench, joints, programme, sliders, solids)
    parts = [
        part
        for each in modules
        for part in vars(each).values()
        if isinstance(part, type) and issubclass(part, model.Part)
    ]
    keys = {key for part in parts for key in part.model_fields}
    assert keys - words == set()
    assert set(re.findall(r"^\| `(\w+)`", page, re.MULTILINE)) - keys - set(model.ShapeKind) == set()


def test_the_reference_pages_whole_examples_run():
    page = (Path(__file__).parents[3] / "docs/scene-format.md").read_text(encoding="utf-8")
    examples = [
        keys
        for text in re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
        if "bodies:" in text
        for keys in [yaml.safe_load(text)]
    ]
    *_, atwood = worlds = [physics.World(keys) for keys in examples]
    for each in worlds:
        each.step(30)
    assert len(worlds) == 4 and atwood["light"].velocity[1] == pytest.approx(9.81 / 5 / 2)


@pytest.mark.parametrize("name", physics.presets())
def test_the_schema_takes_every_preset(name):
    jsonschema.validate(yaml.safe_load(open_scene(name).content), SCHEMA)


def test_the_schema_takes_units_and_refuses_a_misspelt_key():
    ball = {"name": "b", "shape": "sphere", "radius": "25 cm", "position": ["1 ft", 0, 0]}
    jsonschema.validate({"bodies": [ball], "liquids": [{"size": [1, 1, 1]}]}, SCHEMA)
    with pytest.raises(jsonschema.ValidationError, match="raduis"):
        jsonschema.validate({"bodies": [ball | {"raduis": 1}]}, SCHEMA)


def test_units_give_the_very_numbers_of_a_clean_file(read):
    keys = "{name: b, shape: box, size: [%s, 1, 1], mass: %s, velocity: [%s, 0, 0], rotation: [%s, 0, 0], bounce: %s}"
    typed, clean = (
        f"bodies: [{keys % each}]" for each in (("35 cm", "2000 g", "36 km/h", "30°", "50 %"), (0.35, 2, 10, 30, 0.5))
    )
    assert read(typed) == read(clean)
    body = read("bodies: [{name: b, shape: box, rotation: [0.5 rad, 0, 0], spin: [60 rpm, 90 deg/s, 0]}]").bodies[0]
    assert (body.rotation[0], *body.spin) == pytest.approx((math.degrees(0.5), math.tau, math.pi / 2, 0))


def test_a_repeat_makes_rows_grids_and_copies_of_interiors(read):
    made = physics.World(
        read("""
bodies:
  - {name: brick, shape: box, repeat: [{count: 3, step: [2, 0, 0]}, {count: 2, step: [0, 150 cm, 0]}]}
  - name: ship
    shape: box
    position: [0, 9, 0]
    repeat: {count: 2, step: [5, 0, 0]}
    interior: {bodies: [{name: bob, shape: sphere}], joints: [{kind: ball, a: world, b: bob}]}
joints: [{kind: distance, a: brick 1, b: brick 6}]
""")
    )
    assert made["brick 6"].position == pytest.approx((4, 1.5, 0)) and made["bob 2"].position == pytest.approx((5, 9, 0))
    assert [joint.description.b for joint in made.joints] == ["brick 6", "bob 1", "bob 2"]


def bomb(levels):
    return "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}*a{i}]\n" for i in range(levels))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: "#" * (limits.MOST_BYTES + 1), "24,000,000 bytes"),
        (lambda: "bodies: " + "[" * 200_000, "48 levels"),
        (lambda: bomb(30), "aliases written out"),
        (lambda: "a0: &a0 x\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}]\n" for i in range(99)), "48 levels"),
        (lambda: "about: [" + "0," * limits.MOST_VALUES + "0]", "4,000,000 values"),
        (lambda: "bodies:\n" + "- {name: b, shape: box}\n" * 100_001, "100,000 bodies"),
        (lambda: "bodies: [&b {}" + ", *b" * 100_000 + "]", "limit of 100,000"),
        (lambda: "bodies: [{name: b, shape: box, repeat: [&r {count: +999, step: [1, 0, 0]}, *r, *r]}]", "997,002,999"),
    ],
)
def test_beyond_a_limit_a_file_is_refused_with_the_limit(read, make, message):
    with pytest.raises(physics.SceneError, match=message):
        read(make())


@pytest.mark.parametrize("seed", range(6))
def test_mutated_text_loads_or_gives_a_clean_error(read, seed):
    rng = random.Random(seed)
    text = open_scene(["test-lab", "docking", "obstacle-course"][seed % 3]).content.decode()
    tokens = re.findall(r"\w+|\W", text)
    junk = [
        *"[]{}:,-#&*!|>'\"%\t\n\0",
        "null",
        "-1",
        "0",
        "1e999",
        ".inf",
        "9 kg",
        "<<: ",
        "\n---\n",
        "[]",
        "{}",
        "world",
        "²",
    ]
    outcomes = set()
    for _ in range(80):
        mutant = list(tokens)
        for _ in range(rng.randint(1, 3)):
            mutant[rng.randrange(len(mutant))] = rng.choice([rng.choice(junk), rng.choice(tokens), ""])
        try:
            physics.World(read("".join(mutant))).step()
            outcomes.add("loads")
        except physics.SceneError as error:
            assert all(problem.message for problem in error.problems)
            outcomes.add("refused")
    assert outcomes == {"loads", "refused"}
