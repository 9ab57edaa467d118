"""Opening a database from an older release, a newer one, or another program."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import make_url

from server import resources
from server.storage.engine.backups import restore
from server.storage.engine.migrate import OperatorError, migrate

pytestmark = pytest.mark.sqlite_only

TODAY = ScriptDirectory(resources.MIGRATIONS).get_current_head()


def sql(file, statement):
    with closing(sqlite3.connect(file)) as db, db:
        return db.execute(statement).fetchall()


@pytest.fixture
def file(migrated):
    """Today's database, with one player and a row that refers to her."""
    file = Path(migrated.database)
    sql(file, "INSERT INTO players (id, name, created_at) VALUES ('a', 'Ada', '2030-01-01')")
    sql(file, "INSERT INTO tokens VALUES ('digest', 'session', 'a', '2030-01-01')")
    return file


@pytest.fixture
def next_release(tmp_path):
    """Today's migrations and one more, which runs these statements."""

    def scripts(*statements):
        folder = shutil.copytree(resources.MIGRATIONS, tmp_path / "migrations")
        body = "".join(f"    op.execute({statement!r})\n" for statement in statements)
        head = f"from alembic import op\nrevision, down_revision = 'next', {TODAY!r}\n"
        (folder / "versions" / "next.py").write_text(f"{head}def upgrade():\n{body}")
        return folder

    return scripts


SHOUT = "UPDATE players SET name = upper(name)"


def test_a_database_is_copied_before_it_is_migrated(migrated, file, next_release):
    migrate(migrated, next_release(SHOUT))
    assert sql(file, "SELECT name FROM players") == [("ADA",)]
    copy = f"{file}.schema-{TODAY}"
    assert sql(copy, "SELECT name, version_num FROM players, alembic_version") == [("Ada", TODAY)]


def test_a_new_or_current_database_is_not_copied(migrated, tmp_path):
    migrate(migrated, resources.MIGRATIONS)
    assert list(tmp_path.glob("*.schema-*")) == []


def test_a_migration_that_would_break_a_reference_is_undone(migrated, file, next_release):
    with pytest.raises(OperatorError, match="tokens"):
        migrate(migrated, next_release("DROP TABLE magazines", "DELETE FROM players"))
    assert sql(file, "SELECT name, version_num FROM players, alembic_version") == [("Ada", TODAY)]
    assert sql(file, "SELECT * FROM magazines") == []


def test_an_old_backup_is_restored_into_a_newer_release_and_stays_as_it_is(
    file, next_release, tmp_path
):
    before = file.read_bytes()
    restore(file, make_url(f"sqlite:///{tmp_path / 'restored'}"), next_release(SHOUT))
    assert sql(tmp_path / "restored", "SELECT name FROM players") == [("ADA",)]
    assert file.read_bytes() == before


@pytest.mark.parametrize("journal_mode", ["WAL", "DELETE"])
def test_a_database_from_a_newer_release_is_refused_untouched(
    migrated, file, next_release, journal_mode
):
    migrate(migrated, next_release(SHOUT))
    sql(file, f"PRAGMA journal_mode = {journal_mode}")
    before = file.read_bytes()
    with pytest.raises(OperatorError, match="newer"):
        migrate(migrated, resources.MIGRATIONS)
    assert file.read_bytes() == before


def test_another_programs_database_is_refused_untouched(tmp_path):
    sql(file := tmp_path / "recipes?#.db", "CREATE TABLE recipes (name)")
    before = file.read_bytes()
    with pytest.raises(OperatorError, match="not a Game Night database"):
        migrate(make_url("sqlite://").set(database=str(file)), resources.MIGRATIONS)
    assert file.read_bytes() == before
