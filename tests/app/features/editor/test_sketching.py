"""Drawing in the side view of a real window, by mouse."""

import math

import numpy as np
from pytest import approx

import physics
from tests.scenery import G


class Sketcher:
    """It counts a teacher's clicks and drags, and typed numbers. Places are in metres."""

    def __init__(self, app, start="Create"):
        self.app, self.gestures, self.numbers = app, 0, 0
        app.keys("ctrl+n")
        self.click(start)
        app.until(lambda state: state["camera_rests"] and state["editor"]["open"])

    def pixel(self, place):
        (x, y), metre = self.app.state["ground"], self.app.state["metre"]
        return x + place[0] * metre, y - place[1] * metre

    def click(self, *targets):
        for target in targets:
            self.gestures += 1
            self.app.click(target if isinstance(target, str) else self.pixel(target))

    def drag(self, *places):
        self.gestures += 1
        self.app.drag(*map(self.pixel, places))

    def type(self, text):
        self.numbers += 1
        self.app.do("type", "--", text)
        self.app.keys("Return")

    def body(self, name):
        return next(each for each in self.app.state["scene"]["bodies"] if each["name"] == name)

    def saved(self, path):
        assert not self.app.state["editor"]["refusal"] and self.gestures <= 12 and self.numbers <= 3
        self.app.keys("ctrl+s")
        self.app.type("##path", str(path))
        self.app.until(lambda state: not state["editor"]["unsaved"])
        self.app.settle()
        self.app.kill()
        assert not list(path.parent.glob("impulselab/unsaved/*.json"))
        return str(path)


def speeds_after(launch, path, name, steps):
    """In a window that opens the file afresh."""
    app = launch(path, "--paused")
    return app.keys(*["period"] * steps)["bodies"][name]["velocity"]


def test_a_block_on_a_30_degree_ramp_beside_a_pendulum(launch, tmp_path):
    by = Sketcher(launch("--paused"))
    by.click("Ramp")
    by.drag((-3.2, 0.02), (-2, 1), (0.3, 1.8))
    by.type("30")
    by.click("Box", (-0.6, 1.55), "##friction")
    by.type("0.2")
    by.click("Ball", (2.6, 2.5), "Rod")
    by.drag((2.68, 2.57), (2, 4), (1.8, 5.2))
    path = by.saved(tmp_path / "figure.yaml")

    made = physics.load(path)
    assert made.joint("rod 1").anchors == approx(np.array([(1.8, 5.2, 0), made["ball 1"].position]))
    made.step()
    span = made.joint("rod 1").anchors[0] - made["ball 1"].position
    assert np.linalg.norm(made["ball 1"].acceleration) == approx(G * abs(span[0]) / np.linalg.norm(span), rel=1e-3)
    gain, slope = G * (0.5 - 0.2 * math.sqrt(3) / 2), np.array([-math.sqrt(3) / 2, -0.5, 0])
    assert speeds_after(launch, path, "box 1", 6) == approx(0.1 * gain * slope, rel=1e-3, abs=1e-9)


def test_an_atwood_machine(launch, tmp_path):
    by = Sketcher(launch("--paused"))
    by.click("Pulley")
    by.drag((0, 5), (0.3, 5), (0.62, 5))
    by.click("Box", (-0.66, 2), "Box", (0.55, 2), "##mass")
    by.type("3")
    by.click("Rope")
    by.drag((-0.6, 2.2), (-0.9, 5.2), (0, 6), (0.9, 5.2), (0.6, 2.2))
    path = by.saved(tmp_path / "atwood.yaml")
    assert speeds_after(launch, path, "box 1", 6) == approx((0, 0.1 * G * (3 - 1) / (3 + 1), 0), rel=1e-4, abs=1e-6)


def undoable(by, gesture):
    """Returns the scene that the gesture made, once it has been undone in one step, and redone."""
    before = by.app.state["scene"]
    gesture()
    after = by.app.state["scene"]
    assert after != before and not by.app.state["editor"]["refusal"]
    assert by.app.keys("ctrl+z")["scene"] == before and by.app.keys("ctrl+y")["scene"] == after
    return after


