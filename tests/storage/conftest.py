import pytest
from sqlalchemy import make_url

from server import resources
from server.storage.engines import open_engine
from server.storage.migrate import migrate


@pytest.fixture
def migrated(database_url):
    url = make_url(database_url)
    migrate(url, resources.MIGRATIONS)
    return url


@pytest.fixture
def db(migrated):
    engine = open_engine(migrated, writing=True)
    with engine.begin() as connection:
        yield connection
    engine.dispose()
