"""What kernels record. `a` and `b` are body numbers; a row whose `shown` is false is dropped."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple, get_type_hints

from physics.core.records.motion import Mobility, Motion
from physics.core.vectors import Mat3, Quat, Vec3
from physics.native.layout import WORD, dtype_of, fields_of


class Test(IntEnum):
    """The narrow phase's test for a pair of colliders."""

    SPHERES = 0
    CLOSEST_POINT = 1
    SEGMENTS = 2
    ALIGNED_BOXES = 3
    BOXES = 4
    HULLS = 5
    ROUND = 6
    TRIANGLES = 7
    CURVE = 8
    GJK = 9


class Source(IntEnum):
    """Where a separating axis came from."""

    FACE_A = 0
    FACE_B = 1
    EDGES = 2
    NEAREST = 3


class Purpose(IntEnum):
    """Why an island is solved directly."""

    STALLED = 0
    LEAST = 1
    SPLIT = 2
    TREE = 3


class Outline(IntEnum):
    REFERENCE = 0
    INCIDENT = 1
    RESULT = 2


class Exchange(NamedTuple):
    """Both bodies' motion on either side of an impulse."""

    a_before: Motion
    b_before: Motion
    a_after: Motion
    b_after: Motion


class ByRow(NamedTuple):
    """A number for each of a joint's rows, three at a time."""

    first: Vec3
    second: Vec3
    third: Vec3


class Corners(NamedTuple):
    """Of a simplex: the first `size` of these."""

    size: int
    first: Vec3
    second: Vec3
    third: Vec3
    fourth: Vec3


class Core(NamedTuple):
    """A collider, as the narrow phase has placed it."""

    kind: int
    form: int
    centre: Vec3
    axes: Mat3
    half: Vec3
    radius: float


class Weight(NamedTuple):
    """One side of a contact or a joint, as the solver holds it."""

    position: Vec3
    mobility: Mobility
    arm: Vec3  # to the anchor, or to where friction acts


# Details. These are not events of their own: later ones are read with them.
class Posed(NamedTuple):
    a: int
    b: int
    first: Core
    second: Core


class Weighed(NamedTuple):
    a: int
    b: int
    shown: bool
    slot: int
    of_joint: bool
    first: Weight
    second: Weight
    size: float
    duration: float


class RowStated(NamedTuple):
    a: int
    b: int
    shown: bool
    slot: int
    row: int
    law: int
    turning: bool
    on_a: Motion
    on_b: Motion
    error: float
    target: float
    least: float
    most: float
    softness: float
    stiffness: float
    damping: float
    length: float


class Corner(NamedTuple):
    """A corner of a polygon that belongs to the next event."""

    a: int
    b: int
    outline: int
    place: Vec3


# Sweep


class SweepStarted(NamedTuple):
    direction: int
    bodies: int
    spread: Vec3
    space: int


class SweepSkipped(NamedTuple):
    pairs: int


class Unswept(NamedTuple):
    b: int
    shown: bool
    velocity: Vec3
    duration: float
    size: float


class SearchStarted(NamedTuple):
    """By another broad phase than the sweep."""

    bodies: int
    space: int
    width: float  # of a grid's cells


class Looked(NamedTuple):
    """A box's turn to find its partners."""

    b: int
    low: Vec3
    high: Vec3
    cells: int  # that it lies in; 0 if it is too large for the grid


class Branched(NamedTuple):
    low: Vec3
    high: Vec3
    direction: int
    cut: float
    below: int
    above: int


class BranchTested(NamedTuple):
    b: int
    low: Vec3
    high: Vec3
    shapes: int
    shared: float  # negative is a gap


class Opened(NamedTuple):
    b: int
    direction: int
    low: Vec3
    high: Vec3


class Closed(NamedTuple):
    b: int
    end: float
    line: float


class BoxesCompared(NamedTuple):
    a: int
    b: int
    direction: int  # the axis of least overlap
    shared: float  # negative is a gap
    allowed: bool


class SweepEnded(NamedTuple):
    bodies: int
    tests: int
    kept: int


# Promote


class Promoted(NamedTuple):
    a: int
    b: int
    shape_a: int
    shape_b: int
    kind_a: int  # rows of the table of colliders
    kind_b: int
    test: int
    margin: float
    size: float
    field: float
    whirl: float
    speed: float
    duration: float


