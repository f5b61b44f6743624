"""A stage's machine code for any system, from the very module that Numba runs in a checkout."""

from functools import cache
from typing import Any

import llvmlite.binding as llvm

from installer.kernels.entries import symbol_of
from physics.native import Stage
from physics.native.compiled.compiler import optimised

# All that a stage may need from outside. LLVM itself adds calls to the first three, and to `floor` and its like.
C_FUNCTIONS = """
    memcpy memmove memset acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 expm1
    floor fma fmax fmin fmod hypot ldexp log log10 log1p log2 nearbyint pow rint round sin sinh sqrt tan tanh trunc
""".split()


@cache
def _machine(triple: str, processor: str) -> Any:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    return llvm.Target.from_triple(triple).create_target_machine(processor, opt=3, reloc="pic", codemodel="small")


@cache
def _alone(stage: Stage) -> Any:
    """The stage and its kernels, without Numba's wrapper for Python."""
    module, symbol, _ = optimised(stage.function, stage.parameters)
    for member in (*module.functions, *module.global_variables):
        if not member.is_declaration:
            member.linkage = "internal"
    entry = module.get_function(symbol)
    entry.name, entry.linkage, entry.visibility = symbol_of(stage), "external", "hidden"
    passes, here = llvm.create_new_module_pass_manager(), llvm.Target.from_default_triple().create_target_machine()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(module, llvm.create_pass_builder(here, llvm.create_pipeline_tuning_options()))
    needed = {each.name for each in (*module.functions, *module.global_variables) if each.is_declaration}
    if unknown := [name for name in needed - set(C_FUNCTIONS) if not name.startswith("llvm.")]:
        raise ImportError(f"The stage {stage.name} needs {', '.join(unknown)}, which a shipped library can't call")
    return module


def object_code(stage: Stage, triple: str, processor: str) -> bytes:
    module, machine = _alone(stage).clone(), _machine(triple, processor)
    module.triple, module.data_layout = triple, str(machine.target_data)
    return machine.emit_object(module)
