"""What Numba needs to compile kernels that read like plain Python. There is no physics here."""

from physics.native.compiler import KERNELS, Stage, inlined, kernel, stage
from physics.native.lanes import LANES, Wide, WideBool, WideInt, any_lane, largest, rarely, spread, total, where
from physics.native.structs import Inline, Table, dtype_of, lane_of, prefetch, scratch, struct

__all__ = [
    "KERNELS", "LANES", "Inline", "Stage", "Table", "Wide", "WideBool", "WideInt", "any_lane", "dtype_of", "inlined",
    "kernel", "lane_of", "largest", "prefetch", "rarely", "scratch", "spread", "stage", "struct", "total", "where",
]  # fmt: skip
