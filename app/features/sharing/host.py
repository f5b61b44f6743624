"""A run, shared: it streams the world after each step, welcomes guests, and makes the edits that they may make."""

import time
from functools import cache

from app.features.sharing import messages as m
from app.features.sharing.ballots import Ballots
from app.features.sharing.diagrams import arrows_of, forces_of
from app.features.sharing.first_release import is_readable
from app.features.sharing.phones import Phones
from app.features.sharing.server import Server, Visitor
from app.features.sharing.streamer import Streamer
from app.model.edit_log import EditLog
from app.model.playback import Playback
from app.model.poll import Poll, Voter
from app.model.run import Run
from app.model.workspace import Workspace
from physics import SceneError
from physics.api.view import View
from physics.scene.edits import AddBody, ApplyForce, ApplyImpulse, Pull
from physics.scene.errors import refuse
from physics.scene.limits import MOST_BODIES, MOST_JOINTS
from physics.scene.names import PLAYER

HEARTBEAT = 0.1  # s: also how often figures and the camera are sent
_EDITING_TIME = 0.005  # s of each frame


def figure_of(view: View) -> m.Figure | None:
    if view.player is None:
        return None
    row, body = view.bodies[view.player.number], view.world[PLAYER]
    parts = body.local_position.round(3), row["orientation"].round(3)
    position, orientation = (tuple(m.sendable(part).tolist()) for part in parts)
    return m.Figure(inside=body.inside, position=position, orientation=orientation, height=view.player.spec.height)


