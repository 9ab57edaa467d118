from contextlib import ExitStack

import pytest
from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher

from tests.support.clock import ManualClock
from tests.support.server import Server
from tests.web.browsers import Browser


@pytest.fixture(scope="module", autouse=True)
def cheap_hashes():
    """The same algorithm, without the cost that is its point."""
    cheap = PasswordHash([Argon2Hasher(time_cost=1, memory_cost=64, parallelism=1)])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(PasswordHash, "recommended", lambda: cheap)
        yield


@pytest.fixture(scope="module")
def site(new_database):
    """One server for a whole file, for tests that do not mind what others left behind."""
    running = Server(new_database(), ManualClock())
    yield running
    running.close()


@pytest.fixture
def serve(database_url, clock):
    """Starts a server with settings of the test's own."""
    with ExitStack() as running:

        def start(**settings):
            server = Server(database_url, clock, **settings)
            running.callback(server.close)
            return server

        yield start


@pytest.fixture
def browse():
    """Opens a browser on a server, signed in if it is given a guest."""
    with ExitStack() as opened:
        yield lambda server, guest=None: opened.enter_context(Browser(server, guest))


@pytest.fixture
def browser(site, browse):
    return browse(site)
