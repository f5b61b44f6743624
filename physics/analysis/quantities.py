"""Everything that can be plotted, by name. Lessons use these names too, so they must stay."""

import math
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import numpy as np

from physics.api.handles import Body
from physics.api.view import View
from physics.api.world import World
from physics.runtime import ledger
from physics.runtime.energy import Energy
from physics.scene.bench import Bench, Curve
from physics.scene.errors import Location, SceneError, refuse, suggestion
from physics.scene.names import WORLD

Owner = Literal["body", "joint", "system", "force"]


class Quantity(NamedTuple):
    owner: Owner
    unit: str
    read: Callable[[Any], float]  # from a Body, a Joint, a World or a force's vector


def _size(vector: Any) -> float:
    return math.hypot(*vector)


def _vector(owner: Owner, unit: str, prefix: str, whole: str, read: Callable[[Any], Any]) -> dict[str, Quantity]:
    def part(i: int) -> Quantity:
        return Quantity(owner, unit, lambda subject: float(read(subject)[i]))

    parts = {prefix + axis: part(i) for i, axis in enumerate("xyz")}
    return parts | {whole: Quantity(owner, unit, lambda subject: _size(read(subject)))}


def _tilt(body: Body) -> float:
    w, x, y, z = body.orientation
    return math.degrees(2 * math.atan2(math.hypot(x, z), math.hypot(w, y)))


def _force(source: str) -> Quantity:
    return Quantity("body", "N", lambda body: _size(body.forces[source]))


def _energy(entry: str) -> Quantity:
    return Quantity("system", "J", lambda world: getattr(world.energy, entry))


def _count(name: str) -> Quantity:
    return Quantity("system", "", lambda world: View(world).counts()[name])


ENERGY_NAMES = dict(
    zip(
        Energy._fields,
        (
            "kinetic",
            "rotational",
            "gravitational",
            "spring",
            "work put in",
            "lost to friction",
            "lost to drag",
            "lost to impact",
        ),
    )
)
QUANTITIES: dict[str, Quantity] = {
    **_vector("body", "m", "", "distance from origin", lambda body: body.position),
    **_vector("body", "m/s", "v", "speed", lambda body: body.velocity),
    **_vector("body", "m/s²", "a", "acceleration", lambda body: body.acceleration),
    **_vector("body", "rad/s", "w", "spin", lambda body: body.spin),
    **_vector("body", "m", "local ", "local distance", lambda body: body.local_position),
    **_vector("body", "m/s", "local v", "local speed", lambda body: body.local_velocity),
    "angle": Quantity("body", "°", lambda body: float(body.rotation[2])),
    "tilt": Quantity("body", "°", _tilt),
    **_vector("body", "kg·m/s", "p", "momentum", lambda body: body.velocity * body.mass),
    **_vector("body", "kg·m²/s", "L", "angular momentum", lambda body: body.inertia @ body.spin),
    "kinetic energy": Quantity(
        "body", "J", lambda b: (b.mass * _size(b.velocity) ** 2 + b.spin @ b.inertia @ b.spin) / 2
    ),
    **{f"{source} force": _force(source) for source in ledger.NAMES},
    "net force": Quantity("body", "N", lambda body: _size(sum(body.forces.values()))),
    **_vector("force", "N", "force ", "force", lambda force: force),
    "asleep": Quantity("body", "", lambda body: float(body.asleep)),
    "length": Quantity("joint", "m", lambda joint: joint.length),
    "travel": Quantity("joint", "m", lambda joint: joint.travel),
    "hinge angle": Quantity("joint", "°", lambda joint: joint.angle),
    "load": Quantity("joint", "N", lambda joint: _size(joint.force)),
    "time": Quantity("system", "s", lambda world: world.time),
    **{name: _energy(entry) for entry, name in ENERGY_NAMES.items()},
    "mechanical energy": _energy("mechanical"),
    "total energy": _energy("total"),
    **_vector("system", "kg·m/s", "total p", "total momentum", lambda world: world.momentum),
    **_vector("system", "kg·m²/s", "total L", "total angular momentum", lambda world: world.angular_momentum),
    "deepest overlap": Quantity("system", "m", lambda world: float(View(world).contacts().depths.max(initial=0))),
    **{name: _count(name) for name in ("awake bodies", "box tests", "pairs", "contacts", "islands")},
}