class Reused(NamedTuple):
    a: int
    b: int
    points: int
    travel_left: float


class TriangleFound(NamedTuple):
    a: int
    b: int
    triangle: int
    first: Vec3
    second: Vec3
    third: Vec3


# SAT


class AxisTested(NamedTuple):
    a: int
    b: int
    axis: Vec3
    overlap: float
    source: int
    feature_a: int
    feature_b: int


class AxisChosen(NamedTuple):
    a: int
    b: int
    axis: Vec3
    overlap: float
    source: int
    feature_a: int
    feature_b: int
    margin: float


class SimplexGrown(NamedTuple):
    a: int
    b: int
    shown: bool
    corners: Corners  # the last is the new one, on_b − on_a
    on_a: Vec3
    on_b: Vec3
    direction: Vec3  # of the search
    nearest: Vec3  # of the simplex, to the origin


class PolytopeGrown(NamedTuple):
    a: int
    b: int
    corners: Corners  # of its face nearest the origin
    on_a: Vec3
    on_b: Vec3
    direction: Vec3
    distance: float
    done: bool


class Advanced(NamedTuple):
    a: int
    b: int
    axis: Vec3
    overlap: float
    closing: float
    earlier: float
    ahead: float
    shift_a: Vec3
    shift_b: Vec3


# Contact


class FootFound(NamedTuple):
    """The nearest point of a track to some point of a body."""

    a: int
    b: int
    point: Vec3
    normal: Vec3
    depth: float
    bend: float  # the curve's curvature there: positive on a hill
    on_edge: bool


class FacesPicked(NamedTuple):
    a: int
    b: int
    reference_is_a: bool
    direction: Vec3


class Clipped(NamedTuple):
    a: int
    b: int
    plane: Vec3
    through: Vec3
    slop: float
    before: int
    after: int


class Reduced(NamedTuple):
    a: int
    b: int
    before: int
    after: int


class EdgeRefused(NamedTuple):
    a: int
    b: int
    direction: Vec3


class SeamIgnored(NamedTuple):
    a: int
    b: int
    place: Vec3
    direction: Vec3
    height: float


class Touched(NamedTuple):
    a: int
    b: int
    point: Vec3
    normal: Vec3
    depth: float
    matched: bool
    force: float


class Stuck(NamedTuple):
    b: int
    impulse: Vec3


class Adhered(NamedTuple):
    a: int
    b: int
    point: Vec3
    speed: float  # of one surface against the other


# Islands
class Linked(NamedTuple):
    a: int
    b: int
    by_joint: bool
    island_a: int  # that each was in; both are 0 if one of them can't be moved
    island_b: int


class IslandsFormed(NamedTuple):
    islands: int
    contacts: int
    joints: int


class Exempted(NamedTuple):
    """From a textbook integrator."""

    b: int


class Sliced(NamedTuple):
    b: int
    shown: bool
    reason: int
    duration: float
    substep: float


class MassScaled(NamedTuple):
    b: int
    shown: bool
    rate: float  # of its vibration, in rad/s
    duration: float
    mass: float  # factors
    inertia: float


# Forces


class Happened(NamedTuple):
    """One of the scene's timed events. Python records it."""

    b: int  # the body that it is about, or 0
    number: int  # among those of this step
    impulse: Vec3


class Burnt(NamedTuple):
    b: int
    mass: float
    lost: float
    duration: float


class Sampled(NamedTuple):
    b: int
    number: int
    duration: float
    ahead: float
    position: Vec3
    velocity: Vec3
    acceleration: Vec3


class Kicked(NamedTuple):
    b: int
    shown: bool
    cause: int  # its row in the table of forces
    impulse: Vec3
    duration: float
    mass: float
    velocity: Vec3


# Solve


class Impact(NamedTuple):
    a: int
    b: int
    place: Vec3
    direction: Vec3
    ahead: float
    speed: float  # then
    closing: float  # acceleration
    bounce: float
    motion_a: Motion  # as the slice began
    motion_b: Motion


class ImpactTrimmed(NamedTuple):
    b: int
    impulse: Vec3
    share: float


