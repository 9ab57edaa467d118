"""The tables, their migrations, and how SQLite is set up."""

from datetime import datetime, timedelta, timezone

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import make_url, select

from server import resources
from server.errors import Refusal
from server.storage import tables
from server.storage.engine.migrate import migrate
from server.storage.people.accounts import Account, add_guest, set_password, sign_in
from server.storage.people.tokens import find_session

EVENING = datetime(2030, 1, 1, 20, tzinfo=timezone(timedelta(hours=-5)))


def test_the_migrations_build_exactly_the_tables_in_the_code(db):
    assert compare_metadata(MigrationContext.configure(db), tables.metadata) == []


def test_migrating_makes_the_folder_and_can_be_repeated(tmp_path):
    file = tmp_path / "100% new" / "games.sqlite3"
    for _ in range(2):
        migrate(make_url("sqlite://").set(database=str(file)), resources.MIGRATIONS)
    assert file.stat().st_size > 0


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("pragma", "value"), [("journal_mode", "wal"), ("synchronous", 2), ("foreign_keys", 1)]
)
def test_sqlite_is_set_up_to_keep_every_commit(db, pragma, value):
    assert db.exec_driver_sql(f"PRAGMA {pragma}").scalar() == value


def test_a_moment_is_the_same_moment_when_it_is_read_back(db):
    add_guest(db, "Ada", EVENING)
    assert db.scalar(select(tables.players.c.created_at)) == EVENING


def test_a_token_finds_its_player_but_is_not_stored(db):
    ada, token = add_guest(db, "Ada", EVENING)
    stored = db.scalar(select(tables.tokens.c.digest))
    assert (find_session(db, token).player, find_session(db, stored)) == (ada, None)


def test_a_password_that_changed_while_it_was_checked_signs_nobody_in(db):
    ada, token = add_guest(db, "Ada", EVENING)
    set_password(db, Account(ada, None), "new hash", token, EVENING)
    with pytest.raises(Refusal, match="wrong-password"):
        sign_in(db, Account(ada, "old hash"), EVENING)
