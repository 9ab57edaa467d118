import gc
import logging
import os
import re
import secrets
import sys
from functools import partial
from itertools import count

import pytest
from anyio.from_thread import start_blocking_portal
from hypothesis import settings
from sqlalchemy import create_engine

from server.storage.people import players
from tests.support.clock import ManualClock
from tests.support.compiled_sql import CompiledSql
from tests.support.dealing import HeldWorkers
from tests.support.kept_workers import KeptWorkers
from tests.support.programs import Postgres
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The tests keep every core busy, so whatever ran only on an idle one would never finish. Each
# process that they start inherits this.
os.environ["BACKGROUND_PRIORITY"] = "normal"

if sys.platform == "win32":  # These need fork and uvloop, which Windows lacks.
    collect_ignore = ["faults/test_kills.py", "rooms/test_stalls.py"]

ON_BOTH_DATABASES = re.compile(
    r"tests/(storage|rooms|clubs|operators|daily|ghosts|matches)/"
    r"|tests/coach/test_page|tests/web/test_(socket|api|accounts|bad_requests|history)"
)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        why = f"Nothing may be skipped in CI: {report.longrepr}"
        report.outcome, report.longrepr = "failed", why
    return report


def pytest_collection_finish():
    gc.freeze()  # Or each full collection would go through every module and test again.
    gc.set_threshold(20_000)  # Python's 700 spends a twelfth of the time on collecting.


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    is_on_both = ON_BOTH_DATABASES.match(test.nodeid) and not test.get_closest_marker("sqlite_only")
    if is_on_both and "new_database" in metafunc.fixturenames:
        metafunc.parametrize("new_database", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture(scope="session", autouse=True)
def kept_workers():
    with start_blocking_portal() as portal, pytest.MonkeyPatch.context() as patch:
        kept = KeptWorkers(portal)
        patch.setattr("server.workers.to_process", kept)
        patch.setattr("server.web.rebuilder.run_process", kept.run_process)
        yield


@pytest.fixture(scope="session", autouse=True)
def ids_in_order():
    """A test's clock stands still, so "oldest first" would fall back on random ids."""
    numbers = count(0xA00000)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(players, "_new_id", lambda: f"{next(numbers):x}{secrets.token_hex(3)}")
        yield


@pytest.fixture(scope="session", autouse=True)
def compiled_sql():
    sharing = partial(create_engine, execution_options={"compiled_cache": CompiledSql()})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("server.storage.engine.connections.create_engine", sharing)
        yield


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def new_database(request, tmp_path_factory):
    """Gives the URL of a database that nothing has used."""
    if getattr(request, "param", "sqlite") == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('data') / 'gamenight.sqlite3'}"


@pytest.fixture
def database_url(new_database):
    return new_database()


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def server(database_url, clock, caplog):
    """A test fails if the server logs a traceback, unless it has cleared `caplog` itself."""
    running = Server(database_url, clock)
    yield running
    running.close()
    records = [*caplog.get_records("call"), *caplog.records]
    assert not [record for record in records if record.levelno >= logging.ERROR and record.exc_info]


@pytest.fixture
def workers(monkeypatch, server):
    held = HeldWorkers(monkeypatch)
    server.restart()
    return held
