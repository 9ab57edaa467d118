"""A backup is itself a SQLite database, so the migrations keep old ones readable."""

from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, insert, inspect, select

from server.storage.engines import open_engine
from server.storage.migrate import Unusable, copy_sqlite, migrate, require_database
from server.storage.tables import metadata

_ROWS_AT_ONCE = 2000


def back_up(url: URL, file: Path) -> None:
    if file.exists():
        raise Unusable(f"{file} exists already, and a backup never overwrites.")
    require_database(url)
    # Beside the target and then renamed, so that a file of that name is always a whole backup.
    with TemporaryDirectory(dir=file.parent) as folder:
        copy = Path(folder) / "backup"
        copy_sqlite(Path(url.database or ""), copy)
        copy.chmod(0o600)  # It holds password hashes.
        copy.rename(file)


def restore(file: Path, url: URL, scripts: Path) -> None:
    if not file.is_file():
        raise Unusable(f"There is no backup at {file}.")
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "backup"
        copy_sqlite(file, copy)
        source = URL.create("sqlite", database=str(copy))
        _require_ours(source, file)
        migrate(source, scripts)
        migrate(url, scripts)
        _copy_tables(source, url)


def _require_ours(url: URL, file: Path) -> None:
    engine = open_engine(url, writing=False)
    tables = inspect(engine).get_table_names()
    engine.dispose()
    if not {"alembic_version", "journal"} <= set(tables):
        raise Unusable(f"{file} is not a Game Night backup.")


def _copy_tables(source_url: URL, target_url: URL) -> None:
    source, target = open_engine(source_url, writing=False), open_engine(target_url, writing=True)
    try:
        with source.begin() as reading, target.begin() as writing:
            _require_empty(writing)
            for table in metadata.sorted_tables:
                rows = reading.execution_options(yield_per=_ROWS_AT_ONCE).execute(select(table))
                for batch in rows.mappings().partitions():
                    writing.execute(insert(table), [dict(row) for row in batch])
    finally:
        source.dispose()
        target.dispose()


def _require_empty(db: Connection) -> None:
    if any(db.execute(select(table).limit(1)).first() for table in metadata.sorted_tables):
        raise Unusable("That database is not empty, and restoring never overwrites.")
