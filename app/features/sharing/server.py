"""The host's sockets, on a thread of their own. Nothing here waits for a guest, or keeps more than a limit for one."""

import asyncio
import logging
import socket
import threading
from collections import deque
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from itertools import count
from typing import Any

from pydantic import ValidationError
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from app.features.sharing import messages as m
from app.features.sharing.gate import Allowance, Gate
from app.model.errors import CommandError
from app.model.poll import tidy_name

_PATIENCE = 5.0  # s, for a handshake, a hello or a pong
_WAITING_ASKS = 16
_REMEMBERED = 1000  # tokens

# Anyone who reaches the port can make the library log a traceback.
QUIET = logging.getLogger("impulselab.sockets")
QUIET.disabled = True


def _own_address() -> str:
    """Connecting a datagram socket sends nothing; it only asks the system which address it would use."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(("192.0.2.1", 9))
        return probe.getsockname()[0]
    return socket.gethostname()


@dataclass(eq=False)
class Visitor:
    number: int
    name: str
    token: str
    connection: ServerConnection
    may_edit: bool = False
    welcomed: bool = False  # by the host's own thread
    dismissed: bool = False
    figure: m.Figure | None = None
    asks: deque[m.Ask] = field(default_factory=deque)
    votes: deque[m.Vote] = field(default_factory=lambda: deque(maxlen=1))
    refused: tuple[int, str] = (0, "")  # a question, and why its last answer to that was not counted
    watching: str | None = None
    told: dict[str, str] = field(default_factory=dict)  # the latest of each kind of message that is its own
    backlog: int = 0  # most bytes that may wait for it; 0 until its welcome has been written

    @property
    def of_first_release(self) -> bool:
        return not (self.connection.request and self.connection.request.headers.get_all(m.KNOWS))

    def knows(self, kind: str) -> bool:
        """Whether it can read a kind of message."""
        named = self.connection.request.headers.get_all(m.KNOWS) if self.connection.request else []
        return kind not in m.LATER or kind in " ".join(named).split()


class Server:
    def __init__(self, port: int, code: str, network: bool = False) -> None:
        self.gate, self.network, self.port = Gate(code), network, port
        self._visitors: dict[str, Visitor] = {}  # by token
        self._removed: deque[str] = deque(maxlen=_REMEMBERED)
        self._numbers = count(1)
        self._loop, bound = asyncio.new_event_loop(), Future[int]()
        self._thread = threading.Thread(
            target=self._loop.run_until_complete, args=[self._serve(port, network, bound)], daemon=True
        )
        self._thread.start()
        try:
            self.address = f"{_own_address() if network else '127.0.0.1'}:{bound.result()}"
        except OSError as error:
            raise CommandError(f"Can't listen on port {port} ({error.strerror}); choose another port") from None

    @property
    def visitors(self) -> list[Visitor]:
        return list(self._visitors.values())

    async def _serve(self, port: int, network: bool, bound: Future[int]) -> None:
        self._closing = asyncio.Event()
        try:
            self._server = await serve(
                self._visit, "0.0.0.0" if network else "127.0.0.1", port, origins=[None], compression=None,
                max_size=m.GUEST_BYTES, max_queue=4, open_timeout=_PATIENCE, ping_interval=_PATIENCE,
                ping_timeout=3 * _PATIENCE, close_timeout=1, process_request=self._crowded,
                server_header=None, logger=QUIET,
            )  # fmt: skip
        except OSError as error:
            return bound.set_exception(error)
        bound.set_result(next(iter(self._server.sockets)).getsockname()[1])
        await self._closing.wait()
        farewells = (self._dismiss(visitor.connection, m.Farewell.HOST_LEFT) for visitor in self.visitors)
        await asyncio.gather(*farewells)
        self._server.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._server.wait_closed(), 2)

    def _crowded(self, connection: ServerConnection, _: Any) -> Any:
        if len(self._server.connections) >= 4 * m.MOST_GUESTS:
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "Too many connections\n")
        return None

    @staticmethod
    async def _dismiss(connection: ServerConnection, why: m.Farewell) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(connection.close(why, why.name.lower()), 1)
        connection.transport.abort()

    def _objection(self, hello: m.Hello, address: str) -> m.Farewell | None:
        if objection := self.gate.objection(hello.code, address):
            return objection
        if hello.token in self._removed:
            return m.Farewell.REMOVED
        return m.Farewell.FULL if len(self._visitors.keys() - {hello.token}) >= m.MOST_GUESTS else None

    async def _visit(self, connection: ServerConnection) -> None:
        why: m.Farewell | None = None
        try:
            first = await asyncio.wait_for(connection.recv(), _PATIENCE)
            if m.Versioned.model_validate_json(first).version != m.VERSION:
                why = m.Farewell.WRONG_VERSION
            elif not (
                why := self._objection(hello := m.Hello.model_validate_json(first), connection.remote_address[0])
            ):
                why = await self._listen(connection, hello)
        except (ValidationError, TimeoutError):
            why = m.Farewell.MALFORMED
        except ConnectionClosed:
            pass
        if why:
            await self._dismiss(connection, why)

    async def _listen(self, connection: ServerConnection, hello: m.Hello) -> m.Farewell | None:
        name = tidy_name(hello.name)
        if earlier := self._visitors.get(hello.token):
            earlier.connection.transport.abort()
        visitor = self._visitors[hello.token] = Visitor(next(self._numbers), name, hello.token, connection)
        allowance = Allowance(m.GUEST_RATE, m.GUEST_BURST)
        try:
            async for data in connection:
                if not allowance.take():
                    return m.Farewell.TOO_FAST
                if isinstance(message := m.FROM_GUEST.validate_json(data), m.Here):
                    visitor.figure = message.figure
                elif isinstance(message, m.Watch):
                    visitor.watching = message.name
                elif isinstance(message, m.Vote):
                    visitor.votes.append(message)
                elif len(visitor.asks) < _WAITING_ASKS:
                    visitor.asks.append(message)
                else:
                    self._write(
                        [m.Refusal(reason="The host is busy; try that edit again").model_dump_json()], [visitor]
                    )
        finally:
            if self._visitors.get(hello.token) is visitor:
                del self._visitors[hello.token]
        return None

    def _write(self, parts: list[str | bytes], visitors: list[Visitor] | None, welcome: bool = False) -> None:
        """A guest that has fallen too far behind is cut off. It comes back to a fresh world."""
        ready = []
        for visitor in self.visitors if visitors is None else visitors:
            if welcome:
                visitor.backlog = m.BACKLOG + sum(map(len, parts))
            if visitor.connection.transport.get_write_buffer_size() > (visitor.backlog or m.BACKLOG):
                visitor.connection.transport.abort()
            elif visitor.backlog and not visitor.dismissed:
                ready.append(visitor.connection)
        for part in parts:
            broadcast(ready, part)

    def send(self, parts: list[str | bytes], to: Visitor | None = None, welcome: bool = False) -> None:
        """To one guest, or to all that have been welcomed. It returns at once."""
        if parts and self._visitors:
            self._loop.call_soon_threadsafe(self._write, parts, [to] if to else None, welcome)

    def remove(self, visitor: Visitor) -> None:
        self._removed.append(visitor.token)
        self.dismiss(visitor, m.Farewell.REMOVED)

    def dismiss(self, visitor: Visitor, why: m.Farewell) -> None:
        """It is sent nothing more."""
        visitor.dismissed = True
        asyncio.run_coroutine_threadsafe(self._dismiss(visitor.connection, why), self._loop)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()
