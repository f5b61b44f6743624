"""A guest's socket, on a thread of its own. It checks each message, and connects again when the line drops."""

import secrets
import socket
import threading
import time
from contextlib import suppress
from queue import Empty, Full, Queue
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from app.features.sharing import DEFAULT_PORT
from app.features.sharing import messages as m
from app.features.sharing.motion import Packet
from app.features.sharing.server import QUIET
from app.model.errors import CommandError

RETRY_SECONDS = 8.0
_FIRST_TRIES = 3.0  # s: the host may be just starting
_SILENCE = 20.0  # s
_WAITING = 600  # messages; beyond them the socket isn't read, and the host sees a slow guest


def split_address(address: str) -> tuple[str, str, int]:
    """The URL, host and port of HOST, HOST:PORT or wss://HOST."""
    url = address.strip() if "://" in address else f"ws://{address.strip()}"
    try:
        parts = urlsplit(url)
        if parts.scheme in ("ws", "wss") and parts.hostname and parts.hostname.encode("idna"):
            return url, parts.hostname, parts.port or (443 if parts.scheme == "wss" else DEFAULT_PORT)
    except ValueError:
        pass
    raise CommandError(f"{address!r} is not an address; give HOST:PORT, like 192.168.1.20:{DEFAULT_PORT}")


class Client:
    def __init__(self, address: str, code: str, name: str) -> None:
        self.address, self._place = address, split_address(address)
        self._hello = m.Hello(code=code[:200], name=name.strip()[:40] or "Guest", token=secrets.token_hex(16))
        self.inbox: Queue[tuple[float, m.HostMessage | Packet]] = Queue(_WAITING)  # each with its time of arrival
        self.connected = self.was_connected = False
        self.ending = ""  # why it is over, once it is
        self.farewell: m.Farewell | None = None
        self.bytes_read = 0
        self._outbox: Queue[str] = Queue(m.GUEST_BURST // 2)
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def send(self, message: m.GuestMessage) -> bool:
        """It returns at once, and says whether the message is on its way."""
        text = message.model_dump_json()
        with suppress(Full):
            if self.connected and len(text.encode()) <= m.GUEST_BYTES:
                self._outbox.put_nowait(text)
                return True
        return False

    def close(self) -> None:
        self._stop.set()
        self._thread.join(1)

    def _take(self, data: str | bytes) -> None:
        item = time.monotonic(), Packet.unpack(data) if isinstance(data, bytes) else m.FROM_HOST.validate_json(data)
        self.bytes_read += len(data)
        self.connected = self.was_connected = True
        while not self._stop.is_set():
            with suppress(Full):
                return self.inbox.put(item, timeout=0.1)

    def _converse(self, connection: ClientConnection) -> None:
        connection.send(self._hello.model_dump_json())
        while not self._stop.is_set():
            with suppress(TimeoutError):
                self._take(connection.recv(0.02))
            with suppress(Empty):
                connection.send(self._outbox.get_nowait())

    def _call(self) -> None:
        """Given a socket, the library follows no redirect and uses no proxy: it goes only where it was told."""
        url, host, port = self._place
        with socket.create_connection((host, port), _FIRST_TRIES) as line:
            line.settimeout(None)  # before version 17, websockets would keep it, and take a short silence for a loss
            with connect(
                url, sock=line, proxy=None, compression=None, max_size=m.HOST_BYTES, max_queue=4, open_timeout=5,
                ping_interval=5, ping_timeout=_SILENCE, close_timeout=0.5, user_agent_header=None, logger=QUIET,
                additional_headers={m.KNOWS: " ".join(sorted(m.LATER))},
            ) as connection:  # fmt: skip
                self._converse(connection)

    def _run(self) -> None:
        deadline = time.monotonic() + _FIRST_TRIES
        while not self._stop.is_set():
            try:
                return self._call()
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code in m.REASONS:
                    self.farewell = m.Farewell(closed.rcvd.code)
                    self.connected, self.ending = False, m.REASONS[self.farewell]
                    return
                cause = "it closed the connection"
            except (OSError, WebSocketException) as error:
                cause = getattr(error, "strerror", None) or str(error)[:200] or "no answer"
            except ValueError:
                self.connected, self.ending = False, "The host sent something that is not of this protocol"
                return
            if self.connected:
                self.connected, deadline = False, time.monotonic() + RETRY_SECONDS
            if time.monotonic() > deadline:
                lost = "The host has gone" if self.was_connected else f"No host answers at {self.address}"
                self.ending = (
                    f"{lost} ({cause}){'' if self.was_connected else '; check the address, and that it is hosting'}"
                )
                return
            self._stop.wait(0.25)
