"""One scene in three engines: ours, Box3D through robox3d, and Rapier. Each takes 60 steps a second on one thread."""

import math
from importlib.util import find_spec

import numpy as np

import physics
from physics.api.view import View
from physics.core.vectors import Vec3, from_degrees, rotate, rotation_vector
from physics.runtime.warmup import load_stages
from physics.scene.model import Scene
from physics.scene.parts import validate
from tests.scenery import G


class Ours:
    name, package = "Impulse Lab", "physics"

    def __init__(self, description, threads=1):
        self.world = physics.World(description, threads=threads)
        self.step = self.world.step
        load_stages()

    def poses(self):
        """Rows of x, y, z, qw, qx, qy, qz, in the scene's order."""
        rows = View(self.world).bodies[1:]
        return np.hstack([rows["position"], rows["orientation"]])

    def velocities(self):
        return View(self.world).motions[1:, 0]


class Hurried(Ours):
    name = "With `effort: fast`"

    def __init__(self, description, threads=1):
        super().__init__(description | {"world": description["world"] | {"effort": "fast"}}, threads)


def _density(body):
    return body.mass / (math.prod(body.size) if body.shape == "box" else 4 / 3 * math.pi * body.radius**3)


class Box3D:
    name, package = "Box3D", "robox3d"

    def __init__(self, description):
        import robox3d

        scene = validate(Scene, description)
        self.world = robox3d.World(
            gravity=(0, -G * scene.world.gravity, 0), substeps=4, worker_count=1, enable_sleep=False
        )
        made, specs = {"world": self.world.create_body(kind="static")}, {body.name: body for body in scene.bodies}
        for body in scene.bodies:
            w, *xyz = from_degrees(body.rotation)
            made[body.name] = new = self.world.create_body(
                body.position, (*xyz, w), "static" if body.static else "dynamic"
            )
            material = dict(density=_density(body), friction=body.friction, restitution=max(body.bounce, 0))
            if body.shape == "box":
                new.add_box([side / 2 for side in body.size], **material)
            else:
                new.add_sphere(body.radius, **material)
            new.linear_velocity, new.angular_velocity = body.velocity, body.spin
        for joint in scene.joints:
            b = specs[joint.b]
            anchor = Vec3(*b.position) + rotate(from_degrees(b.rotation), Vec3(*joint.anchor_b))
            self.world.create_revolute_joint(made[joint.a], made[joint.b], anchor, joint.direction)
        self.bodies = [made[body.name] for body in scene.bodies]

    def step(self):
        self.world.step(1 / 60)

    def poses(self):
        return np.array([(*body.position, *np.roll(body.rotation, 1)) for body in self.bodies])

    def velocities(self):
        return np.array([body.linear_velocity for body in self.bodies])


class Rapier:
    name, package = "Rapier", "rapier3d"

    def __init__(self, description):
        import rapier3d as rp

        scene = validate(Scene, description)
        self.world = rp.PhysicsWorld(gravity=(0, -G * scene.world.gravity, 0))
        self.world.set_num_threads(1)
        self.step = self.world.step  # 1/60 s and four substeps by default
        made = {"world": self.world.add_body(rp.RigidBody.fixed())}
        for body in scene.bodies:
            builder = rp.RigidBody.fixed() if body.static else rp.RigidBody.dynamic().can_sleep(False)
            builder = builder.translation(body.position).rotation(tuple(rotation_vector(from_degrees(body.rotation))))
            shape = (
                rp.Collider.cuboid(*(s / 2 for s in body.size))
                if body.shape == "box"
                else rp.Collider.ball(body.radius)
            )
            shape = shape.density(_density(body)).friction(body.friction).restitution(max(body.bounce, 0))
            made[body.name] = self.world.add_body(builder.linvel(body.velocity).angvel(body.spin), [shape])
        for joint in scene.joints:
            hinge = rp.RevoluteJointBuilder(joint.direction).local_anchor1(joint.anchor_a).local_anchor2(joint.anchor_b)
            self.world.impulse_joints.insert(made[joint.a], made[joint.b], hinge.contacts_enabled(False).build())
        self.handles = [made[body.name] for body in scene.bodies]

    def poses(self):
        bodies = [self.world.rigid_bodies[handle] for handle in self.handles]
        return np.array([(*b.translation, b.rotation.w, b.rotation.i, b.rotation.j, b.rotation.k) for b in bodies])

    def velocities(self):
        return np.array([tuple(self.world.rigid_bodies[handle].linvel) for handle in self.handles])


ENGINES = [engine for engine in (Ours, Hurried, Box3D, Rapier) if find_spec(engine.package)]
