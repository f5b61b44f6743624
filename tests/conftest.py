import pytest

from physics.warmup import Warmup


@pytest.fixture(scope="session", autouse=True)
def compiled():
    """Compile once, so that no test's time limit includes it."""
    Warmup().wait()
