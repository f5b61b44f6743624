import physics
from physics.api.view import View
from tests.scenery import bits


def test_stages_are_timed_from_when_their_times_are_first_asked_for_and_it_changes_no_bit():
    timed, plain = physics.load("tower"), physics.load("tower")
    timed.step(30)
    seconds = View(timed).seconds
    assert not any(seconds.values())
    timed.step(30), plain.step(60)
    assert all(seconds[stage] > 0 for stage in ("sweep", "narrow", "islands", "forces", "solve", "integrate", "meter"))
    assert bits(timed) == bits(plain)
