"""The editor's state: what is chosen, and making and undoing edits. It needs no imgui.

An edit always goes to the starting scene, so that Reset and Save keep it. In mid-run it goes to the run too.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from app.features.editor.midrun import for_the_run, for_the_start, needs_restart
from app.features.editor.operations import duplicated
from app.model.edit_log import EditLog, Moment
from app.model.playback import Playback
from app.model.run import Run
from app.model.selection import Selection
from app.model.signal import Signal
from app.model.workspace import Workspace
from physics import SceneError, World
from physics.scene.contents import Entry, contents_of
from physics.scene.edits import AddBody, AddJoint, Edit, RemoveBody, RemoveJoint, SetBody, SetJoint
from physics.scene.joints import Joint
from physics.scene.model import Placed, Scene
from physics.scene.programme import Programme
from physics.scene.revise import revise, written_at

_REBUILT_LIVE = 150  # bodies: a larger world follows a drag by edits, and is built afresh when the drag ends


class Item(NamedTuple):
    kind: Literal["thing", "joint"]
    name: str


class Editing:
    def __init__(
        self, run: Run, playback: Playback, edits: EditLog, workspace: Workspace, selection: Selection
    ) -> None:
        self.run, self.workspace = run, workspace
        self._playback, self._edits, self._selection = playback, edits, selection
        self.open = False
        self.begun: Signal[[]] = Signal()
        self.at_start = False  # the run is the starting scene itself, and is built afresh after each edit
        self.refusal = ""  # of the last edit
        self._chosen: list[Item] = []
        self._listed: Scene | None = None  # the scene that the entries are of
        self._entries: dict[Item, Entry] = {}
        self._paired: list[Moment] = []  # those of the run's journal that have a twin in the document's
        self._behind = False  # the world has followed a drag, but has not been built from the scene since

    @property
    def allowed(self) -> bool:
        """Not in a lesson that takes controls away."""
        return not self._edits.locked

    def begin(self) -> None:
        """A scene that has run on, or been changed as it ran, stays as it is, until the user asks for its start."""
        self.open = True
        self.begun.send()
        if self.run.world.steps == 0 and not (self._edits.worked_on or self._edits.journal.past):
            self.go_to_start()

    def go_to_start(self) -> None:
        if self.run.remote is None:
            self.at_start = self._attempt(lambda: self.workspace.restart(World(self.workspace.scene)))
            self._playback.playing = False

    def follow_run(self) -> None:
        """Call in each frame. Once the world has moved, edits go to the run too."""
        if (
            self._playback.playing
            or self.run.timeline.last > 0
            or self._edits.journal.past
            or self.run.remote
            or not self.open
        ):
            self.at_start = False
        names = [item.name for item in self.chosen if item.kind == "thing"]
        if self._selection.name != (names[-1] if names else None):
            self._chosen = [Item("thing", self._selection.name)] if self._selection.name else []

    def seal(self) -> None:
        """A drag or a typed change has ended."""
        self._edits.journal.seal()
        self.workspace.document.journal.seal()
        if self._behind and self.at_start:
            self.go_to_start()
        self._behind = False

    @property
    def chosen(self) -> list[Item]:
        world, view = self.run.world, self.run.view
        return [
            item for item in self._chosen if (view.has_joint(item.name) if item.kind == "joint" else item.name in world)
        ]

    def choose(self, *items: Item, toggle: bool = False) -> None:
        kept = [item for item in self.chosen if item not in items] * toggle
        self._chosen, self.refusal = kept + [item for item in items if not (toggle and item in self.chosen)], ""
        self._selection.select(next((item.name for item in reversed(self._chosen) if item.kind == "thing"), None))

    def _entry(self, item: Item) -> Entry:
        if self._listed is not self.workspace.scene:
            self._listed, (things, joints) = self.workspace.scene, contents_of(self.workspace.scene)
            self._entries = {Item("thing", e.spec.name): e for e in things} | {
                Item("joint", e.spec.name): e for e in joints
            }
        return self._entries[item]

    def spec_of(self, item: Item) -> Placed | Joint:
        """Its keys as written in the starting scene, or as they are now in the running one."""
        if not self.at_start:
            return self.run.view.spec_of(item.name) if item.kind == "thing" else self.run.view.joint_spec(item.name)
        entry = self._entry(item)
        written = written_at(self.workspace.scene, entry.location)
        shown = ("position", "inside") if item.kind == "thing" else () if written.name else ("name",)
        return written.model_copy(update={key: getattr(entry.spec, key) for key in shown})

    @property
    def programme(self) -> Programme:
        """With its past events too. A guest has only the host's."""
        return self.run.view.programme if self.run.remote else self.workspace.scene

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """What goes wrong within is shown over the scene."""
        try:
            yield
        except SceneError as error:
            self.refusal = str(error)

    def _attempt(self, action: Callable[[], object]) -> bool:
        self.refusal = ""
        with self.refusing():
            action()
        return not self.refusal

    def _set_scene(self, scene: Scene) -> None:
        self.workspace.restart(World(scene))
        self.workspace.document.scene, self._playback.playing, self.at_start = scene, False, self.open

    def _revise(self, made: tuple[Edit, ...]) -> None:
        before = self.workspace.scene
        scene = revise(before, *made)
        moves = all(isinstance(edit, SetBody) and edit.changes.keys() <= {"position", "rotation"} for edit in made)
        if moves and len(self.run.view.members) > _REBUILT_LIVE:
            for edit in made:
                self.run.world.apply(edit)
            self.workspace.document.scene, self._behind = scene, True
        else:
            self._set_scene(scene)
        self.workspace.document.journal.record(before)

    def _change_running(self, made: tuple[Edit, ...]) -> None:
        """What the start can't take, as with a ball that was fired, stays in the run as work of its own."""
        before, document, journal = self.workspace.scene, self.workspace.document, self._edits.journal
        if not self.run.remote and needs_restart(made):
            return self._revise(made)
        try:
            scene = None if self.run.remote else revise(before, *for_the_start(before, made))
        except SceneError:
            scene = None
        for edit in for_the_run(self.programme, self.run.view, made):
            self._edits.make(edit)
        if scene is None:
            self._edits.worked_on = self.run.remote is None
            return
        document.scene = scene
        document.journal.record(before)
        self._paired = [each for each in journal.past if each is journal.past[-1] or self._is_paired(each)]

    def _is_paired(self, moment: Moment) -> bool:
        return any(each is moment for each in self._paired)

    def make(self, *made: Edit) -> bool:
        """What the edits add or rename becomes the choice."""
        if not made or not self._attempt(lambda: (self._revise if self.at_start else self._change_running)(made)):
            return False
        items = [
            Item("joint" if isinstance(edit, AddJoint | SetJoint) else "thing", str(name))
            for edit in made
            if isinstance(edit, AddBody | AddJoint | SetBody | SetJoint)
            and getattr(edit, "keys", {}).get("kind") != "plane"
            and (name := (edit.keys if isinstance(edit, AddBody | AddJoint) else edit.changes).get("name"))
        ]
        if items:
            self.choose(*[item for item in items if item.kind == "thing"] or items)
        elif not self.chosen and isinstance(made[0], SetBody):  # it has become the first of a repeat, or a single
            names = [name for name in (f"{made[0].name} 1", made[0].name.rpartition(" ")[0]) if name in self.run.world]
            self.choose(*[Item("thing", name) for name in names[:1]])
        return True

    @property
    def _may_restart(self) -> bool:
        return self.open and not (self.run.remote or self._edits.worked_on)

    def can_turn(self, back: bool) -> bool:
        journals = (self._edits.journal, self.workspace.document.journal)[: 1 + self._may_restart]
        return any(journal.past if back else journal.future for journal in journals)

    def turn(self, back: bool) -> None:
        """Undo or redo. In the editor, going back past the run's first change starts the scene again."""
        journal, document = self._edits.journal, self.workspace.document
        source, target = (journal.past, journal.future) if back else (journal.future, journal.past)
        if source and not self.at_start:
            paired = self._is_paired(source[-1])
            self._edits.turn(back)
            if paired:
                self._paired.append(target[-1])
                document.journal.turn(back, document.scene, lambda scene: setattr(document, "scene", scene))
        elif self._may_restart:
            self._attempt(lambda: document.journal.turn(back, document.scene, self._set_scene))

    def delete(self) -> None:
        """Last first, since joints with no name of their own are numbered by their place."""
        view, removals = self.run.view, {}
        slots = {name: place for place, name in enumerate(view.joint_names)}
        names = {item.name for item in self.chosen if item.kind == "thing"}
        for item in sorted(self.chosen, key=lambda item: -slots[item.name] if item.kind == "joint" else 0):
            place = self._entry(item).location if self.at_start else item
            if item.kind == "joint":
                removals[place] = RemoveJoint(item.name)
            elif names.isdisjoint(view.members[n].spec.name for n in view.around(view.number_of(item.name))):
                removals[place] = RemoveBody(item.name)  # type: ignore[assignment]
        if self.make(*removals.values()):
            self.choose()

    def duplicate(self) -> None:
        view = self.run.view
        chosen = {view.number_of(item.name) for item in self.chosen if item.kind == "thing"}
        numbers = [n for n in view.present().tolist() if n in chosen or (view.carriers and chosen & {*view.around(n)})]
        specs = [view.spec_of(view.members[number].spec.name) for number in numbers]
        self.make(*duplicated(view, specs, list(map(view.joint_spec, view.joint_names))))
