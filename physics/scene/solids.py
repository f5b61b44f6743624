"""What a scene may say of a shape, and of how its mass is spread."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from physics.scene.errors import raise_all, refuse
from physics.scene.limits import MOST_TRIANGLES
from physics.scene.parts import ORIGIN, Angles, AnyCase, Distance, Extents, Length, Mass, Part, Place, exactly, key
from physics.scene.units import Unit

NO_SUCH_MESH = "there is no such file; the path starts from the scene file's folder"
MOST_PARTS = 200  # of one compound


class ShapeKind(StrEnum):
    BOX = "box"
    SPHERE = "sphere"
    CAPSULE = "capsule"
    CYLINDER = "cylinder"
    RAMP = "ramp"
    PYRAMID = "pyramid"
    HULL = "hull"
    MESH = "mesh"
    CONE = "cone"
    COMPOUND = "compound"
    TRACK = "track"


class ColliderKind(StrEnum):
    AABB = "aabb"
    OBB = "obb"
    SPHERE = "sphere"
    CAPSULE = "capsule"
    CYLINDER = "cylinder"
    CONE = "cone"
    HULL = "hull"
    MESH = "mesh"


def _file(path: Path) -> Path:
    if "\0" in str(path):
        raise ValueError("a file's name can't hold a null character")
    return path


Corners = Annotated[tuple[int, int, int], exactly(3, "[0, 1, 2]")]


_Many = Field(fail_fast=True, max_length=MOST_TRIANGLES)


SHAPE_KEYS = {
    ShapeKind.BOX: {"size"},
    ShapeKind.RAMP: {"size"},
    ShapeKind.PYRAMID: {"size"},
    ShapeKind.SPHERE: {"radius", "inner_radius"},
    ShapeKind.CAPSULE: {"radius", "height"},
    ShapeKind.CYLINDER: {"radius", "height", "inner_radius"},
    ShapeKind.CONE: {"radius", "height"},
    ShapeKind.COMPOUND: {"parts"},
    ShapeKind.TRACK: {"points", "closed", "width", "revolve"},
    ShapeKind.HULL: {"vertices", "file", "scale", "up"},
    ShapeKind.MESH: {"vertices", "triangles", "file", "scale", "up"},
}


GEOMETRY_KEYS = frozenset().union(*SHAPE_KEYS.values())


def shape_misfits(keys: dict[str, Any]) -> dict[str, str]:
    """Keys that a shape doesn't take. Their values need not be valid."""
    given, problems = {name for name, value in keys.items() if value is not None}, {}
    if (shape := str(keys.get("shape")).lower()) in SHAPE_KEYS:
        allowed = SHAPE_KEYS[ShapeKind(shape)]
        listed = sorted(allowed, key=lambda name: (name == "inner_radius", name))
        for name in sorted(given & GEOMETRY_KEYS - allowed):
            problems[name] = f"a {shape} has no {name}; it takes {', '.join(listed)}"
    return problems


class Solid(Part):
    """The keys that a body and a part of one share."""

    shape: Annotated[ShapeKind, AnyCase] = key(..., "What is drawn, and how its mass is spread")
    size: Extents = key((1.0, 1.0, 1.0), "Full extents")
    radius: Length = key(0.5, "Half its width")
    height: Length = key(2.0, "Along its own y, round ends included")
    vertices: Annotated[tuple[Place, ...], _Many] | None = key(None, "Its corners")
    triangles: Annotated[tuple[Corners, ...], _Many] | None = key(None, "Three vertices each, numbered from 0")
    file: Annotated[Path, AfterValidator(_file)] | None = key(None, "An OBJ, STL, PLY or glTF file")
    scale: Length = key(1.0, "The length of one unit of its vertices or file")
    up: Annotated[Literal["y", "z"], AnyCase] = key("y", "Which axis of its vertices or file points up")
    collider: Annotated[ColliderKind | None, AnyCase] = key(None, "What touches; by default the shape itself")
    inner_radius: Distance = key(0.0, "Makes a sphere a shell, and a cylinder a hoop or a pipe")
    density: Annotated[float, Field(gt=0, le=1e20), Unit("kg/m³")] | None = key(None, "In place of mass")

    RIVALS = (("mass", "density"),)

    @model_validator(mode="after")
    def _fits_its_shape(self) -> Self:
        allowed = SHAPE_KEYS[self.shape]
        problems = shape_misfits(self.given())
        if self.shape == ShapeKind.CAPSULE and self.height < 2 * self.radius:
            problems["height"] = f"a capsule's height includes its round ends, so give {2 * self.radius:g} or more"
        if "inner_radius" in allowed and self.inner_radius > self.radius:
            problems["inner_radius"] = f"give no more than its radius, {self.radius:g}"
        elif self.density and self.inner_radius == self.radius:
            problems["density"] = "its wall has no thickness; give a mass"
        if {"mass", "density"} <= self.model_fields_set and self.density and self.shape != ShapeKind.COMPOUND:
            problems["density"] = "give mass or density, not both"
        if "file" in allowed and (self.file is None) == (self.vertices is None):
            problems["shape"] = f"give a {self.shape} either vertices or a file"
        elif self.shape == ShapeKind.MESH and (self.vertices is None) != (self.triangles is None):
            problems["shape"] = "a mesh's vertices and triangles go together; give both, or a file"
        raise_all(problems)
        for i, corners in enumerate(self.triangles or ()):
            if not all(0 <= corner < len(self.vertices or ()) for corner in corners):
                raise refuse(f"vertices are numbered from 0 to {len(self.vertices or ()) - 1}", "triangles", i)
        return self


class Component(Solid):
    """A part of a compound."""

    position: Place = key(ORIGIN, "Of its origin, in the body's frame")
    rotation: Angles = key(ORIGIN, "About x, then y, then z")
    mass: Mass | None = key(None, "Its own")

    @model_validator(mode="after")
    def _is_simple(self) -> Self:
        if self.shape in (ShapeKind.COMPOUND, ShapeKind.TRACK):
            raise refuse(f"a part can't be a {self.shape}; choose another shape", "shape")
        return self
