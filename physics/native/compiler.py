"""The `kernel` and `stage` decorators, and the cache of compiled stages.

A stage is what Python calls; a kernel is what stages call. Numba would optimise and assemble each
kernel again inside every caller, which multiplies the first launch by the depth of the call tree.
Here kernels are only translated, and each stage is optimised once, whole.
"""

import hashlib
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

import llvmlite.binding as llvm
import numba
import platformdirs
from numba.core import codegen, compiler, cpu, imputils, registry, types
from numba.core.compiler_lock import global_compiler_lock
from numba.core.typing import templates

from physics.native.structs import numba_type

F = TypeVar("F", bound=Callable[..., Any])

KERNELS: list[Callable[..., Any]] = []

# Fused multiply-add is the only liberty taken with floating point: sums keep their written order.
_FAST_MATH = {"contract"}


class _Untouched(codegen.JITCodeLibrary):
    """Holds a kernel's code for linking, with no optimisation and no machine code of its own."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _Whole(codegen.JITCodeLibrary):
    """Holds a stage. Its kernels become private, so that LLVM may inline or drop them freely."""

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if not function.is_declaration and function.linkage == llvm.Linkage.linkonce_odr:
                function.linkage = "internal"
        passes, builder = self._codegen._module_pass_manager(opt=2, loop_vectorize=False)
        passes.run(self._final_module, builder)


class _StagePipeline(compiler.Compiler):
    def define_pipelines(self) -> Any:
        self.state.library = _Whole(self.state.targetctx.codegen(), "stage")
        self.state.library.enable_object_caching()
        return super().define_pipelines()


@cache
def _translate(function: Callable[..., Any], arguments: tuple[Any, ...], inline: bool) -> Any:
    flags = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = flags.no_rewrites = True
    flags.nrt = False
    flags.error_model = "numpy"
    flags.fastmath = cpu.FastMathOptions(_FAST_MATH)
    flags.forceinline = inline
    target = registry.cpu_target
    library = _Untouched(target.target_context.codegen(), function.__name__)
    return compiler.compile_extra(
        target.typing_context, target.target_context, function, arguments, None, flags, {}, library=library
    )


def _register(function: F, inline: bool) -> F:
    class Template(templates.AbstractTemplate):
        key = staticmethod(function)

        def generic(self, arguments: tuple[Any, ...], keywords: Any) -> Any:
            return _translate(function, tuple(map(types.unliteral, arguments)), inline).signature

    def call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        result = _translate(function, signature.args, inline)
        context.add_linking_libs([result.library])
        return context.call_internal_no_propagate(builder, result.fndesc, signature, arguments)[1]

    templates.infer_global(function, types.Function(Template))
    imputils.lower_builtin(function, types.VarArg(types.Any))(call)
    KERNELS.append(function)
    return function


def kernel(function: F) -> F:
    """Let stages call a function. It stays a plain Python function, and it may not raise."""
    return _register(function, inline=False)


def inlined(function: F) -> F:
    """A kernel that is always copied into its callers: for small helpers of hot loops."""
    return _register(function, inline=True)


@cache
def cache_folder() -> Path:
    """Numba misses edits to callees in other files, so the folder is named for all kernel sources."""
    files = {Path(function.__code__.co_filename) for function in KERNELS} | set(Path(__file__).parent.glob("*.py"))
    files |= {Path(__file__).parent.parent / name for name in ("core/layout.py", "core/tuning.py", "core/events.py")}
    digest = hashlib.sha256(f"{numba.__version__} {sys.version} {__file__}".encode())
    for file in sorted(files):
        digest.update(file.read_bytes())
    return platformdirs.user_cache_path("impulselab") / "kernels" / digest.hexdigest()[:16]


class Stage:
    """A kernel that Python calls, compiled or read from the cache on first use. It releases the GIL."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.name = function.__name__
        self.run: Callable[..., Any] = self._load_and_run
        KERNELS.append(function)

    @property
    def _marker(self) -> Path:
        return cache_folder() / f"{self.name}.done"

    @property
    def cached(self) -> bool:
        return self._marker.exists()

    @global_compiler_lock
    def load(self) -> None:
        if self.run != self._load_and_run:
            return
        hints = get_type_hints(self.function, include_extras=True)
        signature = tuple(numba_type(hint) for name, hint in hints.items() if name != "return")
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder())
        try:
            self._dispatcher = numba.njit(
                cache=True, nogil=True, error_model="numpy", fastmath=_FAST_MATH, no_cfunc_wrapper=True,
                no_rewrites=True, _nrt=False, pipeline_class=_StagePipeline,
            )(self.function)  # fmt: skip
        finally:
            numba.config.CACHE_DIR = theirs
        # The entry point skips Numba's dispatch on types, which would cost more than a small scene's stage.
        self.run = self._dispatcher.compile(signature)
        if not self.cached and cache_folder().is_dir():
            self._marker.touch()

    def _load_and_run(self, *arguments: Any) -> Any:
        self.load()
        return self.run(*arguments)


def stage(function: Callable[..., Any]) -> Stage:
    """Make a kernel callable from Python, as `.run(...)`. Structs and tables are passed by address."""
    return Stage(function)
