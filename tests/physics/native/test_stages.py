import inspect

from physics.dynamics.contacts import impulses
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
