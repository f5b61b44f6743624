"""The text messages between a host and a guest, and the limits on them. Each is JSON, checked against its model."""

from enum import IntEnum
from functools import cache
from typing import Annotated, Any, Literal, get_args

import numpy as np
from numpy.typing import ArrayLike
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from app.model.desk import Desk
from physics.scene.edits import SharedEdit
from physics.scene.errors import refuse
from physics.scene.parts import LARGEST, Huge, Name, Number, Vector

VERSION = 1
# A guest names the later kinds of message that it knows in this header of its handshake, and is sent only those.
KNOWS, LATER = "Impulse-Lab-Knows", frozenset({"inside", "arrows", "ballot"})
MOST_GUESTS = 64
GUEST_BYTES = 256_000  # in one message
HOST_BYTES = 64_000_000
GUEST_RATE, GUEST_BURST = 60, 120  # messages a second, and at once
MOST_EDITS = 256  # in one message
BACKLOG = 4_000_000  # bytes waiting for one guest, beyond the world that it was welcomed with
GUESSES, GUESS_SECONDS = 5, 10.0  # wrong codes from one address, in this long
MOST_CHOICES = 40
MOST_DRAWN = 10_000  # rows of each kind in a slide


class Farewell(IntEnum):
    """Close codes after which a guest doesn't try again."""

    HOST_LEFT = 4000
    WRONG_CODE = 4001
    WRONG_VERSION = 4002
    TOO_MANY_GUESSES = 4003
    REMOVED = 4004
    FULL = 4005
    MALFORMED = 4006
    TOO_FAST = 4007


REASONS = {
    Farewell.HOST_LEFT: "The host has ended the session",
    Farewell.WRONG_CODE: "That is not the join code; ask the host for it",
    Farewell.WRONG_VERSION: f"The host speaks another version of the protocol than {VERSION}; upgrade the older one",
    Farewell.TOO_MANY_GUESSES: f"There were too many wrong codes; wait {GUESS_SECONDS:g} s and try again",
    Farewell.REMOVED: "The host has removed you from the session",
    Farewell.FULL: f"The session is full: it has {MOST_GUESTS} guests",
    Farewell.MALFORMED: "The host could not understand a message, and has closed the connection",
    Farewell.TOO_FAST: f"The host takes at most {GUEST_RATE} messages a second, and has closed the connection",
}
Text = Annotated[str, Field(max_length=5000)]
Short = Annotated[str, Field(max_length=200)]
Four = tuple[Number, Number, Number, Number]
Whole = Annotated[int, Field(ge=0, lt=2**31)]


def sendable(numbers: ArrayLike, most: float = LARGEST) -> np.ndarray:
    """Within what a peer accepts, whatever has become of the world: one wild body must not end the session."""
    return np.nan_to_num(np.asarray(numbers, dtype=float)).clip(-most, most)


def _rows(width: int) -> Any:
    return Annotated[
        list[Annotated[list[Number], Field(min_length=width, max_length=width)]], Field(max_length=MOST_DRAWN)
    ]


