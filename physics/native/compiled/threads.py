"""Handing work from thread to thread in compiled code: atomic words, and calls by address."""

from typing import Any

from numba.core import types

from physics.native.compiled.lanes import builtin
from physics.native.compiled.structs import I64
from physics.native.layout import WORD
from physics.native.threads import do_job, peek, swap_if


@builtin(peek, lambda word: types.int64)
def _peek(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.load_atomic(builder.bitcast(values[0], I64.as_pointer()), "acquire", WORD, typ=I64)


@builtin(swap_if, lambda word, old, new: types.boolean)
def _swap_if(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    outcome = builder.cmpxchg(builder.bitcast(values[0], I64.as_pointer()), *values[1:], "acq_rel", "acquire")
    return builder.extract_value(outcome, 1)


@builtin(do_job, lambda entry, *arguments: types.float64)
def _do_job(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    kinds, convention = signature.args[1:], context.call_conv
    function = builder.inttoptr(values[0], convention.get_function_type(types.float64, kinds).as_pointer())
    return convention.call_function(builder, function, types.float64, kinds, values[1:])[1]
