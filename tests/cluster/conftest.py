from contextlib import ExitStack, closing

import pytest

from tests.support.clients import Site
from tests.support.programs import GameNight, Redis
from tests.support.server import Server


@pytest.fixture(scope="module")
def new_database(postgres):
    return postgres.new_database


@pytest.fixture
def redis():
    with Redis() as running:
        yield running


@pytest.fixture
def processes(redis):
    """Starts servers at the same moment. Each has a `site` through which to reach it."""
    with ExitStack() as running:

        def start(database_url, *options, count=2):
            options = "--redis-url", redis.url, *options
            servers = [
                running.enter_context(GameNight(database_url, *options)) for _ in range(count)
            ]
            for server in servers:
                server.until_ready()
                server.site = running.enter_context(closing(Site(server.url)))
                server.site.http.get("/healthz").raise_for_status()
            return servers

        yield start


@pytest.fixture
def pair(database_url, redis, clock):
    """Two servers in this process, on a clock that the test moves."""
    with (
        closing(Server(database_url, clock, redis_url=redis.url)) as one,
        closing(Server(database_url, clock, redis_url=redis.url)) as other,
    ):
        yield one, other
