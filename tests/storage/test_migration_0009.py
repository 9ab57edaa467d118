"""Records and a rebuild that were left by a release that kept no attempts."""

import sqlite3
from contextlib import closing

from alembic import command
from sqlalchemy import create_engine, text
from typer.testing import CliRunner

from server import resources
from server.cli import app
from server.settings import ServerSettings
from server.storage.engine.migrate import alembic_config, migrate
from server.storage.history.rebuild import is_rebuild_due
from tests.support.keen_player import finish_the_game
from tests.support.server import Server
from tests.support.short_games import seated

THINKING_S = 3, 1, 2


def at_schema_0008(url):
    engine = create_engine(url)
    with engine.begin() as db:
        command.upgrade(alembic_config(db, resources.MIGRATIONS), "0008")
    return engine


def copy_without_attempts(source, target):
    """As much of each table as the older schema has columns for."""
    with closing(sqlite3.connect(target)) as db, db:
        db.execute("ATTACH ? AS later", [str(source)])
        for table in ("players", "rooms", "games", "seats", "journal", "results", "records"):
            columns = ", ".join(row[1] for row in db.execute(f"PRAGMA main.table_info({table})"))
            db.execute(f"INSERT INTO main.{table} SELECT {columns} FROM later.{table}")
        db.execute("UPDATE main.games SET attempt = NULL")


def test_an_old_record_that_is_voided_gives_way_to_the_next_best_in_the_journals(clock, tmp_path):
    played, old = tmp_path / "played", tmp_path / "old"
    with closing(Server(f"sqlite:///{played}", clock)) as server:
        (ada,) = seated([server.guest("Ada")], variation="solitaire", pile=None)
        for seconds in THINKING_S:
            ada.do("start")
            finish_the_game(ada, seconds)
        by_time = [
            game for (game,) in server.sql("SELECT id FROM games ORDER BY attempt->>'value'")
        ]
    url = f"sqlite:///{old}"
    at_schema_0008(url).dispose()
    copy_without_attempts(played, old)
    migrate(ServerSettings(database_url=url).database, resources.MIGRATIONS)

    def holder_after(*arguments):
        done = CliRunner().invoke(app, [*map(str, arguments), "--database-url", url])
        assert done.exit_code == 0, done.output
        with closing(sqlite3.connect(old)) as db:
            return [game for (game,) in db.execute("SELECT game_id FROM records")]

    best, second, third = by_time
    assert holder_after("ratings", "rebuild") == [best]
    assert holder_after("games", "void", best) == [second]
    assert holder_after("games", "void", second) == [third]
    assert holder_after("games", "void", best, "--undo") == [best]


def test_a_rebuild_that_was_due_stays_due(tmp_path):
    url = f"sqlite:///{tmp_path / 'old'}"
    engine = at_schema_0008(url)
    with engine.begin() as db:
        db.execute(
            text("INSERT INTO players (id, name, created_at) VALUES ('a', 'A', '2030-01-01')")
        )
        db.execute(text("INSERT INTO rebuilds_due VALUES ('a')"))
    migrate(ServerSettings(database_url=url).database, resources.MIGRATIONS)
    with engine.begin() as db:
        assert is_rebuild_due(db)
    engine.dispose()
