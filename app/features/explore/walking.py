"""The user as the player: the keyboard, mouse look, the ship's controls, and the view from its eyes or its shoulder."""

import numpy as np
from imgui_bundle import imgui

from app.features.explore.hints import has_magnetism, hints
from app.model.edit_log import EditLog
from app.model.run import Run
from app.render.camera import Camera, Shot
from app.render.poses import blended
from app.render.renderer import Picture
from app.ui.keyboard import at
from physics.api.helm import command, helm_of
from physics.collision.queries import Among
from physics.core.vectors import ZERO, Quat, Vec3, axes_of, length
from physics.locomotion import Gait, Medium
from physics.locomotion.stride import WEIGHTLESS
from physics.scene.edits import AddBody, SetSpace, Walk
from physics.scene.model import Player
from physics.scene.names import PLAYER

Key = imgui.Key
POSITIONS = "wasdqemnxujhkyvb"  # of the keys used here, which no shortcut may take while walking
_LOOK = 0.003  # radians for each pixel
_EYES = 0.93  # of its height
_SHOULDER = 4.0  # m behind
_FOCUS = 6.0  # m ahead: shadows are cast around this point


def _axis(positive: Key, negative: Key) -> float:
    return float(imgui.is_key_down(positive) - imgui.is_key_down(negative))


class Walking:
    """The camera is the carrier's orientation, then the player's, then the mouse's yaw and pitch."""

    def __init__(self, run: Run, edits: EditLog, camera: Camera) -> None:
        self._run, self._edits, self.camera = run, edits, camera
        self.active = self.looking = self.flying = self.from_behind = False
        self.yaw = self.pitch = 0.0
        self.entrance = Shot()  # the view that it came in from
        self._listening = self._jump = False

    def enter(self) -> None:
        """A scene with no player gets one, on the ground between the camera and what it looks at."""
        camera = self.camera
        self.yaw, self.pitch, self.entrance = 0.0, 0.0, camera.shot
        if PLAYER not in self._run.world:
            level = camera.axes[2] * (1, 0, 1)
            spot = camera.shot.target + level * min(camera.distance, 1.5 * camera.shot.height + 1)
            ground = self._run.world.raycast(np.array([spot[0], max(spot[1], camera.eye[1]), spot[2]]), (0, -1, 0))
            self.flying, self.yaw = ground is None, camera.shot.yaw
            self._edits.apply(AddBody({"position": tuple(spot if ground is None else ground.point)}, "player"))
        if self._run.view.player:
            self.active = self.looking = True

    def leave(self) -> None:
        if self.active and (player := self._run.view.player):
            if player.past.request.move != ZERO or player.past.request.jump:
                self._edits.apply(Walk(fly=self.flying))
            self.camera.mount(np.zeros(3), np.eye(3))
            self.camera.goal = Shot(self._run.world[PLAYER].centre_of_mass, 4.0, self.yaw)
        self.active = self.looking = self.flying = self.camera.close_up = False

    def handle_input(self, keyboard: bool) -> None:
        if self.active and self._run.view.player is None:
            self.leave()
        self._listening = self.active and keyboard
        if not self._listening:
            self.looking = False
            return
        io = imgui.get_io()
        if self.looking and max(map(abs, io.mouse_delta)) < 400:  # taking the pointer makes it leap
            self.yaw -= _LOOK * io.mouse_delta.x
            self.pitch = min(max(self.pitch + _LOOK * io.mouse_delta.y, -1.55), 1.55)
        self.looking |= imgui.is_mouse_clicked(imgui.MouseButton_.left) and not io.want_capture_mouse
        self.flying ^= imgui.is_key_pressed(Key.f1, False)
        self.from_behind ^= imgui.is_key_pressed(at("v"), False)
        self._jump |= imgui.is_key_pressed(Key.space, False)  # a tap may come and go between two steps
        if imgui.is_key_pressed(at("b"), False) and (name := helm_of(self._run.view).magnets):
            self._edits.apply(SetSpace(name, {"magnetism": not has_magnetism(self._run.view, name)}))
        if imgui.is_key_pressed(Key.escape, False):
            self.looking, was_looking = False, self.looking
            if not was_looking:
                self.leave()

    def drive(self) -> None:
        """Call before each step."""
        player = self._run.view.player
        if not self.active or player is None:
            return
        wanted = Walk(fly=self.flying)
        if self._listening:
            afloat = (
                player.motor.intent in (Gait.FLYING, Gait.SWIMMING)
                or length(player.motor.condition.gravity) < WEIGHTLESS
            )
            right, _, back = Shot(yaw=self.yaw, pitch=self.pitch * afloat).axes
            move = (
                right * _axis(at("d"), at("a"))
                + back * _axis(at("s"), at("w"))
                - (0, afloat * imgui.get_io().key_shift, 0)
            )
            space, self._jump = self._jump or imgui.is_key_down(Key.space), False
            wanted = Walk(Vec3(*(move / max(float(np.linalg.norm(move)), 1)).tolist()), space, self.flying, space)
            self._fly_ships()
        if tuple(vars(wanted).values()) != player.past.request:
            self._edits.apply(wanted)

    def _fly_ships(self) -> None:
        ship, carrier, _ = helm_of(self._run.view)
        ship_turn = Vec3(
            _axis(Key.down_arrow, Key.up_arrow), _axis(Key.left_arrow, Key.right_arrow), _axis(at("q"), at("e"))
        )
        for name, ahead, turn, brake in (
            (ship, _axis(at("m"), at("n")), ship_turn, imgui.is_key_down(at("x"))),
            (carrier, _axis(at("u"), at("j")), Vec3(0.0, _axis(at("h"), at("k")), 0.0), imgui.is_key_down(at("y"))),
        ):
            if name and (ahead or turn != ZERO or brake):
                self._edits.apply(command(self._run.view, name, Vec3(0.0, 0.0, -ahead), turn, brake))

    def aim(self, picture: Picture) -> None:
        """Put the camera where the player is drawn."""
        view, camera, layer = self._run.view, self.camera, picture.layers[0]
        spec = view.members[number := view.number_of(PLAYER)].spec
        assert isinstance(spec, Player)
        pose = blended(layer, [number])[0]
        basis = np.array(axes_of(Quat(*pose[3:])))
        eye, backward = (
            pose[:3] + basis[1] * (_EYES - 0.5) * spec.height,
            Shot(yaw=self.yaw, pitch=self.pitch).axes[2] @ basis,
        )
        if self.from_behind:
            start = eye + backward * 1.2 * spec.radius + basis[1] * 0.25
            wall = view.first_along(Vec3(*start), Vec3(*backward * _SHOULDER), Among(walking=True, opaque=True))
            eye = start + backward * (max(wall.distance - 0.3, 0.0) if wall else _SHOULDER)
        else:
            layer.tints[number, 3] = 0
        camera.mount(eye, basis)
        camera.stand_at(eye, self.yaw, self.pitch, _FOCUS)

    @property
    def under_water(self) -> bool:
        player = self._run.view.player
        submerged = (
            player is not None and player.motor.condition.medium == Medium.LIQUID and player.motor.memory.under > 0
        )
        return self.active and submerged and not self.from_behind

    def controls(self) -> list[str]:
        return hints(self._run.view, self.flying, self.looking)
