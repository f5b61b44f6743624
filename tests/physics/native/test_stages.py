import inspect
import re
from pathlib import Path

import physics
from physics.dynamics.contacts import impulses
from physics.native import all_stages
from tests.physics.native import samples
from tests.physics.native.interpreter import interpreted


def test_run_as_python_the_engine_never_imports_numba():
    modules = interpreted(samples.modules_after_a_run)
    assert "physics" in modules and not {"numba", "llvmlite"} & modules


def test_a_breakpoint_stops_inside_the_solver_on_a_true_line_with_its_records_in_view():
    stack, line, block, mass = interpreted(samples.stop_in_the_solver)
    lines, first = inspect.getsourcelines(getattr(impulses, stack[0]))
    assert first < line < first + len(lines) and {"solve", "step"} <= set(stack)
    assert "normal=Vec3(" in block and mass == 1


def test_every_stage_in_the_engines_source_is_found():
    sources = (file.read_text(encoding="utf-8") for file in Path(physics.__file__).parent.rglob("*.py"))
    marked = [name for source in sources for name in re.findall(r"^@stage\b.*?^def (\w+)", source, re.M | re.S)]
    assert "solve" in marked and sorted(stage.name for stage in all_stages()) == sorted(set(marked)) == sorted(marked)
