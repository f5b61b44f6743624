"""A world: the Python API's one object. docs/python-api.md is its manual."""

import logging
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from physics.api.handles import Body, Joint
from physics.api.pictures import Cast, still
from physics.api.runs import Run, Track
from physics.collision.queries import Among, Probe, cast
from physics.core.durations import moment
from physics.core.ndarrays import Floats
from physics.core.records.bodies import Mode
from physics.core.vectors import Vec3, unit
from physics.explain.trace import MOST_EVENTS, Trace, record_step
from physics.runtime import live
from physics.runtime.body_rows import layer_bits
from physics.runtime.calendar import span
from physics.runtime.energy import Energy, energy_of, momenta_of
from physics.runtime.exercises.code import Code
from physics.runtime.members import members_of
from physics.runtime.present import describe
from physics.runtime.state import Snapshot, State
from physics.runtime.step import Stepper, default_threads
from physics.runtime.trouble import Trouble
from physics.runtime.troubles import FROZEN_BECAUSE
from physics.runtime.warmup import ensure_compiled
from physics.scene import edits
from physics.scene.errors import refuse, suggestion
from physics.scene.files.reader import open_scene
from physics.scene.files.writer import save_scene
from physics.scene.limits import MOST_ROWS, MOST_STEPS
from physics.scene.model import Scene, Settings
from physics.scene.parts import validate
from physics.scene.sliders import slider_values

_FAR = 1e9  # m
log = logging.getLogger("impulselab")


class Hit(NamedTuple):
    body: str
    distance: float  # travelled before touching
    point: Floats
    normal: Floats  # out of the body
    depth: float  # of an overlap at the start


def _vector(name: str, value: ArrayLike) -> Vec3:
    numbers = np.asarray(value, dtype=float)
    if numbers.shape != (3,) or not np.isfinite(numbers).all():
        raise ValueError(f"{name} must be three finite numbers, not {value!r}")
    return Vec3(*numbers.tolist())


