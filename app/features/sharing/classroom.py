"""The window's place in a class: as its host, as a guest, or in none."""

from collections.abc import Callable

from app.features.sharing import messages as m
from app.features.sharing.client import Client
from app.features.sharing.gate import new_code
from app.features.sharing.guest import Guest
from app.features.sharing.host import Host
from app.features.sharing.server import Server
from app.model.csv_log import write_rows
from app.model.exports import export
from app.model.messages import Messages
from app.model.poll import Round
from app.model.preferences import Preferences
from app.ui.keyboard import spelled


class Classroom:
    def __init__(
        self,
        make_host: Callable[[Server, str], Host],
        make_guest: Callable[[Client], Guest],
        messages: Messages,
        preferences: Preferences,
    ) -> None:
        self._make_host, self._make_guest = make_host, make_guest
        self._messages, self._preferences = messages, preferences
        self.host: Host | None = None
        self.guest: Guest | None = None
        self.follows_camera = True
        self.inviting = False  # the QR code is on show
        self._saved: list[list[str | float]] = []

    def start_hosting(self, port: int, network: bool) -> None:
        with self._messages.reporting():
            self.host = self._make_host(Server(port, new_code(), network), self._preferences.name or "Host")

    def let_phones_answer(self, on: bool) -> None:
        if self.host:
            with self._messages.reporting():
                self.host.let_phones_answer(on)
                self.inviting = on

    def join(self, address: str, code: str, name: str) -> None:
        with self._messages.reporting():
            self.guest = self._make_guest(Client(address, code, name or self._preferences.name))

    @property
    def asked(self) -> Round | None:
        """The question that the host has put, if anyone is there to answer it."""
        asked = self.host and self.host.ballots.poll.present
        return asked if self.host and asked and (asked.votes or self.host.voters) else None

    @property
    def has_answers(self) -> bool:
        return self.host is not None and any(asked.votes for asked in self.host.ballots.poll.rounds)

    def save_answers(self, again: bool = False) -> None:
        if self.host and self.has_answers and ((table := self.host.ballots.poll.table()) != self._saved or again):
            if path := export(" answers.csv", lambda path: write_rows(path, table), self._preferences, self._messages):
                self._saved, self._messages.news = table, f"The class's answers are in {path}"

    def leave(self) -> None:
        """The class's answers are saved first, if they have not been."""
        if self.host:
            self.host.close()
            self.save_answers()
        if self.guest:
            self.guest.leave()
        self.host = self.guest = None

    @property
    def following(self) -> Guest | None:
        return self.guest if self.guest and self.guest.on_show else None

    @property
    def slide(self) -> m.Slide | None:
        return guest.slide if (guest := self.following) and guest.slide.text else None

    @property
    def desk(self) -> m.Inside | None:
        return guest.inside if (guest := self.following) and guest.inside.desk.sentence else None

    def shows(self, name: str) -> bool:
        """Whether a body is selected only because the host has selected it."""
        return (guest := self.following) is not None and guest.page.selected == name

    def advance(self, seconds: float) -> None:
        """After playback's own."""
        if self.host:
            self.host.update()
        if guest := self.guest:
            was_following = self.following
            guest.advance(seconds)
            if guest.ending:
                kept = spelled("\nYou have a copy of the world, paused. Ctrl+S saves it.") * bool(was_following)
                self._messages.news, self.guest = f"{guest.ending}.{kept}", None
