"""A backup is itself a SQLite database, so the migrations keep old ones readable."""

from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, delete, func, insert, inspect, select

from server.storage.engine.connections import is_sqlite, lock_for_writing, open_engine
from server.storage.engine.migrate import (
    OperatorError,
    copy_sqlite,
    migrate,
    require_database,
    require_migrated,
)
from server.storage.tables import leases, metadata, servers, time_zones

UNFINISHED = "unfinished-backup-"
"""Begins the name of the folder in which a backup is made."""

_ROWS_AT_ONCE = 2000
_KEPT = [table for table in metadata.sorted_tables if table not in (servers, leases)]


def back_up(url: URL, file: Path, scripts: Path) -> None:
    if file.exists():
        raise OperatorError(f"{file} exists already, and a backup never overwrites.")
    require_database(url)
    # Beside the target and then renamed, so that a file of that name is always a whole backup.
    with TemporaryDirectory(prefix=UNFINISHED, dir=file.parent) as folder:
        copy = Path(folder) / "backup"
        original = Path(url.database or "")
        if not is_sqlite(url):
            original = Path(folder) / "rows"
            _copy_tables(url, URL.create("sqlite", database=str(original)), scripts)
        copy_sqlite(original, copy)
        copy.chmod(0o600)  # It holds password hashes.
        copy.rename(file)


def restore(file: Path, url: URL, scripts: Path) -> None:
    if not file.is_file():
        raise OperatorError(f"There is no backup at {file}.")
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "backup"
        copy_sqlite(file, copy)
        source = URL.create("sqlite", database=str(copy))
        _require_ours(source, file)
        migrate(source, scripts)
        _copy_tables(source, url, scripts)


def _require_ours(url: URL, file: Path) -> None:
    engine = open_engine(url, writing=False)
    tables = inspect(engine).get_table_names()
    engine.dispose()
    if not {"alembic_version", "journal"} <= set(tables):
        raise OperatorError(f"{file} is not a Game Night backup.")


def _copy_tables(source_url: URL, target_url: URL, scripts: Path) -> None:
    migrate(target_url, scripts)
    source = open_engine(source_url, writing=False)
    target = open_engine(target_url, writing=True, migrating=True)
    try:
        with source.begin() as reading, target.begin() as writing:
            require_migrated(reading, scripts)
            lock_for_writing(writing)
            writing.execute(delete(time_zones))  # A server that has only been started leaves one.
            _require_empty(writing)
            for table in _KEPT:
                rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
                for batch in rows.mappings().partitions():
                    writing.execute(insert(table), [dict(row) for row in batch])
            if not is_sqlite(target_url):
                _continue_sequences(writing)
    finally:
        source.dispose()
        target.dispose()


def _continue_sequences(db: Connection) -> None:
    """Without this, PostgreSQL would give a table's next row the id of its first."""
    for table in _KEPT:
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            db.execute(select(func.setval(sequence, func.max(column))))


def _require_empty(db: Connection) -> None:
    if any(db.execute(select(table).limit(1)).first() for table in _KEPT):
        raise OperatorError("That database is not empty, and restoring never overwrites.")
