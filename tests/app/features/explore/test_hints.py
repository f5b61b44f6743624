import physics
from app.features.explore.hints import hints
from physics.api.view import View


def test_swimming_and_climbing_name_their_keys(studio):
    made = physics.load("obstacle-course")
    made.step(5)
    assert "walk" in hints(View(made), False, True)[0]
    made["player"].position = made["raft"].position + (-2, -1.9, 0)
    made.step(10)
    assert "Shift dive" in hints(View(made), False, True)[0]
    made["player"].position = made["ladder"].position * (1, 0, 1) + (0, 0, 0.6)
    made.walk((0, 0, -1))
    made.step(40)
    assert "climb" in hints(View(made), False, True)[0]


def test_flying_gives_the_ships_speed_and_the_way_to_the_dock(studio):
    made = physics.load("docking")
    way = made["carrier"].position / 100
    made["ship"].velocity = 4 * way
    first = hints(View(made), False, True)[-1]
    made.step(60)
    later = hints(View(made), False, True)[-1]
    assert "speed 4.0 m/s" in later and "closing at 4.0 m/s" in later
    distances = [float(line.partition(" m to the dock")[0].split()[-1]) for line in (first, later)]
    assert distances[0] - distances[1] == 4
