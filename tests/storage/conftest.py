import pytest

from server import resources
from server.settings import ServerSettings
from server.storage.engine.connections import open_engine
from server.storage.engine.migrate import migrate


@pytest.fixture
def migrated(database_url):
    url = ServerSettings(database_url=database_url).database
    migrate(url, resources.MIGRATIONS)
    return url


@pytest.fixture
def db(migrated):
    engine = open_engine(migrated, writing=True)
    with engine.begin() as connection:
        yield connection
    engine.dispose()