def test_every_drawing_tool_makes_its_figure_and_is_undone(launch):
    by = Sketcher(launch("--paused"))

    def drawn(tool, *places):
        return undoable(by, lambda: (by.click(tool), by.drag(*places)))

    assert drawn("Box", (-3, 0), (-2, 0.6))["bodies"][-1]["size"][:2] == [1, 0.6]
    assert drawn("Wheel", (-1, 0.45), (-0.5, 0.45))["bodies"][-1]["position"] == [-1, 0.5, 0]
    assert drawn("Ball", (-2.5, 3), (-2.2, 3))["bodies"][-1]["radius"] == 0.3
    stroke = [(0, 5), (0.5, 4.2), (1.5, 3.8), (2.5, 4.2), (3, 5)]
    assert drawn("Track", *stroke)["bodies"][-1]["points"][-1] == approx([3, 5], abs=0.02)
    cup = [(1, 0), (3, 0), (3, 1.5), (2, 0.7), (1, 1.5), (1, 0)]
    assert undoable(by, lambda: by.click("Polygon", *cup))["bodies"][-1]["shape"] == "compound"
    assert drawn("Spring", (-2.5, 3), (-2.5, 4), (-2.5, 5))["joints"][-1]["spring"] == {"stiffness": 40}
    assert drawn("Velocity", (-2.5, 3), (-2, 3), (-1.6, 3))["bodies"][3]["velocity"][1:] == [0, 0]
    assert undoable(by, lambda: by.type("4"))["bodies"][3]["velocity"] == [4, 0, 0]
    assert drawn("Force", (-2.5, 0.3), (-2.5, 1), (-2.5, 1.5))["forces"][0]["force"][0] == 0
    assert undoable(by, lambda: by.click("Hinge", (-1.1, 0.6)))["joints"][-1]["axis"] == [0, 0, 1]
    assert drawn("Slider", (-2.5, 0.3), (-2.2, 0.3), (-1.8, 0.3))["joints"][-1]["axis"] == [1, 0, 0]
    assert by.app.state["view_direction"] == approx([0, 0, 1], abs=1e-6)


def test_handles_move_size_turn_and_reshape_without_leaving_the_view(launch):
    by = Sketcher(launch("--paused"), "Incline")
    undoable(by, lambda: by.drag((1.4, 2.48), (0, 3), (-3.2, 0.25)))
    assert by.body("block")["position"] == approx([-3.2, 0.2, 0]) and "rotation" not in by.body("block")
    undoable(by, lambda: by.drag((-2.9, 0.4), (-2.8, 0.7), (-2.7, 1)))
    assert by.body("block")["size"][:2] == [0.8, 1] and by.body("block")["position"] == approx([-3.1, 0.5, 0])
    by.drag((-3.1, 0.5), (-3, 2), (-2, 4))
    knob = 4.5 + 3.2 * 11 / by.app.state["metre"]
    undoable(by, lambda: by.drag((-2, knob), (-2.3, 4.9), (-2.8, 4.8)))
    assert by.body("block")["rotation"] == [0, 0, 45]

    by.app.do("keydown", "ctrl")
    by.click((1.5, 1))
    by.app.do("keyup", "ctrl")
    assert len(undoable(by, lambda: by.click("Group"))["bodies"]) == 2
    x, y = by.app.state["controls"]["timeline of events"]
    event = undoable(by, lambda: (by.app.click((x + 200, y)), by.app.keys("Down", "Return")))["events"][0]
    assert event["body"] == "block" and 1 < event["at"] < 3
    x, y = by.app.state["controls"]["event 1"]
    assert undoable(by, lambda: by.app.drag((x, y), (x + 30, y), (x + 90, y)))["events"][0]["at"] > event["at"]

    by.drag((-3, 5.5), (-3, 5), (-2.5, 4.5))
    assert by.app.state["view_direction"] == approx([0, 0, 1], abs=1e-6)


def test_a_track_is_reshaped_and_a_number_is_made_a_slider(launch):
    by = Sketcher(launch("--paused"), "Track")
    by.click((0, 0.5))
    assert undoable(by, lambda: by.drag((3, 4.1), (3, 4.5), (3.2, 5)))["bodies"][1]["points"][-1] == [3.2, 5]
    assert len(undoable(by, lambda: by.drag((0.75, 0.95), (0.8, 0.8), (0.8, 0.7)))["bodies"][1]["points"]) == 6
    by.click(by.app.state["bodies"]["ball"]["position"][:2])
    by.app.do("mousemove", *map(round, by.app.state["controls"]["##mass"]))
    by.app.do("click", 3)
    made = undoable(by, lambda: by.click("Make it a slider"))
    assert made["bodies"][2]["mass"] == "=m1" and made["sliders"][0]["value"] == 1
