import pytest

from tests.clubs.tables.stored_club import StoredClub
from tests.storage.conftest import db, migrated  # noqa: F401


@pytest.fixture
def club(db):  # noqa: F811
    return StoredClub(db, "Ada", "Ben", "Cy", "Di")
