"""What steers a step from outside, and where the step has got to."""

from enum import IntEnum

from physics.core.vectors import Vec3
from physics.native import struct


class Response(IntEnum):
    SOLVE = 0
    STICK = 1
    IGNORE = 2


class Correction(IntEnum):
    SPLIT = 0
    BAUMGARTE = 1
    NONE = 2


class Integrator(IntEnum):
    VERLET = 0
    EULER = 1
    SYMPLECTIC = 2
    RK4 = 3
    OWN = 4  # a student's


class BroadPhase(IntEnum):
    SWEEP = 0
    ALL_PAIRS = 1
    GRID = 2
    TREE = 3


@struct
class Settings:
    step: float  # s: the present one's length
    gravitation: float  # G, or zero
    air_density: float  # zero in a vacuum
    bounce: float
    stated: bool  # a coefficient that only one body of a pair states is used as it is
    limit: float  # of the world, from the origin along each axis
    collision: bool
    promote: bool
    sleep: bool
    response: int
    fast: bool  # its effort
    substeps: int
    iterations: int  # zero: until converged
    warm_start: bool
    correction: int
    sweep_axis: int  # -1: the one that spreads bodies best
    integrator: int
    broad_phase: int
    gjk: bool  # in place of SAT
    continuous: bool  # collision looks at where bodies are going, and not only at where they are


@struct
class Mouse:
    body: int  # that it holds, or 0
    anchor: Vec3  # in that body's frame
    target: Vec3


@struct
class Clock:
    time: float  # the scene's t when this step began
    rounds: int  # steps begun; one that an event splits counts twice
    substep: int  # from 1
    start: int  # the tick at which the present slice starts
    now: int  # and ends. Between slices, it is the tick that collision looks at
    h: float  # length of that slice. Between slices, what is left of the substep


@struct
class Flags:
    """What one stage asks of a later one, or of Python."""

    repack: bool  # islands and blocks are out of date
    upset: bool  # some of them are
    resweep: bool  # the pairs are
    froze: bool  # a safety rail stopped some body in this step
    ever_froze: bool
    news: bool  # a formula has been switched off, or a joint has broken
    roped: bool  # some joint is a rope, or has a length that changes with time
    curved: bool  # some shape is a track, or has a lining
    breakable: bool  # some joint may break
    sticky: bool  # some body may stick to another
    adhering: int  # the manifold at which one just has
    reeled: bool  # some rod's length has been changed