class Host:
    def __init__(
        self,
        run: Run,
        playback: Playback,
        edits: EditLog,
        workspace: Workspace,
        server: Server,
        name: str = "Host",
        editors: bool = False,
    ) -> None:
        self._run, self._playback, self._edits, self._workspace = run, playback, edits, workspace
        self.server, self.name = server, name
        self.editors = editors  # whether a new guest may edit
        self._rights: dict[str, bool] = {}  # by token, for those that the host has decided on
        self._streamer, self._said = Streamer(), dict[str, str]()
        self._document, self._opened = self._workspace.document, 0
        self._last: tuple[object, int, int, float] = (None, 0, 0, 0.0)  # world, step, edits and rate, as last sent
        self._sent_at = self._figures_at = 0.0
        self._puller: Visitor | None = None
        self.selected: str | None = None  # the body whose forces guests see, unless they choose another
        self.ballots = Ballots(Poll())
        self.phones: Phones | None = None
        self._playback.after_step.connect(self._stream)

    def close(self) -> None:
        self._playback.after_step.disconnect(self._stream)
        self.let_phones_answer(False)
        self.server.close()

    def let_phones_answer(self, on: bool) -> None:
        """On the port after the world's, or on any if that was any. Raises CommandError."""
        if self.phones:
            self.phones.close()
        self.phones = None
        if on:
            self.phones = Phones(self.server, self.ballots, self.server.port and (self.server.port + 1) % 65536)

    @property
    def voters(self) -> int:
        """How many could answer now."""
        windows = sum(visitor.knows("ballot") for visitor in self.server.visitors)
        return windows + (len(self.phones.present) if self.phones else 0)

    def allow(self, visitor: Visitor, may_edit: bool) -> None:
        self._rights[visitor.token] = visitor.may_edit = may_edit
        self.server.send([m.Rights(number=visitor.number, may_edit=may_edit).model_dump_json()], visitor)

    def say(self, message: m.Figures | m.Outlook | m.Page | m.Slide | m.Inside) -> None:
        """Something of which only the latest matters. Newcomers get it too."""
        if self._said.get(message.type) != (text := message.model_dump_json()):
            self._said[message.type] = text
            if message.type not in m.LATER:
                return self.server.send([text])
            for visitor in self.server.visitors:
                if visitor.knows(message.type):
                    self.server.send([text], visitor)

    def _tell(self, visitor: Visitor, message: m.Forces | m.Arrows | m.Ballot) -> None:
        """The same, for what each guest has its own of."""
        text = message.model_dump_json()
        if visitor.welcomed and visitor.knows(message.type) and visitor.told.get(message.type) != text:
            visitor.told[message.type] = text
            self.server.send([text], visitor)

    def _show_forces(self, visitors: list[Visitor]) -> None:
        view = self._run.view
        diagram = cache(lambda name: (forces_of(view, name), arrows_of(view, name)))
        for visitor in visitors:
            for message in diagram(next((n for n in (visitor.watching, self.selected) if n in view.world), None)):
                self._tell(visitor, message)

    def _take_votes(self, visitors: list[Visitor]) -> None:
        poll = self.ballots.poll
        for visitor in visitors:
            if visitor.votes:
                vote, voter = visitor.votes.pop(), Voter(visitor.token, visitor.name, "window")
                visitor.refused = vote.question, poll.vote(voter, vote.question, vote.answer)
            current = poll.present is not None and visitor.refused[0] == poll.present.number
            self._tell(visitor, self.ballots.of(visitor.token, visitor.refused[1] * current))

    def _send_away_old_guests(self, visitors: list[Visitor], structure: m.Structure) -> None:
        """Before they are sent what they can't read. This farewell is the one that tells them to upgrade."""
        if (old := [visitor for visitor in visitors if visitor.of_first_release]) and not is_readable(structure):
            for visitor in old:
                self.server.dismiss(visitor, m.Farewell.WRONG_VERSION)

    @property
    def figures(self) -> dict[int, tuple[str, m.Figure]]:
        """The guests' players."""
        return {each.number: (each.name, figure) for each in self.server.visitors if (figure := each.figure)}

    @property
    def _rate(self) -> float:
        playback = self._playback
        return playback.playing * (playback.speed if playback.keeps_up else max(playback.real_time_factor, 0.01))

    def _stream(self) -> None:
        now = time.monotonic()
        (world, step, _, rate), self._last = (
            self._last,
            (self._run.world, self._run.world.steps, self._edits.count, self._rate),
        )
        if self._workspace.document is not self._document:
            self._document, self._opened = self._workspace.document, self._opened + 1
        structure = self._streamer.structure(
            self._run.view, self._workspace.scene, self._opened, self._playback.playing
        )
        if structure:
            self._send_away_old_guests(self.server.visitors, structure)
        jump = world is not self._run.world or not 0 <= self._run.world.steps - step <= 1
        packet = self._streamer.motion(self._run.view, self._rate, jump)
        news = structure or jump or len(packet.moving) + len(packet.resting) or (rate == 0) != (packet.rate == 0)
        if news or now - self._sent_at > HEARTBEAT or not self._playback.playing:
            self._sent_at = now
            self.server.send([*([structure.model_dump_json()] if structure else []), packet.pack()])

    def _make(self, visitor: Visitor, ask: m.Ask) -> None:
        try:
            if not visitor.may_edit:
                raise refuse("Guests watch, until the host lets them edit")
            for edit in (m.read_edit(*each) for each in ask.edits):
                if (self._run.view.player and getattr(edit, "name", None) == PLAYER) or getattr(
                    edit, "group", None
                ) == PLAYER:
                    raise refuse("The host's player is the host's own")
                if (isinstance(edit, AddBody) and len(self._run.view.members) > MOST_BODIES) or len(
                    self._run.view.links
                ) > MOST_JOINTS:
                    raise refuse("The world is full")
                self._edits.make(edit)
                self._edits.worked_on |= not isinstance(edit, Pull | ApplyForce | ApplyImpulse)
                if isinstance(edit, Pull):
                    self._puller = visitor if edit.name else None
        except SceneError as error:
            self.server.send([m.Refusal(reason=str(error)[:2000]).model_dump_json()], visitor)

    def update(self) -> None:
        """Call in each frame, after playback has advanced."""
        visitors, start = self.server.visitors, time.monotonic()
        if self._playback.in_mid_step:
            if all(visitor.welcomed and not visitor.asks for visitor in visitors):
                return
            self._playback.finish_step()
        while time.monotonic() - start < _EDITING_TIME and (waiting := [each for each in visitors if each.asks]):
            visitor = max(waiting, key=lambda each: len(each.asks))
            self._make(visitor, visitor.asks.popleft())
        if self._puller and not (self._puller in visitors and self._puller.may_edit):
            self._puller = None
            self._edits.apply(Pull())
        changed = (
            self._last[:3] != (self._run.world, self._run.world.steps, self._edits.count)
            or self._workspace.document is not self._document
        )
        if changed or (self._last[3] == 0) == self._playback.playing or start - self._sent_at > 5 * HEARTBEAT:
            self._stream()
        if start - self._figures_at > HEARTBEAT:
            own, self._figures_at = figure_of(self._run.view), start
            self.say(m.Figures(figures=self.figures | ({0: (self.name, own)} if own else {})))
            self._show_forces(visitors)
            self._take_votes(visitors)
        if newcomers := [visitor for visitor in visitors if not visitor.welcomed]:
            self._send_away_old_guests(newcomers, self._streamer.whole)
            world = self._streamer.welcome(self._run.world.steps, self._rate)
            for visitor in newcomers:
                visitor.welcomed, visitor.may_edit = True, self._rights.get(visitor.token, self.editors)
                rights = m.Rights(number=visitor.number, may_edit=visitor.may_edit).model_dump_json()
                said = [text for kind, text in self._said.items() if visitor.knows(kind)]
                self.server.send([rights, *world, *said], visitor, welcome=True)
