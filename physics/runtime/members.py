"""A description with the geometry made from it."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from physics.collision.colliders.kinds import make_collider, make_colliders
from physics.core.vectors import ZERO, Vec3
from physics.locomotion.contract import Memory
from physics.scene.contents import contents_of
from physics.scene.errors import Problem, SceneError, refuse
from physics.scene.limits import MOST_ATTRACTING, MOST_TRIANGLES
from physics.scene.model import Body, Liquid, Placed, Player, Scene, Settings
from physics.scene.references import check_names
from physics.scene.solids import ShapeKind
from physics.shapes.bodies import mass_of, shape_of
from physics.shapes.colliders import Collider
from physics.shapes.polyhedron import ShapeError
from physics.shapes.shape import Shape, primitive


@lru_cache(maxsize=16)
def _standing(radius: float, height: float) -> Shape:
    """A capsule with its origin at its feet."""
    middle = np.array([0.0, height / 2, 0.0])
    return replace(primitive(ShapeKind.CAPSULE, (1, 1, 1), radius, height), middle=middle, centre_of_mass=middle)


@dataclass(frozen=True)
class Member:
    """Lights and cameras have no shape, and a liquid has no collider."""

    spec: Placed
    shape: Shape | None = None
    colliders: tuple[Collider, ...] = ()

    @classmethod
    def of(cls, spec: Placed) -> "Member":
        if isinstance(spec, Liquid):
            return cls(spec, primitive(ShapeKind.BOX, spec.size, 0.5, 2.0))
        if isinstance(spec, Player):
            Memory.from_dict(spec.state)
            return cls(spec, shape := _standing(spec.radius, spec.height), (make_collider(shape, None, False),))
        if not isinstance(spec, Body):
            return cls(spec)
        try:
            shape = shape_of(spec)
            return cls(spec, shape, make_colliders(shape, spec.collider, spec.fixed))
        except ShapeError as error:
            if spec.file is not None:
                raise refuse(f"{spec.file}: {error}", "file") from None
            raise refuse(f"'{spec.name}' can't be used: {error}", "parts" if spec.parts else "vertices") from None

    @property
    def collider(self) -> Collider | None:
        """The first."""
        return self.colliders[0] if self.colliders else None

    @property
    def body(self) -> Body | None:
        """What the solver takes it for. To the solver the player is a slippery, weightless capsule."""
        if isinstance(spec := self.spec, Player):
            slippery = dict.fromkeys(("bounce", "friction", "rolling_friction", "drag_coefficient"), 0.0)
            keys = {"name": spec.name, "shape": "capsule", "mass": spec.mass, "velocity": spec.velocity}
            return Body.model_validate(keys | slippery | {"gravity": False})
        return spec if isinstance(spec, Body) else None

    @property
    def mass(self) -> float:
        """As described, before any is burnt."""
        return mass_of(body, self.shape) if (body := self.body) and self.shape else 0.0

    @property
    def fixed(self) -> bool:
        return self.spec.fixed if isinstance(self.spec, Body) else not isinstance(self.spec, Player)

    @property
    def moves(self) -> bool:
        return not self.fixed or self.spec.path is not None

    @property
    def centre_of_mass(self) -> Vec3:
        """From its origin, in its own frame."""
        return ZERO if self.shape is None else Vec3(*self.shape.centre_of_mass.tolist())


def members_of(scene: Scene) -> list[Member]:
    """Make every body's geometry, reading mesh files. Raises one SceneError for all that fail."""
    check_names(scene)
    members, problems, shapes, triangles = [], [], set(), 0
    for spec, location, _ in contents_of(scene).things:
        try:
            members.append(member := Member.of(spec))
        except SceneError as error:
            problems += [Problem((*location, *problem.location), problem.message) for problem in error.problems]
            continue
        if member.shape and member.shape.mesh and member.shape not in shapes:
            shapes.add(member.shape)
            if (triangles := triangles + len(member.shape.mesh.triangles)) > MOST_TRIANGLES:
                raise refuse(f"with this mesh the scene passes the limit of {MOST_TRIANGLES:,} triangles", *location)
    if problems:
        raise SceneError(dict.fromkeys(problems))
    check_attracting(scene.world, sum(isinstance(member.spec, Body) for member in members))
    return members


def check_attracting(settings: Settings, bodies: int) -> None:
    if settings.gravitation and bodies > MOST_ATTRACTING:
        limit = f"with gravitation a world may have {MOST_ATTRACTING:,} bodies, not {bodies:,}; use fewer"
        raise refuse(limit, "world", "gravitation")
