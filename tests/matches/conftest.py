import pytest


@pytest.fixture(autouse=True)
def no_batching(monkeypatch):
    monkeypatch.setattr("server.matches.routes.BATCHING_S", 0)
