import httpx
import pytest

from tests.support.clock import ManualClock
from tests.support.server import Server


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One server for a whole file, for tests that do not mind what others left behind."""
    running = Server(f"sqlite:///{tmp_path_factory.mktemp('site') / 'db.sqlite3'}", ManualClock())
    yield running
    running.close()


@pytest.fixture
def browser(site):
    """Keeps its own cookies and follows redirects."""
    with httpx.Client(base_url=site.url, trust_env=False, follow_redirects=True) as client:
        yield client
