"""Bringing a database, or an empty file, up to today's schema."""

import logging
import os
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, create_engine, inspect

from server.storage.engine.connections import (
    connect_to_file,
    is_sqlite,
    lock_for_writing,
    open_engine,
)

log = logging.getLogger(__name__)

_PAGES_AT_ONCE = 256


class OperatorError(Exception):
    """The text is one sentence for the operator."""


def migrate(url: URL, scripts: Path) -> None:
    known, file = _revisions(scripts), Path(url.database or "")
    if is_sqlite(url) and file.is_file():
        _look_without_touching(file, known)
    engine = open_engine(url, writing=True, migrating=True)
    try:
        with engine.begin() as connection:
            lock_for_writing(connection)  # Of servers that start together, the first does the work.
            current = _known_revision(connection, known)
            if current == known[0]:
                return
            if current is not None and is_sqlite(url):
                copy_sqlite(file, Path(f"{file}.schema-{current}"))
            command.upgrade(alembic_config(connection, scripts), "head")
            _check_foreign_keys(connection)
            log.info("Migrated the database to schema %s", known[0])
    finally:
        engine.dispose()


def require_migrated(connection: Connection, scripts: Path) -> None:
    known = _revisions(scripts)
    if _known_revision(connection, known) != known[0]:
        raise OperatorError(
            "This database is empty, or from an older Game Night. "
            "Use that release, or start this one on it first."
        )


def alembic_config(connection: Connection, scripts: Path) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    return config


def copy_sqlite(source: Path, target: Path) -> None:
    """Consistent even while a server writes, and in one file with no -wal beside it.

    It goes to the disk a little at a time. All at once, it would hold up that server's commits.
    """
    with (
        target.open("ab") as file,
        closing(connect_to_file(source, "rw")) as original,
        closing(connect_to_file(target, "rw")) as copy,
    ):
        # Outside one transaction, each of the server's commits would start the copy over.
        original.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
        original.backup(copy, pages=_PAGES_AT_ONCE, progress=lambda *_: os.fsync(file.fileno()))
        copy.execute("PRAGMA journal_mode = DELETE")


def require_database(url: URL) -> None:
    """For commands that would otherwise make an empty one at a mistyped path."""
    if is_sqlite(url) and not Path(url.database or "").is_file():
        raise OperatorError(f"There is no database at {url.database}.")


def _revisions(scripts: Path) -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory(scripts).walk_revisions()]


def _look_without_touching(file: Path, known: list[str]) -> None:
    """Merely opening a file in the usual way can write to it."""
    engine = create_engine("sqlite://", creator=lambda: connect_to_file(file, "ro"))
    try:
        with engine.connect() as connection:
            _known_revision(connection, known)
    finally:
        engine.dispose()


def _known_revision(connection: Connection, known: list[str]) -> str | None:
    """None for an empty database."""
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None and inspect(connection).get_table_names():
        raise OperatorError("That is not a Game Night database, and it is not empty.")
    if current is not None and current not in known:
        raise OperatorError("This database is from a newer Game Night, so upgrade to open it.")
    return current


def _check_foreign_keys(connection: Connection) -> None:
    if connection.dialect.name != "sqlite":
        return
    if broken := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise OperatorError(f"Migrating would leave a broken reference in the table {broken[0]}.")