class Message(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Figure(Message):
    """Where a peer's player is, in the frame of its space."""

    inside: Name | None = None
    position: Vector
    orientation: Four
    height: Annotated[float, Field(gt=0, le=1e9)] = 1.8


class Versioned(BaseModel):
    """What every version's first message has."""

    version: int


class Hello(Message):
    type: Literal["hello"] = "hello"
    version: int = VERSION
    code: Short
    name: Annotated[str, Field(min_length=1, max_length=40)]
    token: Annotated[str, Field(min_length=16, max_length=64)]  # by which the host knows a guest that comes back


class Ask(Message):
    type: Literal["ask"] = "ask"
    edits: Annotated[list[tuple[Short, dict[str, Any]]], Field(max_length=MOST_EDITS)]


class Here(Message):
    type: Literal["here"] = "here"
    figure: Figure | None = None


class Vote(Message):
    """This and the next are sent only to a host that has sent a ballot, and so knows them."""

    type: Literal["vote"] = "vote"
    question: Whole
    answer: Short  # a choice's place, or a number as it was typed


class Watch(Message):
    """The body whose forces a guest wants, in place of those on the host's selected one."""

    type: Literal["watch"] = "watch"
    name: Name | None = None


class Rights(Message):
    type: Literal["rights"] = "rights"
    version: int = VERSION
    number: Whole  # of this guest, among the figures
    may_edit: bool


class Refusal(Message):
    type: Literal["refusal"] = "refusal"
    reason: Text


class Top(BaseModel):
    """What a structure says besides its things and joints. A later release may say more."""

    model_config = ConfigDict(allow_inf_nan=False)

    title: Any = None
    about: Any = None
    player: Any = None
    world: Any = None  # the settings that every release knows
    settings: Any = None  # all of them
    programme: dict[str, Any] = {}  # sliders, pairs, forces, the events to come, and t at the epoch
    eras: list[tuple[Whole, float, Annotated[float, Field(gt=0)]]] = []  # each step length, from a step and a time


class Structure(Message):
    """What the world is made of, or what has changed in that. None removes an entry."""

    type: Literal["structure"] = "structure"
    step: Whole
    whole: bool = False
    opened: Whole = 0  # counts the scenes that the host has opened
    epoch: int = 0  # the step that paths count from
    top: dict[str, Any] | None = None  # a Top
    things: dict[Whole, tuple[Literal["bodies", "lights", "cameras", "liquids"], dict[str, Any]] | None] = {}
    joints: dict[Name, tuple[dict[str, Any], Vector, Vector] | None] = {}  # keys, and the axis and zero mark on b


class Figures(Message):
    type: Literal["figures"] = "figures"
    figures: Annotated[dict[Whole, tuple[Short, Figure]], Field(max_length=MOST_GUESTS + 1)]


class Outlook(Message):
    """The host's camera, in the frame of the body that it rides with."""

    type: Literal["outlook"] = "outlook"
    riding: Name
    target: Vector
    basis: tuple[Vector, Vector, Vector]
    height: Annotated[float, Field(gt=0, le=LARGEST)]
    yaw: Number
    pitch: Number
    lens: Annotated[float, Field(ge=0.01, le=3)]


class Page(Message):
    """The lesson's page, and the drawings that are switched on."""

    type: Literal["page"] = "page"
    lines: Annotated[list[Text], Field(max_length=40)] = []
    shown: Annotated[list[Short], Field(max_length=40)] = []
    selected: Name | None = None


class Forces(Message):
    """The last step's impulses on the host's selected body by source, and its change of velocity, in its space."""

    type: Literal["forces"] = "forces"
    name: Name | None = None
    impulses: Annotated[dict[Short, tuple[Huge, Huge, Huge]], Field(max_length=20)] = {}
    change: Vector = (0.0, 0.0, 0.0)


Great = tuple[Huge, Huge, Huge]
MOST_ARROWS = 100


class Arrows(Message):
    """That body's free-body diagram, each force with the fields of a `physics.Force`; and its change of spin."""

    type: Literal["arrows"] = "arrows"
    name: Name | None = None
    forces: Annotated[
        list[tuple[Short, Text | None, Text, Great, Great, Great, Text | None]], Field(max_length=MOST_ARROWS)
    ] = []
    spin_change: Vector = (0.0, 0.0, 0.0)


class Slide(Message):
    """The debugger's event, as the host draws it. With no text, the host has stepped out."""

    type: Literal["slide"] = "slide"
    stage: Short = ""
    text: Text = ""
    formula: Text = ""
    bodies: _rows(12) = []  # type: ignore[valid-type]  # number, pose and tint
    strokes: _rows(13) = []  # type: ignore[valid-type]  # as in a Sketch, and 1 if bodies hide it
    fills: _rows(7) = []  # type: ignore[valid-type]
    labels: Annotated[list[tuple[Vector, Text, Vector, Vector | None]], Field(max_length=200)] = []


class Inside(Message):
    """The debugger's panels. With an empty desk, the host has stepped out."""

    type: Literal["inside"] = "inside"
    desk: Desk = Desk()
    turned: Annotated[list[Annotated[list[Whole], Field(max_length=20)]], Field(max_length=200)] = []


class Ballot(Message):
    """The present question, as one student may see it, in a window or on a phone. Question 0 is none."""

    type: Literal["ballot"] = "ballot"
    question: Whole = 0
    lesson: Text = ""
    text: Text = ""
    choices: Annotated[list[Text], Field(max_length=MOST_CHOICES)] = []
    unit: Text = ""
    open: bool = False
    chosen: Whole = 0  # the place of this student's choice
    given: Text = ""  # this student's answer, in words
    problem: Text = ""  # with the last one that was sent
    bars: Annotated[list[tuple[Text, Whole, bool]], Field(max_length=MOST_CHOICES)] = []
    right: bool | None = None  # once the answer is known
    outcome: Annotated[list[Text], Field(max_length=4)] = []


GuestMessage = Ask | Here | Vote | Watch
FROM_GUEST: TypeAdapter[GuestMessage] = TypeAdapter(Annotated[GuestMessage, Field(discriminator="type")])
HostMessage = Rights | Refusal | Structure | Figures | Outlook | Page | Forces | Arrows | Slide | Inside | Ballot
FROM_HOST: TypeAdapter[HostMessage] = TypeAdapter(Annotated[HostMessage, Field(discriminator="type")])
_EDITS = {kind.__name__: kind for kind in get_args(SharedEdit)}
_adapter = cache(TypeAdapter)


def refuse_files(data: Any) -> None:
    """A peer's meshes come as numbers. Its word is never taken for a path."""
    if isinstance(data, dict) and data.get("file") is not None:
        raise refuse("a file can't be named over the network; send its vertices")
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list | tuple) else ():
        if not isinstance(inner, float | int):
            refuse_files(inner)


def read_edit(kind: str, fields: dict[str, Any]) -> SharedEdit:
    """Raises SceneError."""
    refuse_files(fields)
    try:
        return _adapter(_EDITS[kind]).validate_python(fields)
    except (KeyError, ValidationError):
        raise refuse(f"{kind!r} with these fields is not an edit that a guest can make") from None
