import random

import physics
from physics.analysis.timeline import Timeline
from physics.scene.edits import AddBody, ApplyImpulse, Pull, RemoveBody, SetBody, SetWorld
from tests.scenery import ball, bits

EDITS = {
    0: SetWorld({"air": True}),
    20: AddBody(ball("shot", 0.3, (-3, 2, 0), velocity=(9, 0, 0))),
    45: Pull("box 7a", (0.1, 0, 0), (2, 5, 0)),
    80: Pull(),
    81: SetBody("box 1a", {"mass": 9}),
    130: RemoveBody("box 2b"),
    160: ApplyImpulse("ball", (0, 30, 0)),
}


def recorded(steps=200):
    timeline, frames = Timeline(physics.load("tower")), []
    for step in range(steps + 1):
        if step:
            timeline.step()
        if step in EDITS:
            timeline.apply(EDITS[step])
        frames.append(bits(timeline.world))
    return timeline, frames


def test_every_past_frame_comes_back_bit_for_bit_with_its_edits():
    timeline, frames = recorded()
    for step in random.Random(1).sample(range(201), 201):
        timeline.seek(step)
        assert bits(timeline.world) == frames[step]


def test_stepping_into_a_past_frame_leaves_it_and_its_future_alone():
    timeline, frames = recorded()
    timeline.seek(60)
    assert timeline.preview().step == 61 and bits(timeline.world) == frames[60]
    timeline.seek(200)
    assert bits(timeline.world) == frames[200]


def test_an_edit_in_the_past_branches():
    timeline, frames = recorded()
    timeline.seek(100)
    timeline.apply(SetWorld({"gravity_scale": 0.2}))
    assert timeline.last == 100
    for _ in range(50):
        timeline.step()
    branch = bits(timeline.world)
    assert "box 2b" in timeline.world and branch != frames[150]
    timeline.seek(99)
    assert bits(timeline.world) == frames[99]
    timeline.seek(150)
    assert bits(timeline.world) == branch


def test_a_minute_of_a_hundred_bodies_fits_the_cap():
    timeline = Timeline(physics.load("pile"))
    for _ in range(3600):
        timeline.step()
    assert timeline.first == 0 and timeline.nbytes <= timeline.memory_cap


def test_beyond_the_cap_the_oldest_past_is_forgotten():
    timeline = Timeline(physics.load("tower"), memory_cap=300_000)
    for _ in range(400):
        timeline.step()
    timeline.seek(0)
    assert timeline.nbytes <= 300_000 and 0 < timeline.world.steps == timeline.first < 400
