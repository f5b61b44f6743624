"""A new kind of force, joint or collider is one file and one entry of a table, and its word if scenes may say it."""

import shutil
from pathlib import Path

import pytest
from pytest import approx

import physics
from tests.physics import new_kinds
from tests.physics.native.interpreter import interpreted
from tests.scenery import G


class Copy:
    def __init__(self, folder):
        self.folder = folder
        self.package = shutil.copytree(Path(physics.__file__).parent, folder / "physics")

    def add(self, package, name, source, entry):
        """The file, and its entry at the end of that package's table."""
        (self.package / package / f"{name}.py").write_text(source, encoding="utf-8")
        table = self.package / package / "kinds.py"
        lines = table.read_text(encoding="utf-8").splitlines()
        start = next(i for i, line in enumerate(lines) if line.startswith("KINDS ="))
        lines.insert(next(i for i in range(start, len(lines)) if lines[i] in (")", "}")), f"    {entry},")
        lines.insert(start, f"from physics.{package.replace('/', '.')} import {name}")
        table.write_text("\n".join(lines), encoding="utf-8")

    def add_word(self, module, beside, word):
        model = self.package / f"scene/{module}.py"
        text = model.read_text(encoding="utf-8")
        model.write_text(text.replace(f"    {beside}\n", f"    {beside}\n    {word}\n"), encoding="utf-8")

    def run(self, trial):
        return interpreted(trial, before=self.folder)


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path)


def test_a_new_force_acts_and_is_booked_and_explained(copy):
    copy.add("dynamics/forces", "wind", new_kinds.WIND, 'Kind(wind.wind, "wind", PUT_IN, "wind", "The wind", "F")')
    velocity, force, energy, story = copy.run(new_kinds.blow)
    assert (*velocity, *force) == approx((1.5, 0, 0, 6, 0, 0))
    assert energy.put_in == approx(energy.kinetic) and energy.kinetic == approx(2.25)
    assert any("The wind" in text and "def wind(" in source for text, source in story)


def test_a_new_joint_holds(copy):
    copy.add("dynamics/joints", "rail", new_kinds.RAIL, '"rail": rail.rail')
    copy.add_word("joints", '"ball": set(),', '"rail": {"axis"},')
    velocity, force, story = copy.run(new_kinds.slide)
    speed, normal = 0.8 * G * 0.5, 0.6 * 2 * G
    assert (*velocity, *force) == approx((0.6 * speed, -0.8 * speed, 0, 0.8 * normal, 0.6 * normal, 0), abs=1e-6)
    assert any("rail" in text for text, _ in story)


def test_a_new_collider_touches(copy):
    copy.add("collision/colliders", "spike", new_kinds.CONE, 'Kind("spike", "cone collider", spike.fit, spike)')
    copy.add_word("solids", 'OBB = "obb"', 'SPIKE = "spike"')
    hit, cone, ball, box, story = copy.run(new_kinds.stand)
    assert (*hit, *cone) == approx((0, 1, 0.5, 0, 1, 0), abs=0.01)
    assert ball == approx((1.2, -2.4, 0), abs=0.02) and box[0] < -0.5  # along the slope
    assert any("cone collider" in text for text, _ in story)
