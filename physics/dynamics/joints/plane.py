"""The plane joint holds a body to a plane, for 2D problems: a rod's row along the normal, and a hinge's two across."""

from physics.core.records.arrays import Arrays
from physics.core.records.joints import Joint
from physics.core.records.solver import JointBlock
from physics.core.vectors import dot
from physics.dynamics.joints.hinge import load_hinge
from physics.native import kernel


@kernel
def load_plane(w: Arrays, joint: Joint, row: JointBlock, after_drift: bool) -> None:
    load_hinge(w, joint, row, after_drift)
    row.gap = row.axis * dot(row.gap, row.axis)