class Routed(NamedTuple):
    """A rope's way, or a rod's changing length."""

    a: int
    b: int
    joint: int
    slack: float
    payout: float  # m/s by which it lengthens
    start: Vec3
    end: Vec3


class Broke(NamedTuple):
    a: int
    b: int
    joint: int
    arm: Vec3
    force: float
    strength: float
    impulse: Vec3
    motion: Exchange


class WarmStarted(NamedTuple):
    a: int
    b: int
    shown: bool
    of_joint: bool
    arm: Vec3
    duration: float
    impulse: Vec3
    motion: Exchange


class Sprung(NamedTuple):
    """A spring's impulse, from a textbook integrator."""

    a: int
    b: int
    shown: bool
    joint: int
    arm: Vec3
    duration: float
    impulse: Vec3
    motion: Exchange


class NormalSolved(NamedTuple):
    a: int
    b: int
    shown: bool
    row: int
    slot: int
    lever_a: Vec3
    lever: Vec3
    centre: Vec3
    direction: Vec3
    gap: float
    curve: float
    speed: float
    target: float
    mass: float
    old_total: float
    total: float
    impulse: Vec3
    motion: Exchange


class FrictionSolved(NamedTuple):
    a: int
    b: int
    shown: bool
    slot: int
    arm: Vec3
    direction: Vec3
    slip: Vec3
    aim: Vec3  # the slip that looking ahead asks for
    patch: float  # the lever of its twist, if the two share one effective mass
    coefficient: float
    load: float
    wanted: Vec3
    twisting: float  # what stopping its twist would take of the same friction
    total: Vec3
    impulse: Vec3
    motion: Exchange


class TurningResisted(NamedTuple):
    a: int
    b: int
    shown: bool
    rolling: bool
    arm: Vec3
    rate: float
    most: float
    wanted: float
    torque: Vec3
    motion: Exchange


class JointSolved(NamedTuple):
    a: int
    b: int
    shown: bool
    joint: int
    arm: Vec3
    totals: ByRow  # before this pass
    motor: float
    limit: float
    torque: Vec3
    impulse: Vec3
    motion: Exchange


class Hastened(NamedTuple):
    a: int
    b: int
    shown: bool
    joint: int
    arm: Vec3
    share: float
    impulse: Vec3
    motion: Exchange


class PassEnded(NamedTuple):
    batch: int
    residual: float
    tolerance: float
    most: int


class StartedOver(NamedTuple):
    b: int
    impulse: Vec3
    before: float  # the island's kinetic energy
    after: float


class AimedStraight(NamedTuple):
    """Both are zero if the cause is open joints."""

    work: float
    energy: float


class SolvedDirectly(NamedTuple):
    purpose: int
    bodies: int
    rows: int
    steps: int
    error: float
    tolerance: float
    accepted: bool


class SolvedTogether(NamedTuple):
    """One contact's or joint's part of that."""

    a: int
    b: int
    shown: bool
    of_joint: bool
    arm: Vec3
    earlier: Vec3  # the passes' total
    torque: Vec3
    impulse: Vec3
    motion: Exchange


# Correct


class Pushed(NamedTuple):
    a: int
    b: int
    shown: bool
    slot: int
    lever_a: Vec3
    lever: Vec3
    centre: Vec3
    direction: Vec3
    overlap: float
    wanted: float
    so_far: float
    old_total: float
    moved: float


class JointPushed(NamedTuple):
    a: int
    b: int
    shown: bool
    joint: int
    arm: Vec3
    totals: ByRow  # before this pass
    push_a: Motion
    push_b: Motion
    gap: Vec3
    moved: Vec3


class Placed(NamedTuple):
    """A body's part of a split impulse that was solved directly."""

    b: int
    moved: Vec3  # from where the passes had put it
    total: Vec3
    share: float


# Integrate and sleep


class Moved(NamedTuple):
    b: int
    duration: float
    velocity: Vec3
    spin: Vec3
    bounced: Motion  # what moving at the old velocity until a bounce adds
    correction: Vec3
    old_position: Vec3
    old_orientation: Quat
    position: Vec3
    orientation: Quat


