"""Loading shaders, and handing them values."""

from importlib import resources
from typing import Any

import moderngl
import numpy as np


def load_program(context: moderngl.Context, vertex: str, fragment: str, *switches: str) -> moderngl.Program:
    def source(name: str) -> str:
        version, rest = resources.files("shaders").joinpath(name).read_text(encoding="utf-8").split("\n", 1)
        return "\n".join([version, *(f"#define {switch}" for switch in switches), rest])

    return context.program(vertex_shader=source(vertex), fragment_shader=source(fragment))


def set_uniforms(program: Any, **values: Any) -> None:
    """The compiler drops the uniforms that a variant of a shader doesn't use, so those are passed over."""
    for name, value in values.items():
        if (uniform := program.get(name, None)) is None:
            continue
        if isinstance(value, np.ndarray):  # OpenGL takes a 4×4 matrix column by column
            uniform.write(value.astype(np.float32).tobytes("F" if uniform.dimension == 16 else "C"))
        else:
            uniform.value = value
