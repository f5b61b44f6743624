"""Where one island at a time is solved directly. Each thread has one such workspace, whatever the world."""

from typing import Annotated

from physics.core.records.motion import Motion
from physics.core.vectors import Mat3, Vec3
from physics.native import Inline, Table, struct

TRIPLES = 2  # of a body's freedoms: three ways to move, and three to turn
MOST_UNKNOWNS = 1024
MOST_TIES = 2048
MOST_EQUATIONS = 10 * MOST_TIES  # a contact has four points, three ways to slip and three to roll
MOST_TILES = 46_000  # of the matrix


@struct
class Unknown:
    """A body whose change of motion is to be found. It is measured as u = √M·Δv, so that ½|u|² is an energy."""

    body: int
    linear: float  # Δv for each unit of u
    angular: Mat3
    first_tie: int  # of its list of ties, or -1
    rank: int  # its place in the matrix
    neighbour: int  # the least rank of any that it is tied to


@struct
class Tie:
    """A contact or a joint."""

    of_joint: bool
    block: int
    lane: int
    a: int  # bodies
    b: int
    unknown_a: int  # a side that impulses don't move has the other side's
    unknown_b: int
    next_a: int  # in that unknown's list of ties
    next_b: int
    arm: Vec3  # of b
    first: int  # its equations
    end: int
    points: int  # how many of them, from the first, are a contact's normal rows


@struct
class Equation:
    """A row of a tie. One that turns is multiplied by a lever, so that all are in m/s and N·s."""

    scaled_a: Motion  # the Jacobian for u
    scaled_b: Motion
    at_a: int  # where each side's part of u starts
    at_b: int
    size: int  # at the first of some rows that share one round limit: how many they are
    shortfall: float  # target − J·v
    rate: float  # of J·v, along the direction of search
    least: float  # bounds on λ
    most: float
    penalty: float  # ρ: impulse for each unit of shortfall
    guess: float  # λ at no shortfall
    impulse: float  # λ
    slope: float  # of λ against the shortfall: ρ within the bounds, and less at them
    factored: float  # the slope that the matrix was made with
    foreseen: float  # for friction: see newton._free_sliding
    freed: float
    balanced: float  # λ at the end of the last round
    start: float  # λ as the passes left it
    softness: float
    coefficient: float  # for friction: its limit, for each unit of its tie's normal impulse
    inverse_mass: float  # of the row; for rows that share a limit, the greatest
    lever: float
    on_a: Motion  # the Jacobian for v
    on_b: Motion


@struct
class Workspace:
    unknown_count: int
    tie_count: int
    equation_count: int
    mass: float  # of all the bodies
    reach: float  # their radius of gyration
    cost: float  # multiplications in one factoring
    steps: int  # of Newton's method, in the latest solve
    error: float  # m/s: that it left
    unknowns: Annotated[Table[Unknown], Inline(MOST_UNKNOWNS)]
    order: Annotated[Table[int], Inline(MOST_UNKNOWNS)]  # unknowns, as a search found them
    ties: Annotated[Table[Tie], Inline(MOST_TIES)]
    equations: Annotated[Table[Equation], Inline(MOST_EQUATIONS + 1)]
    change: Annotated[Table[Vec3], Inline(TRIPLES * MOST_UNKNOWNS)]  # u
    search: Annotated[Table[Vec3], Inline(TRIPLES * MOST_UNKNOWNS)]  # downhill from it, and then Newton's step
    firsts: Annotated[Table[int], Inline(TRIPLES * MOST_UNKNOWNS)]  # each row's first column that is kept
    starts: Annotated[Table[int], Inline(TRIPLES * MOST_UNKNOWNS)]  # row i, column j is matrix[starts[i] + j]
    matrix: Annotated[Table[Mat3], Inline(MOST_TILES)]  # its tiles
