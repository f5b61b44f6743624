"""A right answer to each exercise, written as a student might, with nothing of the engine's."""

from itertools import combinations, product

import numpy as np


def integrator(acceleration, t, x, v, dt):
    now = acceleration(t, x, v)
    new_x = x + v * dt + now * dt**2 / 2
    later = acceleration(t + dt, new_x, v + now * dt)
    return new_x, v + (now + later) * dt / 2


def broad_phase(lower, upper):
    pairs = combinations(range(len(lower)), 2)
    return [(i, j) for i, j in pairs if (lower[i] <= upper[j]).all() and (lower[j] <= upper[i]).all()]


def sphere_sphere(centre_a, radius_a, centre_b, radius_b):
    between = centre_b - centre_a
    distance = np.linalg.norm(between)
    normal = between / distance if distance > 0 else np.array([1.0, 0, 0])
    return normal, radius_a + radius_b - distance


def sphere_box(centre, radius, box_centre, axes, half):
    local = axes @ (centre - box_centre)
    outside = local - np.clip(local, -half, half)
    if np.linalg.norm(outside) > 1e-12:
        return outside @ axes / np.linalg.norm(outside), radius - np.linalg.norm(outside)
    face = np.argmin(half - abs(local))
    return axes[face] * (1 if local[face] >= 0 else -1), radius + half[face] - abs(local[face])


def box_box(centre_a, axes_a, half_a, centre_b, axes_b, half_b):
    crossed = [np.cross(one, other) for one, other in product(axes_a, axes_b)]
    best = None
    for axis in [*axes_a, *axes_b, *crossed]:
        if np.linalg.norm(axis) < 1e-6:
            continue
        axis = axis / np.linalg.norm(axis)
        apart = (centre_b - centre_a) @ axis
        overlap = abs(axes_a @ axis) @ half_a + abs(axes_b @ axis) @ half_b - abs(apart)
        if best is None or overlap < best[1]:
            best = (axis if apart >= 0 else -axis), overlap
    return best


def collision_impulse(a, b, normal, bounce):
    speed = (b.velocity + np.cross(b.spin, b.arm) - a.velocity - np.cross(a.spin, a.arm)) @ normal
    inverse_mass = a.inverse_mass + b.inverse_mass
    for side in (a, b):
        lever = np.cross(side.arm, normal)
        inverse_mass += lever @ side.inverse_inertia @ lever
    return -(1 + bounce) * speed / inverse_mass


def friction_impulse(velocity, normal, mass, so_far, load, mu):
    slip = velocity - (velocity @ normal) * normal
    wanted = so_far - mass * slip
    size = np.linalg.norm(wanted)
    return wanted if size <= mu * load else wanted * (mu * load / size)


def rod_pass(velocities, inverse_masses, rods, directions, targets):
    impulses = []
    for (a, b), direction, target in zip(rods, directions, targets):
        impulse = (target - (velocities[b] - velocities[a]) @ direction) / (inverse_masses[a] + inverse_masses[b])
        velocities[a] -= impulse * inverse_masses[a] * direction
        velocities[b] += impulse * inverse_masses[b] * direction
        impulses.append(impulse)
    return impulses