class World:
    """Rigid bodies that advance in steps, of 1/60 s by default. Worlds share nothing, so several can run at once."""

    def __init__(self, scene: Scene | dict[str, Any] | None = None, *, threads: int | None = None) -> None:
        """`scene` has the keys of a scene file. Threads serve only large scenes, and never change a result."""
        self.scene = scene if isinstance(scene, Scene) else validate(Scene, scene or {})
        members = members_of(self.scene)
        ensure_compiled()
        self._state = State(self.scene, members)
        self._stepper = Stepper(self._state, default_threads() if threads is None else threads)
        self._reported: set[str] = set()
        self._logged: set[Trouble] = set()  # so that a replay doesn't say them again
        self._quiet = False  # a trial or a replay logs nothing

    @property
    def steps(self) -> int:
        return self._state.steps

    @property
    def time(self) -> float:
        return self._state.time

    @property
    def settings(self) -> Settings:
        """The keys of a scene's `world`, as they are now."""
        return self._state.settings

    @property
    def sliders(self) -> dict[str, float]:
        return slider_values(self._state.programme.sliders)

    @property
    def bodies(self) -> list[Body]:
        """Every body, static ones included, oldest first; lights, cameras and liquids are reached by name."""
        members = (self._state.roster.members[number] for number in self._state.roster.stamps)
        return [Body(self, member.spec.name) for member in members if member.collider]

    @property
    def joints(self) -> list[Joint]:
        return [Joint(self, link.name) for link in self._state.linkage.present()]

    @property
    def frozen(self) -> dict[str, str]:
        """Bodies stopped by the safety rails, each with the reason. Editing one sets it going again."""
        if not self._state.storage.w.flags.ever_froze:
            return {}
        modes = self._state.storage.used("bodies")["mode"].copy()
        numbers = np.flatnonzero((modes >= Mode.LOST) & (modes <= Mode.BROKEN))
        return {self._state.roster.members[n].spec.name: FROZEN_BECAUSE[modes[n]] for n in numbers}

    @property
    def warnings(self) -> list[Trouble]:
        """What the lab's checks on itself have found so far, oldest first. Each is also logged."""
        return list(self._state.troubles)

    @property
    def energy(self) -> Energy:
        return energy_of(self._state.storage)

    @property
    def momentum(self) -> Floats:
        return momenta_of(self._state.storage)[0]

    @property
    def angular_momentum(self) -> Floats:
        """About the origin."""
        return momenta_of(self._state.storage)[1]

    def __getitem__(self, name: str) -> Body:
        return Body(self, name)

    def __contains__(self, name: object) -> bool:
        return name in self._state.roster.numbers

    def joint(self, name: str) -> Joint:
        """A joint with no name of its own is 'joint 1', 'joint 2' and so on, by its place in the scene."""
        return Joint(self, name)

    def step(self, count: int = 1) -> None:
        if not count <= MOST_STEPS:
            raise ValueError(f"count may be up to {MOST_STEPS:,} steps, not {count}")
        for _ in range(count):
            for _ in self._stepping():
                pass

    def _stepping(self) -> Iterator[None]:
        """One step, with pauses in which the world may be drawn but not changed."""
        known = len(self._state.troubles)
        if self._state.deputy.engaged:
            self._stepper.guarded_step()
        else:
            yield from self._stepper.step()
        self._report(known)

    def _report(self, known: int) -> None:
        """After a step, before which there were so many troubles."""
        for trouble in self._state.troubles[known:]:
            if trouble not in self._logged:
                self._logged.add(trouble)
                self._log("%s", trouble)
        if self._state.storage.w.flags.froze:
            self._report_frozen()

    def run(self, seconds: float, every: int = 1) -> Run:
        """Step on, and return the present frame and every so-manyth one after it as arrays."""
        if not (0 <= seconds <= (most := span(MOST_STEPS, self.settings.time_step)) and every >= 1):
            wanted = f"seconds can't be negative or above {most:,.10g}, and every must be 1 or more"
            raise ValueError(f"{wanted}; they are {seconds} and {every}")
        roster, times, frames = self._state.roster, [], []
        numbers, steps = roster.unfixed(), round(seconds / self.settings.time_step)
        if (rows := (steps // every + 1) * max(len(numbers), 1)) > MOST_ROWS:
            remedy = "ask for fewer seconds, or a larger every"
            raise ValueError(f"this run would keep {rows:,.0f} rows, and the limit is {MOST_ROWS:,}; {remedy}")
        names, actors = [roster.members[number].spec.name for number in numbers], Cast.of(self._state)
        for step in range(steps + 1):
            self.step(min(step, 1))
            if step % every == 0:
                times.append(self.time)
                frames.append(frame := np.full((len(names), 14), math.nan))  # for a body that an event has removed
                there = [i for i, name in enumerate(names) if name in roster.numbers]
                frame[there] = roster.states(np.array([roster.numbers[names[i]] for i in there], int))
        table = np.array(frames).transpose(1, 0, 2)
        tracks = [Track(r[:, :3], r[:, 3:7], r[:, 7:10], r[:, 10:13], r[:, 13] == 1) for r in table]
        run = Run(np.array(times), dict(zip(names, tracks)))
        run._shown = actors, every
        return run

    def _repr_png_(self) -> bytes:
        return still(self._state)

    def _log(self, text: str, *values: object) -> None:
        if not self._quiet:
            log.warning(text, *values)

    def _report_frozen(self) -> None:
        frozen = self.frozen
        for name in sorted(frozen.keys() - self._reported):
            self._log("'%s' was frozen at %s: %s", name, moment(self.time), frozen[name])
        self._reported = set(frozen)

    def trace_step(self, body: str | None = None, other: str | None = None, *, most: int = MOST_EVENTS) -> Trace:
        """Take one step, with the same result as `step`, and return its events: all, or one body's, or one pair's."""
        return record_step(self._state, self.step, body, other, most)

    def apply(self, edit: edits.Edit) -> None:
        """Make a change between steps. A bad one raises SceneError and changes nothing."""
        live.apply(self._state, edit)
        self._state.edition += 1
        if self._reported:
            self._reported &= self.frozen.keys()

    def set(self, **changes: Any) -> None:
        """Change keys of the scene's `world`, such as `air=True`."""
        self.apply(edits.SetWorld(changes))

    def add_body(self, **keys: Any) -> Body:
        self.apply(edits.AddBody(keys))
        return Body(self, self._state.roster.members[next(reversed(self._state.roster.stamps))].spec.name)

    def add_joint(self, **keys: Any) -> Joint:
        self.apply(edits.AddJoint(keys))
        return Joint(self, self._state.linkage.present()[-1].name)

    def add_force(self, **keys: Any) -> None:
        """With the keys of a scene's `forces`. Like an event's, its times are the scene's own."""
        self.apply(edits.SetScene({"forces": [*self._state.programme.forces, keys]}))

    def remove_force(self, name: str) -> None:
        forces = self._state.programme.forces
        if name not in (named := [force.name for force in forces if force.name]):
            raise refuse(f"no force is named '{name}'; {suggestion(str(name), named)}")
        self.apply(edits.SetScene({"forces": [force for force in forces if force.name != name]}))

    def add_event(self, **keys: Any) -> None:
        self.apply(edits.SetScene({"events": [*self._state.programme.events, keys]}))

    def set_pair(self, a: str, b: str, **coefficients: Any) -> None:
        """State coefficients between two bodies, in place of any that were stated for that pair."""
        others = [pair for pair in self._state.programme.pairs if {pair.a, pair.b} != {a, b}]
        self.apply(edits.SetScene({"pairs": others + [{"a": a, "b": b} | coefficients] * bool(coefficients)}))

    def use_code(self, code: str | PathLike[str] | Iterable[Callable[..., Any]] = ()) -> None:
        """Let exercises stand in for the engine's stages: a file's, or a list of functions that are named for them."""
        loaded = Code.open(code) if isinstance(code, str | PathLike) else Code.of(code)
        self._state.use_code(loaded if loaded.functions else None)

    def walk(self, move: ArrayLike = (0, 0, 0), *, jump: bool = False, fly: bool = False, climb: bool = False) -> None:
        """Ask this of the player until the next call. `move` is in the player's own frame."""
        self.apply(edits.Walk(_vector("move", move), jump, fly, climb))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the present moment as a scene file, and go on from the file's numbers, just as a load of it will."""
        if self._state.deputy.forces:
            raise refuse("a force that is a Python function can't be saved; remove it, or give it as a formula")
        scene = describe(self._state, self.scene)
        save_scene(scene, Path(path))
        self.apply(edits.Become(scene))

    def snapshot(self) -> Snapshot:
        return self._state.save()

    def restore(self, snapshot: Snapshot) -> None:
        """Become the world of a snapshot, taken here or from another world. Stepping on replays it bit for bit."""
        self._state.restore(snapshot)

    def raycast(
        self,
        origin: ArrayLike,
        direction: ArrayLike,
        distance: float = math.inf,
        *,
        layers: Iterable[int] | None = None,
        inside: str | None = None,
    ) -> Hit | None:
        """The first collider along a ray, of any layer or of those given. It stays in one space, and in its frame."""
        return self.capsule_cast(origin, origin, 0.0, direction, distance, layers=layers, inside=inside)

    def capsule_cast(
        self,
        start: ArrayLike,
        end: ArrayLike,
        radius: float,
        direction: ArrayLike = (0, 0, 0),
        distance: float = math.inf,
        *,
        layers: Iterable[int] | None = None,
        inside: str | None = None,
    ) -> Hit | None:
        """The first collider that a moving capsule meets. With no direction, the one that it overlaps most."""
        if not (0 <= radius < math.inf and distance >= 0):
            raise ValueError(f"radius and distance can't be negative; they are {radius} and {distance}")
        travel = unit(_vector("direction", direction)) * min(distance, _FAR)
        probe = Probe(_vector("start", start), _vector("end", end), float(radius), travel)
        return self._cast(probe, Among(self._state.spaces.number_of(inside), layer_bits(layers)))

    def _cast(self, probe: Probe, among: Among) -> Hit | None:
        found = cast.run(self._state.storage.address, probe, among)
        if found.body == 0:
            return None
        name = self._state.roster.members[found.body].spec.name
        return Hit(name, found.distance, np.array(found.point), np.array(found.normal), found.depth)


def load(
    scene: str | PathLike[str], *, threads: int | None = None, sliders: Mapping[str, float] | None = None
) -> World:
    """Start a world from a preset's name or a scene file. A bad file raises SceneError, with file, line and key."""
    file = open_scene(scene)
    description = file.scene()
    with file.located():
        return World(description.slid(sliders) if sliders else description, threads=threads)
