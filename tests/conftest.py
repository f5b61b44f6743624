import pytest

from physics.runtime.warmup import ensure_compiled


@pytest.fixture(scope="session", autouse=True)
def compiled():
    """Compile once, so that no test's time limit includes it."""
    ensure_compiled()


def pytest_terminal_summary(terminalreporter):
    """Print what tests have measured, which they hand over with `record_property`."""
    for outcome in ("passed", "failed"):
        for report in terminalreporter.getreports(outcome):
            for name, value in report.user_properties:
                terminalreporter.write_line(f"{name}: {value}")
