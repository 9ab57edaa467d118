import pytest


@pytest.fixture(autouse=True)
def days_in_utc(monkeypatch):
    """The tests name days, which would otherwise go by the zone of the machine that runs them."""
    monkeypatch.setenv("GAMENIGHT_TIME_ZONE", "UTC")
