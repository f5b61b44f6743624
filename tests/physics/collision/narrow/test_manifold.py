import random

from pytest import approx

from physics.collision.narrow.manifold import _find_friction_centre
from physics.core.records.contacts import Manifold
from physics.core.tuning import ROUNDING
from physics.core.vectors import Vec3
from physics.native import scratch


def test_a_patch_whose_load_is_all_on_one_point_has_no_arm_to_resist_twisting():
    """Else rounding would decide whether its rolling friction brakes a spin."""
    rng, manifold = random.Random(1), scratch(Manifold)
    manifold.count, manifold.size = 4, 1.0
    for loaded in [0, 1, 2, 3] * 10:
        for i in range(4):
            point = manifold.points[i]
            point.arm_a = point.arm_b = Vec3(rng.uniform(-1, 1), 0.0, rng.uniform(-1, 1))
            point.gap, point.force = 0.0, rng.uniform(1, 99) * (i == loaded)
        _find_friction_centre(manifold, 4)
        assert manifold.twist_arm < ROUNDING
        assert manifold.centre_b == approx(manifold.points[loaded].arm_b)
