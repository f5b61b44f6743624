"""How kernels run: from a shipped library, compiled by Numba, or as the plain Python that they are. No physics is here.

Setting the environment variable IMPULSELAB_INTERPRET to 1 chooses Python, and Numba is then never imported.
"""

from physics.native.kernels import CALLER, aside, each_of, inlined, job, kernel, one_of, only_when, site_of
from physics.native.layout import INTERPRETED, LANES, Inline, Table, Wide, WideBool, WideInt, dtype_of, struct
from physics.native.memory import address_of, scratch, view_of
from physics.native.primitives import (
    CALLBACK,
    any_lane,
    by_type,
    call_back,
    flatten,
    lane_of,
    lanes_in,
    largest,
    lowest_clear_bit,
    prefetch,
    rarely,
    spread,
    total,
    where,
)
from physics.native.stages import Stage, all_stages, stage
from physics.native.threads import do_job, entry_of, peek, swap_if

__all__ = [
    "CALLBACK",
    "CALLER",
    "INTERPRETED",
    "LANES",
    "Inline",
    "Stage",
    "Table",
    "Wide",
    "WideBool",
    "WideInt",
    "address_of",
    "all_stages",
    "any_lane",
    "aside",
    "by_type",
    "call_back",
    "do_job",
    "dtype_of",
    "each_of",
    "entry_of",
    "flatten",
    "inlined",
    "job",
    "kernel",
    "lane_of",
    "lanes_in",
    "largest",
    "lowest_clear_bit",
    "one_of",
    "only_when",
    "peek",
    "prefetch",
    "rarely",
    "scratch",
    "site_of",
    "spread",
    "stage",
    "struct",
    "swap_if",
    "total",
    "view_of",
    "where",
]
