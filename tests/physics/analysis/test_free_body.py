import numpy as np
from pytest import approx

from physics.analysis.free_body import balance, free_body
from physics.api.view import View
from tests.scenery import G, after, ball, box, floor, ship, world


def test_a_resting_box_has_its_weight_and_the_normal_force_and_they_balance():
    view = View(after(0.5, floor(), box("b", (1, 1, 1), (0, 0.5, 0), mass=2)))
    assert list(free_body(view, "b").forces) == ["weight", "normal"]
    table = balance(view, "b")
    assert table["normal"] == approx((0, 2 * G, 0), abs=1e-3) and table["net force"] == approx(table["m·a"], abs=1e-9)


def test_a_ball_adrift_in_a_spinning_ship_is_forced_only_as_seen_from_inside():
    adrift = ball("b", 0.1, (1, 0, 0))
    made = world(ship("ship", adrift, keys={"spin": (0, 1, 0)}, inertial_forces=True, gravity=(0, 0, 0)), gravity=False)
    made.step(30)
    inside, outside = (free_body(View(made), "b", outside) for outside in (False, True))
    assert "centrifugal" in inside.forces and not outside.forces and not outside.acceleration.any()
    assert outside.velocity - inside.velocity == approx(np.cross((0, 1, 0), made["b"].position), abs=1e-6)
    assert balance(View(made), "b")["centrifugal"] == approx(made["b"].mass * made["b"].local_position, abs=0.02)
