"""Bringing a database, or an empty file, up to today's schema."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, create_engine, inspect

from server.storage.engines import open_engine


class Unusable(Exception):
    """The text is one sentence for the operator."""


def migrate(url: URL, scripts: Path) -> None:
    known = [script.revision for script in ScriptDirectory(scripts).walk_revisions()]
    if url.get_backend_name() == "sqlite" and Path(url.database or "").is_file():
        _look_without_touching(Path(url.database or ""), known)
    # With foreign keys on, SQLite's way of altering a table deletes the rows that refer to it.
    engine = open_engine(url, writing=True, foreign_keys=False)
    try:
        with engine.begin() as connection:
            current = _known_revision(connection, known)
            if current == known[0]:
                return
            if current is not None and url.get_backend_name() == "sqlite":
                copy_sqlite(Path(url.database or ""), Path(f"{url.database}.schema-{current}"))
            command.upgrade(alembic_config(connection, scripts), "head")
            _check_foreign_keys(connection)
    finally:
        engine.dispose()


def alembic_config(connection: Connection, scripts: Path) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    return config


def copy_sqlite(source: Path, target: Path) -> None:
    """Consistent even while a server writes, and in one file with no -wal beside it."""
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")


def require_database(url: URL) -> None:
    """For commands that would otherwise make an empty one at a mistyped path."""
    if not Path(url.database or "").is_file():
        raise Unusable(f"There is no database at {url.database}.")


def _look_without_touching(file: Path, known: list[str]) -> None:
    """Merely opening a file in the usual way can write to it."""
    read_only = f"{file.resolve().as_uri()}?mode=ro"
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(read_only, uri=True))
    try:
        with engine.connect() as connection:
            _known_revision(connection, known)
    finally:
        engine.dispose()


def _known_revision(connection: Connection, known: list[str]) -> str | None:
    """None for an empty database."""
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None and inspect(connection).get_table_names():
        raise Unusable("That is not a Game Night database, and it is not empty.")
    if current is not None and current not in known:
        raise Unusable("This database is from a newer Game Night, so upgrade to open it.")
    return current


def _check_foreign_keys(connection: Connection) -> None:
    if connection.dialect.name != "sqlite":
        return
    if broken := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise Unusable(f"Migrating would leave a broken reference in the table {broken[0]}.")
