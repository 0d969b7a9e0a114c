import pytest


@pytest.fixture(autouse=True)
def _warm(warm_solver):
    """Every test here needs the kernels."""


@pytest.fixture
def cold(monkeypatch):
    """As on a first start, with the kernels still being compiled."""
    for module in ("dealing", "hints"):
        monkeypatch.setattr(f"games.solver.{module}.ready", lambda: False)
    monkeypatch.setattr("games.solver.search.search.Search", None)