class Probe(NamedTuple):
    """One quantity of one body or joint, or of the whole system."""

    quantity: str
    subject: str = ""
    force: str = ""  # the label of one of the body's forces

    def __str__(self) -> str:
        return self.name + f" ({self.unit})" * bool(self.unit)

    @property
    def is_mean(self) -> bool:
        """Over the last step, as forces and accelerations are."""
        return self.unit in ("N", "m/s²")

    @property
    def name(self) -> str:
        if self.force:
            return f"{self.force} on {self.subject}{self.quantity.replace('force ', ', ').removeprefix('force')}"
        return self.quantity + f" of {self.subject}" * bool(self.subject)

    @classmethod
    def of(cls, curve: Curve) -> "Probe":
        """Raises SceneError. Its subject may be missing, since a body can come or go as the scene runs."""
        if curve.quantity not in QUANTITIES:
            raise refuse(
                f"there is no quantity '{curve.quantity}'; {suggestion(curve.quantity, QUANTITIES)}", "quantity"
            )
        if (owner := QUANTITIES[curve.quantity].owner) != "system" and not curve.of:
            raise refuse(f"name the {'joint' if owner == 'joint' else 'body'} whose {curve.quantity} this is", "of")
        if owner == "force" and not curve.force:
            raise refuse("name the force as its diagram does, such as 'normal from floor'", "force")
        return cls(curve.quantity, (curve.of or "") * (owner != "system"), (curve.force or "") * (owner == "force"))

    @property
    def curve(self) -> Curve:
        return Curve.model_validate(
            {"quantity": self.quantity, "of": self.subject or None, "force": self.force or None}
        )

    @property
    def unit(self) -> str:
        return QUANTITIES[self.quantity].unit

    def check(self, world: World) -> "Probe":
        if self.quantity not in QUANTITIES:
            raise refuse(f"there is no quantity '{self.quantity}'; {suggestion(str(self.quantity), QUANTITIES)}")
        if QUANTITIES[self.quantity].owner == "force" and not self.force:
            raise refuse(f"'{self.quantity}' needs a force's label; use a total here, such as 'normal force'")
        self._subject_in(world)
        return self

    def _subject_in(self, world: World) -> Any:
        owner = QUANTITIES[self.quantity].owner
        if owner == "force":
            forces = [each for whole in world[self.subject].free_body for each in whole.parts or [whole]]
            return sum((each.force for each in forces if each.label == self.force), np.zeros(3))
        return world if owner == "system" else world[self.subject] if owner == "body" else world.joint(self.subject)

    def read(self, world: World) -> float:
        """NaN in a frame where the subject doesn't exist."""
        owner, view = QUANTITIES[self.quantity].owner, View(world)
        if owner != "system" and not (view.has_joint(self.subject) if owner == "joint" else self.subject in world):
            return math.nan
        with np.errstate(invalid="ignore"):  # a static body's mass is infinite
            return QUANTITIES[self.quantity].read(self._subject_in(world))


def check_plots(bench: Bench) -> None:
    """Raises SceneError."""
    for i, graph in enumerate(bench.plots):
        curves: dict[Location, Curve | None] = {("curves", n): curve for n, curve in enumerate(graph.curves)}
        for place, curve in (curves | {("against",): graph.against}).items():
            try:
                if curve:
                    Probe.of(curve)
            except SceneError as error:
                raise refuse(error.problems[0].message, "plots", i, *place, *error.problems[0].location) from None


class Pose(NamedTuple):
    """A body's centre of mass and quaternion, for trails: in the world frame, or in another body's."""

    subject: str
    frame: str = WORLD

    def read(self, world: World) -> list[float]:
        if self.subject not in world or self.frame not in world:
            return [math.nan] * 7
        view = View(world)
        seen = view.frame_of(view.number_of(self.frame)).inward(world[self.subject]._motion)
        return [*seen.position, *seen.orientation]
