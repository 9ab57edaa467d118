import logging
import os

import pytest
from hypothesis import settings

from tests.support.clock import ManualClock
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = (
            "failed",
            f"Nothing may be skipped in CI: {report.longrepr}",
        )
    return report


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'gamenight.sqlite3'}"


@pytest.fixture
def server(database_url, clock, caplog):
    """A test fails if the server logs a traceback, unless it has cleared `caplog` itself."""
    running = Server(database_url, clock)
    yield running
    running.close()
    records = [*caplog.get_records("call"), *caplog.records]
    assert not [record for record in records if record.levelno >= logging.ERROR and record.exc_info]
