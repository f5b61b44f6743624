"""The root record, which kernels call `w`. Each stage states which of its fields it reads and writes."""

from typing import Annotated

from physics.core.records.bodies import Active, Body, Gravitation, Rest
from physics.core.records.checks import Finding
from physics.core.records.contacts import Manifold, Pairs
from physics.core.records.islands import Islands
from physics.core.records.joints import Guide, Joint
from physics.core.records.ledger import Ledger
from physics.core.records.motion import Mobility, Motion
from physics.core.records.programme import Script
from physics.core.records.schedule import Pace
from physics.core.records.schemes import Schemes
from physics.core.records.settings import Clock, Flags, Mouse, Settings
from physics.core.records.shapes import Hull, Mesh, Shape
from physics.core.records.solver import Impacts, Solver
from physics.core.records.spaces import Frames, Liquid, Space
from physics.core.records.stand_ins import StandIns
from physics.core.records.sweep import Sweep
from physics.core.records.tables import Rows
from physics.core.records.team import Team
from physics.core.records.trace import Tape
from physics.core.records.trees import Trees
from physics.native import Table, struct


@struct
class Arrays:
    settings: Settings
    mouse: Mouse
    clock: Clock
    flags: Flags

    # What the world is made of
    body_count: int
    bodies: Annotated[Table[Body], Rows("body", kept="body_count")]
    motions: Annotated[Table[Motion], Rows("body", kept="body_count")]  # with spare rows at the end: see Sides
    mobilities: Annotated[Table[Mobility], Rows("body", kept="body_count")]
    shape_count: int
    shapes: Annotated[Table[Shape], Rows("shape", kept="shape_count")]
    hulls: Annotated[Table[Hull], Rows()]  # 0 is the cube with corners at ±1, 1 a triangle
    meshes: Annotated[Table[Mesh], Rows()]
    joint_count: int
    joints: Annotated[Table[Joint], Rows("joint", kept="joint_count")]
    guide_count: int
    guides: Annotated[Table[Guide], Rows(kept="guide_count")]
    space_count: int
    spaces: Annotated[Table[Space], Rows(kept="space_count")]
    frames: Frames
    liquid_count: int
    liquids: Annotated[Table[Liquid], Rows(kept="liquid_count")]

    script: Script
    stand_ins: StandIns

    # What each stage hands on, in the order of the step
    active: Active
    sweep: Sweep
    pairs: Pairs
    manifold_count: int
    manifolds: Annotated[Table[Manifold], Rows("pair", kept="manifold_count")]
    islands: Islands
    paces: Annotated[Table[Pace], Rows("body")]
    gravitation: Gravitation
    schemes: Schemes
    impacts: Impacts
    solver: Solver
    trees: Trees
    team: Team
    pushes: Annotated[Table[Motion], Rows("body")]  # what the split impulse will add to each pose
    rest: Rest
    ledger: Ledger
    findings: Annotated[Table[Finding], Rows("body", kept="body_count")]
    trace: Tape
