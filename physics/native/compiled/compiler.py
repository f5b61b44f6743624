"""From a stage to machine code.

Numba would optimise and assemble each kernel again inside every caller, which multiplies the first launch by the
depth of the call tree. Here kernels are only translated, and each stage is optimised once, whole.
"""

import pickle
from functools import cache
from typing import Any

import llvmlite.binding as llvm
from numba.core import codegen, compiler, cpu, imputils, registry, serialize, types
from numba.core.compiler_lock import global_compiler_lock
from numba.core.typing import templates

from physics.native.compiled import cache as on_disk
from physics.native.compiled import source, threads  # noqa: F401  (importing it teaches Numba its primitives)
from physics.native.compiled.lanes import builtin
from physics.native.compiled.structs import I64, Reference, numba_type
from physics.native.kernels import ASIDE, CHOICES, JOBS, KERNELS, Function, site_of
from physics.native.layout import STRUCTS, fields_of
from physics.native.primitives import BY_TYPE
from physics.native.threads import entry_of

# Fused multiply-add is the only liberty taken with floating point: sums keep their written order.
_FAST_MATH = {"contract"}
_MARKS: dict[str, tuple[str, ...]] = {}  # LLVM's attributes for kernels, by their symbols


@cache
def _keep_loops_rolled() -> None:
    """Most go round a few times, over rows or points, and unrolling them in part costs more than it saves."""
    llvm.set_option("", "-unroll-runtime=false")
    llvm.set_option("", "-unroll-allow-partial=false")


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
            for attribute in () if function.is_declaration else _MARKS.get(function.name, ()):
                function.add_function_attribute(attribute)
        _keep_loops_rolled()
        passes, builder = self._codegen._module_pass_manager(opt=2, loop_vectorize=False, slp_vectorize=True)
        passes.run(self._final_module, builder)


def _compile(function: Function, arguments: tuple[Any, ...], library: Any, **switches: bool) -> Any:
    flags, target = compiler.Flags(), registry.cpu_target
    flags.no_cfunc_wrapper, flags.no_rewrites, flags.nrt = True, True, False
    flags.error_model, flags.fastmath = "numpy", cpu.FastMathOptions(_FAST_MATH)
    for name, value in switches.items():
        setattr(flags, name, value)
    return compiler.compile_extra(
        target.typing_context, target.target_context, function, arguments, None, flags, {}, library=library
    )


@cache
def _translate(function: Function, arguments: tuple[Any, ...]) -> Any:
    choice = CHOICES.get(function)
    body = source.written_out(choice, len(arguments)) if choice else source.prepared(function)
    library = _Untouched(registry.cpu_target.target_context.codegen(), function.__name__)
    inline = KERNELS.get(function, True)
    result = _compile(body, arguments, library, no_compile=True, no_cpython_wrapper=True, forceinline=inline)
    if function in ASIDE or function in JOBS:
        _MARKS[result.fndesc.llvm_func_name] = ("cold", "noinline") if function in ASIDE else ("noinline",)
    return result


@cache
def _introduce_kernel(function: Function) -> None:
    class Template(templates.AbstractTemplate):
        key = staticmethod(function)

        def generic(self, arguments: tuple[Any, ...], keywords: Any) -> Any:
            return _translate(function, tuple(map(types.unliteral, arguments))).signature

    def call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        result = _translate(function, signature.args)
        context.add_linking_libs([result.library])
        return context.call_internal_no_propagate(builder, result.fndesc, signature, arguments)[1]

    templates.infer_global(function, types.Function(Template))
    imputils.lower_builtin(function, types.VarArg(types.Any))(call)


@cache
def _introduce_struct(cls: type) -> None:
    templates.infer_global(cls, types.TypeRef(Reference(cls)))


@cache
def _introduce_question(ask: Function) -> None:
    @builtin(ask, lambda value: types.int64)
    def constant(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return context.get_constant(types.int64, BY_TYPE[ask](signature.args[0].instance_class))


@builtin(site_of, lambda site: types.int64)
def _site_of(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return values[0]


@builtin(entry_of, lambda function: types.int64)
def _entry_of(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    function = signature.args[0].typing_key
    parameters = (hint for name, hint in fields_of(function).items() if name != "return")
    result = _translate(function, tuple(map(numba_type, parameters)))
    context.add_linking_libs([result.library])
    return builder.ptrtoint(context.declare_function(builder.module, result.fndesc), I64)


@cache
@global_compiler_lock
def _compiled(stage: Function, parameters: tuple[Any, ...]) -> Any:
    context = registry.cpu_target.target_context
    if stored := on_disk.read(stage.__name__):
        return compiler.CompileResult._rebuild(context, *pickle.loads(stored))
    for introduce, known in (
        (_introduce_kernel, KERNELS | CHOICES),
        (_introduce_struct, STRUCTS),
        (_introduce_question, BY_TYPE),
    ):
        for each in known:
            introduce(each)
    library = _Whole(context.codegen(), stage.__name__)
    library.enable_object_caching()
    arguments = tuple(map(numba_type, parameters))
    result = _compile(source.prepared(stage), arguments, library, release_gil=True)
    on_disk.write(stage.__name__, serialize.dumps(result._reduce()))
    return result


def entry_point(stage: Function, parameters: tuple[Any, ...]) -> Function:
    """It skips Numba's dispatch on types, which would cost more than a small scene's stage."""
    return _compiled(stage, parameters).entry_point


def optimised(stage: Function, parameters: tuple[Any, ...]) -> tuple[Any, str, Any]:
    """For shipping: a copy of the LLVM module that `entry_point` runs, the stage's symbol in it, and its signature."""
    result = _compiled(stage, parameters)
    return result.library._get_module_for_linking().clone(), result.fndesc.llvm_func_name, result.signature
