"""The compiled stages that a wheel carries. installer/ builds them, and a checkout has none.

A library's name holds the digest of the sources that it was built from, so after any edit it is no longer found.
"""

from functools import cache
from importlib.machinery import ExtensionFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from physics.native.sources import digest

FOLDER = Path(__file__).with_name("libraries")
# Fastest first, each with what it needs of the processor, in NumPy's words.
VARIANTS = {"avx512": ("AVX2", "FMA3", "AVX512_SKX"), "avx2": ("AVX2", "FMA3"), "baseline": ()}


class NoCompiler(ImportError):
    """The kernels have to be compiled, and Numba is not installed."""


def stem_of(variant: str) -> str:
    return f"{variant}-{digest()}"


@cache
def library() -> ModuleType | None:
    """The fastest that this processor can run. It has a function for each stage, under the stage's `full_name`."""
    from numpy._core._multiarray_umath import __cpu_features__ as features  # type: ignore[import-not-found]

    usable = [variant for variant, needs in VARIANTS.items() if all(map(features.get, needs))]
    file = next((str(file) for variant in usable for file in FOLDER.glob(f"{stem_of(variant)}.*")), None)
    spec = file and spec_from_file_location("kernels", file, loader=ExtensionFileLoader("kernels", file))
    return module_from_spec(spec) if spec else None
