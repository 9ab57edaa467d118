import pytest

from tests.support.clubs import Club
from tests.support.short_games import guests_of
from tests.web.conftest import browse

__all__ = ["browse"]


@pytest.fixture
def people(server):
    return guests_of(server, "Ada", "Ben", "Cy")


@pytest.fixture
def club(people):
    return Club(*people)
