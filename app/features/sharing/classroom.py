"""The window as a host or a guest."""

from __future__ import annotations

import time
from dataclasses import asdict
from typing import TYPE_CHECKING

from imgui_bundle import imgui

from app.features.sharing import messages as m
from app.features.sharing import slides
from app.features.sharing.client import Client
from app.features.sharing.guest import Guest
from app.features.sharing.host import HEARTBEAT, Host
from app.features.sharing.server import Server, new_code
from app.model.errors import CommandError
from app.render.renderer import Picture
from app.render.scenery import Switches
from app.ui.keyboard import spelled
from physics.scene.names import PLAYER, WORLD

if TYPE_CHECKING:
    from app.shell.screen import Screen


class Classroom:
    def __init__(self, screen: Screen) -> None:
        self.screen, self.lab = screen, screen.lab
        self.host: Host | None = None
        self.guest: Guest | None = None
        self.follows_camera = True
        self._crowd, self._said_at = slides.Crowd(), 0.0
        self._page: m.Page | None = None  # the last that was followed
        self._slide: object = None

    def start_hosting(self, port: int, network: bool) -> None:
        try:
            self.host = Host(self.lab, Server(port, new_code(), network), self.screen.preferences.name or "Host")
        except CommandError as error:
            self.lab.messages.problem = str(error)

    def join(self, address: str, code: str, name: str) -> None:
        try:
            self.guest = Guest(self.lab, Client(address, code, name or self.screen.preferences.name))
        except CommandError as error:
            self.lab.messages.problem = str(error)

    def leave(self) -> None:
        if self.host:
            self.host.close()
        if self.guest:
            self.guest.leave()
        self.host = self.guest = None

    @property
    def following(self) -> Guest | None:
        return self.guest if self.guest and self.lab.run.remote is self.guest else None

    @property
    def slide(self) -> m.Slide | None:
        return self.guest.slide if self.guest and self.following and self.guest.slide.text else None

    def shows(self, name: str) -> bool:
        """Whether a body is selected only because the host has selected it."""
        return (guest := self.following) is not None and guest.page.selected == name

    def slide_picture(self) -> Picture | None:
        return slides.picture_of(self.guest) if self.guest and self.slide else None

    def advance(self, seconds: float) -> None:
        """After the lab's own."""
        if self.host:
            self.host.update()
        if guest := self.guest:
            was_following = self.following
            guest.advance(seconds)
            if guest.ending:
                kept = spelled("\nYou have a copy of the world, paused. Ctrl+S saves it.") * bool(was_following)
                self.lab.messages.news, self.guest = f"{guest.ending}.{kept}", None

    def draw_in_scene(self, picture: Picture) -> None:
        figures = self.host.figures if self.host else {}
        if guest := self.following:
            figures = {number: each for number, each in guest.figures.figures.items() if number != guest.rights.number}
        self._crowd.draw(picture, self.lab.run.view, self.screen.camera, figures, imgui.get_io().delta_time)

    def _lead(self, host: Host, picture: Picture) -> None:
        screen, lab = self.screen, self.lab
        shown = [name for name, on in asdict(screen.switches).items() if on] + ["split"] * screen.split.on
        host.say(m.Page(lines=slides.lesson_lines(screen.session), shown=shown, selected=lab.selection.name))
        host.say(slides.forces_of(lab.run.view, lab.selection.name))
        riding = lab.run.world[PLAYER].inside if screen.walking.active and lab.run.view.player else screen.riding
        host.say(
            slides.outlook_of(
                screen.camera, lab.run.view, picture, riding if riding and riding in lab.run.world else WORLD
            )
        )
        if (subject := lab.debug.cursor and picture) is not self._slide:
            self._slide = subject
            host.say(slides.slide_of(lab.debug.cursor, picture))

    def _follow(self, guest: Guest, picture: Picture) -> None:
        screen = self.screen
        if guest.page != self._page:
            self._page, self.lab.selection.wanted = guest.page, guest.page.selected
            screen.switches = Switches(**{name: name in guest.page.shown for name in asdict(screen.switches)})
            screen.split.on = "split" in guest.page.shown
        if screen.camera.handled or screen.walking.active:
            self.follows_camera = screen.camera.handled = False
        if self.follows_camera and guest.outlook:
            slides.follow(screen.camera, guest.view, picture, guest.outlook)

    def update(self, picture: Picture) -> None:
        if self.host and time.monotonic() - self._said_at > HEARTBEAT:
            self._said_at = time.monotonic()
            self._lead(self.host, picture)
        if guest := self.following:
            self._follow(guest, picture)
        else:
            self._page, self.screen.camera.handled = None, False
