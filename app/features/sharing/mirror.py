"""Keeping a guest's window like the host's: the camera, the selection, the drawings and the debugger's picture."""

import time
from collections.abc import Callable
from dataclasses import asdict

from app.features.sharing import messages as m
from app.features.sharing import slides
from app.features.sharing.classroom import Classroom
from app.features.sharing.guest import Guest
from app.features.sharing.host import HEARTBEAT
from app.model.cursor import Cursor
from app.model.run import Run
from app.model.selection import Selection
from app.model.switches import Switches
from app.render.renderer import Picture
from app.render.viewpoint import Viewpoint
from physics.scene.names import PLAYER, WORLD


class Mirror:
    def __init__(
        self, classroom: Classroom, run: Run, selection: Selection, switches: Switches, viewpoint: Viewpoint
    ) -> None:
        self._classroom, self._run, self._selection = classroom, run, selection
        self._switches, self._viewpoint = switches, viewpoint
        self._crowd, self._said_at = slides.Crowd(), 0.0
        self._page: m.Page | None = None  # the last that was followed
        self._slide: object = None  # the picture that was last sent

    def slide_picture(self) -> Picture | None:
        guest = self._classroom.following
        return slides.picture_of(guest) if guest and self._classroom.slide else None

    def draw_peers(self, picture: Picture, seconds: float) -> None:
        figures = self._classroom.host.figures if self._classroom.host else {}
        if guest := self._classroom.following:
            figures = {number: each for number, each in guest.figures.figures.items() if number != guest.rights.number}
        self._crowd.draw(picture, self._run.view, self._viewpoint.camera, figures, seconds)

    def lead(
        self,
        picture: Picture,
        cursor: Cursor | None,
        inside: Callable[[], m.Inside],
        page: Callable[[], list[str]],
        walking: bool,
    ) -> None:
        """As a host, tell the class what is on show. `page` gives the lines of the lesson."""
        if (host := self._classroom.host) is None or time.monotonic() - self._said_at <= HEARTBEAT:
            return
        self._said_at, view, viewpoint = time.monotonic(), self._run.view, self._viewpoint
        shown = [name for name, on in asdict(self._switches).items() if on] + ["split"] * viewpoint.split
        host.say(m.Page(lines=[line[:5000] for line in page()[:40]], shown=shown, selected=self._selection.name))
        host.selected = self._selection.name
        riding = view.world[PLAYER].inside if walking and view.player else viewpoint.riding
        host.say(
            slides.outlook_of(viewpoint.camera, view, picture, riding if riding and riding in view.world else WORLD)
        )
        host.say(inside())
        if (subject := cursor and picture) is not self._slide:
            self._slide = subject
            host.say(slides.slide_of(cursor, picture))

    def follow(self, picture: Picture, walking: bool) -> None:
        """As a guest, show what the host shows. Moving the camera, or walking, lets go of the host's."""
        camera, classroom = self._viewpoint.camera, self._classroom
        if (guest := classroom.following) is None:
            self._page, camera.handled = None, False
            return
        if guest.page != self._page:
            self._turn_to(guest)
        if camera.handled or walking:
            classroom.follows_camera = camera.handled = False
        if classroom.follows_camera and guest.outlook:
            slides.follow(camera, guest.view, picture, guest.outlook)

    def _turn_to(self, guest: Guest) -> None:
        self._page = guest.page
        self._selection.select(guest.page.selected)
        self._switches.reset(**{name: name in guest.page.shown for name in asdict(self._switches)})
        self._viewpoint.split = "split" in guest.page.shown