class Reeled(NamedTuple):
    a: int
    b: int
    shown: bool
    joint: int
    arm: Vec3
    lost: Vec3  # angular momentum
    span: Vec3
    impulse: Vec3
    motion: Exchange


class Frozen(NamedTuple):
    b: int
    finite: bool
    mode: int
    impulse: Vec3


class Woken(NamedTuple):
    b: int
    island: int


class RestTimed(NamedTuple):
    b: int
    island: int
    speed: float
    threshold: float
    under_way: bool
    timer: float


class FellAsleep(NamedTuple):
    b: int
    island: int
    impulse: Vec3


# A student's own functions. Python records these, and `call` is a place in the recording's calls.


class OwnPairs(NamedTuple):
    call: int
    space: int


class OwnAxis(NamedTuple):
    a: int
    b: int
    call: int


class OwnStep(NamedTuple):
    call: int
    space: int


class OwnImpulse(NamedTuple):
    a: int
    b: int
    call: int


class OwnPass(NamedTuple):
    call: int
    space: int


OWN = (OwnPairs, OwnAxis, OwnStep, OwnImpulse, OwnPass)


# The player, and crossing between spaces. Python records these, after the kernels' step.


class Probed(NamedTuple):
    b: int
    centre: Vec3
    medium: int
    ground: int  # the body under its feet, or 0
    direction: Vec3  # that ground's normal
    friction: float
    impulse: Vec3  # of the solver's, what the motor doesn't take up


class Tried(NamedTuple):
    b: int
    centre: Vec3
    gait: int
    move: Vec3
    travel: Vec3
    impulse: Vec3


class Applied(NamedTuple):
    b: int
    centre: Vec3
    wanted: Vec3
    travel: Vec3
    surfaces: int


class Finalized(NamedTuple):
    b: int
    centre: Vec3
    gait: int
    happened: int  # a bit for each kind of motor event
    velocity: Vec3
    impulse: Vec3


class Crossed(NamedTuple):
    b: int
    old_space: int
    new_space: int
    old_velocity: Vec3
    velocity: Vec3


STAGE_OF: dict[type, str] = {
    kind: stage
    for stage, kinds in {
        "sweep": (
            SweepStarted, SweepSkipped, Unswept, SearchStarted, Looked, Branched, BranchTested, Opened, Closed,
            BoxesCompared, SweepEnded, OwnPairs,
        ),
        "promote": (Promoted, Reused, TriangleFound),
        "sat": (SimplexGrown, PolytopeGrown, AxisTested, AxisChosen, Advanced, OwnAxis),
        "contact": (FootFound, FacesPicked, Clipped, Reduced, EdgeRefused, SeamIgnored, Touched, Stuck, Adhered),
        "islands": (Linked, IslandsFormed),
        "forces": (Happened, Exempted, Sliced, MassScaled, Burnt, Sampled, Kicked, OwnStep),
        "solve": (
            Impact, ImpactTrimmed, Routed, WarmStarted, NormalSolved, FrictionSolved, TurningResisted, JointSolved,
            Hastened, PassEnded, StartedOver, AimedStraight, SolvedDirectly, SolvedTogether, Broke, Sprung, OwnImpulse,
            OwnPass,
        ),
        "correct": (Pushed, JointPushed, Placed),
        "integrate": (Moved, Reeled, Frozen),
        "sleep": (Woken, RestTimed, FellAsleep),
        "player": (Probed, Tried, Applied, Finalized),
        "spaces": (Crossed,),
    }.items()
    for kind in kinds
}  # fmt: skip
DETAILS = (Posed, Weighed, RowStated, Corner)
KINDS = [*STAGE_OF, *DETAILS]


@cache
def column_of(kind: type, field: str) -> slice:
    """Where a field stands among an event's numbers."""
    widths = {name: dtype_of(hint).itemsize // WORD for name, hint in fields_of(kind).items()}
    start = sum(list(widths.values())[: list(widths).index(field)])
    return slice(start, start + widths[field])


_hints = cache(get_type_hints)


def unflattened(kind: type, numbers: Iterator[float]) -> Any:
    """The named tuple that `flatten` wrote out."""
    if kind in (float, int, bool):
        return kind(next(numbers))
    return kind(*(unflattened(part, numbers) for part in _hints(kind).values()))
