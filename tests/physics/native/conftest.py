import pytest

from physics.native.compiled import cache


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """The real cache's key doesn't cover stages that tests define."""
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "kernels")
    return tmp_path / "kernels"
