import pytest

from physics.runtime.warmup import ensure_compiled


@pytest.fixture(scope="session", autouse=True)
def compiled():
    """Compile once, so that no test's time limit includes it."""
    ensure_compiled()
