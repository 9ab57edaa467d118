"""Bringing a database, or an empty file, up to today's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection

from server.storage.engines import open_engine


def migrate(url: URL, scripts: Path) -> None:
    # With foreign keys on, SQLite's way of altering a table deletes the rows that refer to it.
    engine = open_engine(url, writing=True, foreign_keys=False)
    try:
        with engine.begin() as connection:
            command.upgrade(alembic_config(connection, scripts), "head")
            _check_foreign_keys(connection)
    finally:
        engine.dispose()


def alembic_config(connection: Connection, scripts: Path) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    return config


def _check_foreign_keys(connection: Connection) -> None:
    if connection.dialect.name != "sqlite":
        return
    if broken := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise RuntimeError(f"Migrating would leave a broken reference in the table {broken[0]}.")
