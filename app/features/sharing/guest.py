"""A guest: the run shows its replica of the host's world, and edits go to the host."""

import time
from queue import Empty
from typing import Any, get_args

import numpy as np

from app.features.sharing import messages as m
from app.features.sharing.client import Client
from app.features.sharing.describing import without_files
from app.features.sharing.host import HEARTBEAT, figure_of
from app.features.sharing.motion import Packet
from app.features.sharing.replica import Replica
from app.model.playback import Playback
from app.model.run import Run
from app.model.selection import Selection
from app.model.workspace import Workspace
from physics import World
from physics.api.view import View
from physics.core.tuning import STEP
from physics.runtime.force import Force
from physics.runtime.members import Member
from physics.scene.edits import AddBody, Edit, SetScene, SharedEdit, Walk
from physics.scene.files.plain import plain
from physics.scene.model import Body
from physics.scene.names import PLAYER
from physics.scene.parts import validate

_SEND_EVERY = 1 / 30  # s
_NOTICE_SECONDS = 4.0


def _wire(edit: Edit) -> tuple[str, dict[str, Any]]:
    fields = plain(vars(edit))
    if isinstance(edit, AddBody) and (edit.keys.get("file") or edit.keys.get("parts")):
        body = validate(Body, edit.keys)
        fields["keys"] = without_files(plain(body), Member.of(body).shape)
    return type(edit).__name__, fields


class Guest:
    def __init__(
        self, run: Run, playback: Playback, workspace: Workspace, selection: Selection, client: Client
    ) -> None:
        self._run, self._playback, self._workspace, self._selection = run, playback, workspace, selection
        self.client, self.replica = client, Replica()
        self.view = View(self.replica.world)
        self.blend = 1.0
        self.rights = m.Rights(number=0, may_edit=False)
        self.page, self.slide, self.figures = m.Page(), m.Slide(), m.Figures(figures={})
        self.forces, self.arrows, self.inside = m.Forces(), m.Arrows(), m.Inside()
        self.outlook: m.Outlook | None = None
        self.ballot: m.Ballot | None = None  # a host of the first release sends none
        self.typed = ""  # the number that is being written on it
        self._watching: tuple[str | None, int] = None, 0  # as the host was last told, and on which connection
        self.following = True  # or else the run is of a copy, or of another scene
        self.ending = ""
        self._shown = -1  # the host's scene that the run was started for
        self._asks: list[tuple[str, dict[str, Any]]] = []
        self._notice, self._noticed_at = "", 0.0
        self._owed = self._asked_at = self._seen_at = 0.0
        self._figure: m.Figure | None = None

    @property
    def notice(self) -> str:
        if self.client.was_connected and not (self.client.connected or self.ending):
            return "The connection has dropped. Trying again…"
        return self._notice if time.monotonic() - self._noticed_at < _NOTICE_SECONDS else ""

    @property
    def on_show(self) -> bool:
        """Whether the run is the host's world."""
        return self._run.remote is self

    def _tell(self, text: str) -> None:
        self._notice, self._noticed_at = text, time.monotonic()

    def ask(self, edit: Edit) -> None:
        """Its own player is its own business. Raises SceneError for an edit of that."""
        own = self.view.player is not None and getattr(edit, "name", "") == PLAYER
        if own or isinstance(edit, Walk) or getattr(edit, "group", "") == PLAYER:
            self.replica.world.apply(edit)
        elif not self.rights.may_edit:
            self._tell("Guests watch. Take a copy to experiment, or ask the host to let you edit.")
        elif isinstance(edit, get_args(SharedEdit)):
            self._asks.append(_wire(edit))
        elif isinstance(edit, SetScene):
            self._tell("Only the host can change forces, events and pairs.")

    def vote(self, answer: str) -> None:
        if self.ballot and not self.client.send(m.Vote(question=self.ballot.question, answer=answer[:200])):
            self._tell("That answer was not sent: the line is down.")

    def _receive(self) -> None:
        while True:
            try:
                arrival, item = self.client.inbox.get_nowait()
            except Empty:
                return
            if isinstance(item, m.Structure | Packet):
                self.replica.receive(item, arrival)
            elif isinstance(item, m.Refusal):
                self._tell(item.reason)
            else:
                if isinstance(item, m.Ballot) and self.ballot and item.question != self.ballot.question:
                    self.typed = ""
                setattr(self, item.type, item)

    def _send(self, now: float) -> None:
        if self._asks and now - self._asked_at > _SEND_EVERY:
            edits, self._asks, self._asked_at = self._asks[: m.MOST_EDITS], self._asks[m.MOST_EDITS :], now
            if not self.client.send(m.Ask(edits=edits)):
                self._tell(f"That edit was not sent: the line is down, or it is over {m.GUEST_BYTES:,} bytes.")
        watching = self._selection.name if self.on_show and self._selection.name != PLAYER else None
        if (
            self.ballot
            and self._watching != (watching, self.rights.number)
            and self.client.send(m.Watch(name=watching))
        ):
            self._watching = watching, self.rights.number
        figure = figure_of(self.view) if self.following else None
        if now - self._seen_at > (HEARTBEAT if figure != self._figure else 10 * HEARTBEAT):
            self._figure, self._seen_at = figure, now
            self.client.send(m.Here(figure=figure))

    def _play(self, seconds: float) -> None:
        replica, now = self.replica, time.monotonic()
        self._receive()
        if self.following and replica.ready and self._shown != replica.opened:
            self._workspace.begin(replica.world, "")
            self._run.hand_over(self)
            self._shown = replica.opened
        self._owed = min(self._owed + seconds, 1.0)
        while self._owed >= STEP:
            self._owed -= STEP
            if self.on_show:
                self._playback.before_step.send()
            replica.tick(now - self._owed)
            if self.on_show:
                self._playback.playing, self._run.timeline.last = replica.rate > 0, replica.world.steps
                self._run.history.observe()
        if self.forces.name and self.forces.name in replica.world:
            replica.puppet.show_forces(self.forces.name, self.forces.impulses, self.forces.change)
        arrows = [
            Force(kind, source, label, np.array(force), np.array(point), np.array(torque), partner)
            for kind, source, label, force, point, torque, partner in self.arrows.forces
        ]
        replica.puppet.show_arrows(self.arrows.name, arrows, self.arrows.spin_change)
        self.blend = self._owed / STEP
        self._send(now)

    def advance(self, seconds: float) -> None:
        """Call in each frame, whether or not it is following."""
        self.following &= self._shown < 0 or self.on_show
        ending = self.client.ending  # read first: all that came before it is in the inbox
        try:
            self._play(seconds)
        except ValueError as error:
            ending = f"The host sent a world that can't be used: {str(error)[:300]}"
        if ending and not self.ending:
            self.ending = ending
            self.leave()

    def take_copy(self) -> None:
        """The run goes on by itself from what it shows now."""
        if self.on_show:
            selected, playing = self._selection.wanted, self._playback.playing
            self._workspace.begin(World(self.view.describe()), "")
            self._selection.wanted, self._playback.playing, self.following = selected, playing, False

    def rejoin(self) -> None:
        self.following, self._shown = True, -1

    def leave(self) -> None:
        if self.on_show:
            self.take_copy()
            self._playback.playing, self._workspace.document.saved = False, None
        self.client.close()
