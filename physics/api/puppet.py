"""A world that is shown and not simulated: its poses come from outside, and only its player moves by itself."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from physics.api.world import World
from physics.core.ndarrays import Floats, Ints
from physics.core.records.bodies import Mode
from physics.core.vectors import Quat, Vec3, axes_of
from physics.dynamics.frames import seat_frames
from physics.dynamics.joints.route import follow_span
from physics.runtime.calendar import Calendar, Era
from physics.runtime.force import Force
from physics.runtime.joint_rows import read_angles, write_lengths
from physics.runtime.ledger import NAMES
from physics.runtime.present import present_spec
from physics.scene.edits import Become, Triple
from physics.scene.model import Placed, Scene


class Puppet:
    def __init__(self, world: World) -> None:
        self.world, self._state, self._storage = world, world._state, world._state.storage
        self._ticks = 0  # of the player's own clock, since the scene was last made
        self._unseated = False

    @property
    def player(self) -> Placed | None:
        """As it is now."""
        return present_spec(self._state, player.number) if (player := self._state.player) else None

    def become(self, scene: Scene, epoch: int, marks: dict[str, Any], eras: Sequence[Any] = ()) -> None:
        """`marks` has each joint's axis and zero mark in its b's frame, which the scene's poses can't supply."""
        self.world.apply(Become(scene))
        self.world.scene, self._state.epoch, self._ticks, self._unseated = scene, epoch, 0, True
        self._state.calendar = Calendar(tuple(Era(*era) for era in eras) or (Era(0, 0.0, scene.world.time_step),))
        for name, (axis, zero) in marks.items():
            row = self._storage["joints"][self._state.linkage.find(name)[0]]
            row["axis_b"], row["zero_b"] = axis, zero

    def remember(self) -> None:
        """Drawing will blend from the present poses."""
        rows = self._storage.used("bodies")
        rows["last_position"], rows["last_orientation"] = rows["position"], rows["orientation"]

    def show(self, step: int, numbers: Ints, states: Floats, asleep: np.ndarray, still: bool) -> None:
        """Rows of centre of mass, quaternion, velocity and spin. `still` leaves nothing to blend from."""
        rows, self._state.steps = self._storage["bodies"], step
        turns = states[:, 3:7]
        sizes = np.linalg.norm(turns, axis=1, keepdims=True)
        turns = np.where(np.abs(sizes - 1) < 1e-12, turns, turns / sizes)
        rows["position"][numbers], rows["orientation"][numbers] = states[:, :3], turns
        rows["axes"][numbers] = np.moveaxis(np.array(axes_of(Quat(*turns.T))), -1, 0)
        rows["mode"][numbers] = np.where(rows["fixed"][numbers], Mode.STATIC, np.where(asleep, Mode.ASLEEP, Mode.AWAKE))
        self._storage["motions"][numbers] = states[:, 7:].reshape(-1, 2, 3)
        rows["last_velocity"][numbers], rows["last_spin"][numbers] = states[:, 7:10], states[:, 10:13]
        self._read_hinges()
        self._follow_ropes()
        if still:
            self.remember()

    def show_forces(self, name: str, impulses: dict[str, Triple], change: Triple) -> None:
        """One body's impulses by source, and its change of velocity. No other has any."""
        rows, number = self._storage.used("bodies"), self._state.roster.number_of(name)
        self._state.told = {name: {kind: Vec3(*impulses[kind]) for kind in NAMES if kind in impulses}}
        rows["last_velocity"][number] = self._storage["motions"][number, 0] - change

    def show_arrows(self, name: str | None, arrows: list[Force], spin_change: Triple) -> None:
        """The same body's free-body diagram, and its change of spin."""
        self._state.shown = {}
        if name is not None and name in self.world:
            number, self._state.shown = self._state.roster.number_of(name), {name: arrows}
            self._storage["bodies"]["last_spin"][number] = self._storage["motions"][number, 1] - spin_change

    def _read_hinges(self) -> None:
        joints = self._storage.used("joints")
        if len(slots := np.flatnonzero(joints["turns"])):
            read_angles(self._storage, slots, (joints["lower"][slots] + joints["upper"][slots]) / 2)  # 0 with no limits

    def _follow_ropes(self) -> None:
        w, state = self._storage.w, self._state
        if not w.flags.roped:
            return
        joints = self._storage.used("joints")
        if joints["program"].any():
            write_lengths(self._storage, state.linkage.present(), state.t_at(state.steps))
        for slot in np.flatnonzero(joints["end_guide"]).tolist():
            follow_span(w, w.joints[slot])

    def walk(self) -> None:
        """One step of the player, among bodies that take no notice of it."""
        state, player = self._state, self._state.player
        if player is None:
            return
        if self._unseated:
            self._unseated = False
            player.reseat(player.motor.memory)
        if self._storage.w.frames.inertial:
            seat_frames.run(self._storage.address)
        player.before_step()
        player.after_step(self._ticks, self.world.time)
        self._ticks += 1
        if self._storage.w.frames.zone_count and state.spaces.cross([player.number]):
            player.crossed()
