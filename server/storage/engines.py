"""Opening a database so that a commit is on disk and a transaction is really one."""

from pathlib import Path
from typing import Any

import orjson
from sqlalchemy import URL, Connection, Engine, create_engine, event

BUSY_TIMEOUT_MS = 5000


def open_engine(url: URL, *, writing: bool, foreign_keys: bool = True) -> Engine:
    engine = create_engine(
        url,
        json_serializer=lambda value: orjson.dumps(value).decode(),
        json_deserializer=orjson.loads,
    )
    if url.get_backend_name() == "sqlite":
        Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
        _tune_sqlite(engine, writing=writing, foreign_keys=foreign_keys)
    return engine


def _tune_sqlite(engine: Engine, *, writing: bool, foreign_keys: bool) -> None:
    @event.listens_for(engine, "connect")
    def configure(driver: Any, _: object) -> None:
        # Left to itself, the driver would begin no transaction before a SELECT.
        driver.isolation_level = None
        driver.execute(f"PRAGMA busy_timeout = {BUSY_TIMEOUT_MS}")
        driver.execute("PRAGMA journal_mode = WAL")
        driver.execute("PRAGMA synchronous = FULL")  # NORMAL can lose commits in a power cut.
        driver.execute(f"PRAGMA foreign_keys = {int(foreign_keys)}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
