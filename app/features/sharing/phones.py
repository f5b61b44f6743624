"""The page on which phones answer. It serves fixed files, a ballot and a picture, and takes only answers."""

import json
import logging
import secrets
import socket
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from http import HTTPStatus
from importlib.resources import files
from typing import Annotated, Any, NamedTuple
from urllib.parse import quote

from pydantic import Field, ValidationError
from waitress import wasyncore
from waitress.server import create_server

from app.features.sharing import messages as m
from app.features.sharing.ballots import Ballots
from app.features.sharing.gate import Allowance
from app.features.sharing.server import Server
from app.model.errors import CommandError
from app.model.poll import MOST_NAME, Voter, tidy_name

MOST_PHONES = 150
PHONE_RATE, PHONE_BURST = 5, 20  # requests a second, and at once
BODY_BYTES, HEADER_BYTES = 1000, 16_000
_CONNECTIONS, _IDLE = 450, 10  # Windows can watch no more than 512 sockets. One that is idle is closed after so many s
_AWAY = 10.0  # s without a request, after which a phone is no longer counted as here
_COOKIE = "impulselab"
_FILES = {
    "/": ("page.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
}
_HEADERS = [
    ("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; form-action 'none'"),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
    ("Cache-Control", "no-store"),
]
_REFUSALS = {
    m.Farewell.WRONG_CODE: "That is not the code. Look at the teacher's screen.",
    m.Farewell.TOO_MANY_GUESSES: f"There were too many wrong codes. Wait {m.GUESS_SECONDS:g} seconds, and try again.",
}

logging.getLogger("waitress").setLevel(logging.CRITICAL)  # anyone who reaches the port could fill the terminal


class Join(m.Message):
    code: m.Short
    name: Annotated[str, Field(max_length=10 * MOST_NAME)]


class Reply(NamedTuple):
    status: HTTPStatus
    body: bytes
    kind: str = "application/json"
    cookie: str = ""


def _refusal(status: HTTPStatus, problem: str) -> Reply:
    return Reply(status, json.dumps({"problem": problem}).encode())


@dataclass
class Phone:
    voter: Voter
    allowance: Allowance = field(default_factory=lambda: Allowance(PHONE_RATE, PHONE_BURST))
    removed: bool = False

    @property
    def here(self) -> bool:
        return not self.removed and time.monotonic() - self.allowance.used_at < _AWAY


class Phones:
    """A device is known by a cookie, which it gets for the code. It listens where the world's own socket does."""

    def __init__(self, server: Server, ballots: Ballots, port: int) -> None:
        self._gate, self._ballots, self._lock = server.gate, ballots, threading.Lock()
        self._phones: dict[str, Phone] = {}
        self.picture: tuple[int, bytes] = 0, b""  # a JPEG of the scene, with a count of them
        host = server.address.rpartition(":")[0]
        try:
            listener = socket.create_server(("0.0.0.0" if server.network else "127.0.0.1", port))
        except OSError as error:
            raise CommandError(f"Phones can't have port {port} ({error.strerror}); host on another port") from None
        self.address = f"http://{host}:{listener.getsockname()[1]}"
        self._sockets: dict[int, Any] = {}
        self._server: Any = create_server(
            self._respond, self._sockets, sockets=[listener], ident=None, connection_limit=_CONNECTIONS,
            channel_timeout=_IDLE, cleanup_interval=_IDLE // 2, max_request_body_size=BODY_BYTES,
            max_request_header_size=HEADER_BYTES,
        )  # fmt: skip
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()

    @property
    def link(self) -> str:
        """With the code, in the part that a browser doesn't send."""
        return f"{self.address}/#{quote(self._gate.code, safe='')}"

    @property
    def present(self) -> list[Phone]:
        return [phone for phone in list(self._phones.values()) if phone.here]

    def remove(self, phone: Phone) -> None:
        """Its answer to the present question goes too."""
        phone.removed = True
        self._ballots.poll.withdraw(phone.voter)

    def close(self) -> None:
        self._server.task_dispatcher.shutdown()
        self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))
        self._thread.join()

    def _respond(self, request: dict[str, Any], start: Callable[..., Any]) -> list[bytes]:
        try:
            reply = self._route(request)
        except ValidationError:
            reply = _refusal(HTTPStatus.BAD_REQUEST, "The lab could not read that.")
        cookie = f"{_COOKIE}={reply.cookie}; Max-Age=43200; Path=/; HttpOnly; SameSite=Strict"
        headers = [("Content-Type", reply.kind), *_HEADERS, *[("Set-Cookie", cookie)] * bool(reply.cookie)]
        start(f"{reply.status.value} {reply.status.phrase}", headers)
        return [reply.body]

    def _route(self, request: dict[str, Any]) -> Reply:
        method, path = request["REQUEST_METHOD"], request["PATH_INFO"]
        if method == "GET" and path in _FILES:
            name, kind = _FILES[path]
            return Reply(
                HTTPStatus.OK, files(__package__).joinpath("page", name).read_bytes(), f"{kind}; charset=utf-8"
            )
        if (method, path) not in (("POST", "/join"), ("POST", "/answer"), ("GET", "/ballot"), ("GET", "/picture")):
            return _refusal(HTTPStatus.NOT_FOUND, "There is no such page.")
        if method == "POST" and request.get("CONTENT_TYPE") != "application/json":  # which another site can't send
            return _refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "Send JSON.")
        named = (part.strip().partition("=") for part in request.get("HTTP_COOKIE", "").split(";"))
        phone = self._phones.get(next((value for name, _, value in named if name == _COOKIE), ""))
        if phone and phone.removed:
            return _refusal(HTTPStatus.FORBIDDEN, "The teacher has removed you from this class.")
        if phone and not phone.allowance.take():
            return _refusal(HTTPStatus.TOO_MANY_REQUESTS, "That was too fast. Try again.")
        if path == "/join":
            return self._join(Join.model_validate_json(request["wsgi.input"].read()), request["REMOTE_ADDR"], phone)
        if phone is None:
            return _refusal(HTTPStatus.FORBIDDEN, "")
        if path == "/picture":
            return Reply(HTTPStatus.OK, self.picture[1], "image/jpeg")
        vote = m.Vote.model_validate_json(request["wsgi.input"].read()) if path == "/answer" else None
        return self._ballot(phone, self._ballots.poll.vote(phone.voter, vote.question, vote.answer) if vote else "")

    def _join(self, join: Join, address: str, known: Phone | None) -> Reply:
        """A device that joins again, under any name, is still the one device."""
        if objection := self._gate.objection(join.code, address):
            return _refusal(HTTPStatus.FORBIDDEN, _REFUSALS[objection])
        with self._lock:
            if known is None and len(self._phones) >= MOST_PHONES:
                if not (gone := [key for key, phone in self._phones.items() if not (phone.here or phone.removed)]):
                    return _refusal(HTTPStatus.FORBIDDEN, f"The class is full: it has {MOST_PHONES} phones.")
                self._ballots.poll.withdraw(self._phones.pop(gone[0]).voter)
            voter = Voter(known.voter.key if known else secrets.token_hex(16), tidy_name(join.name) or "Guest", "phone")
            phone = self._phones.setdefault(voter.key, Phone(voter))
            phone.voter = voter
        return self._ballot(phone, "")._replace(cookie=voter.key)

    def _ballot(self, phone: Phone, problem: str) -> Reply:
        ballot = self._ballots.of(phone.voter.key, problem).model_dump()
        return Reply(
            HTTPStatus.OK, json.dumps(ballot | {"name": phone.voter.name, "picture": self.picture[0]}).encode()
        )
