"""Opening a database so that a commit is on disk and a transaction is really one."""

import sqlite3
from datetime import timedelta
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

import orjson
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, select, text

from server.limits import DEFAULT_LIMITS, Limits

WRITER_NAME = "gamenight writer"

_WRITERS_LOCK = 0x6E69676874  # Any number that no other program on this database uses.

# On macOS a plain fsync leaves the data in the drive's cache, where a power cut loses it. This
# goes for checkpoints as well as commits, and other systems ignore it.
_FLUSH_THE_DRIVE = "PRAGMA fullfsync = ON"


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def open_engine(
    url: URL,
    *,
    writing: bool,
    migrating: bool = False,
    read_only: bool = False,
    limits: Limits = DEFAULT_LIMITS,
) -> Engine:
    """With `read_only`, a SQLite file is neither made if it is missing nor tidied on closing."""
    json = {
        "json_serializer": lambda value: orjson.dumps(value).decode(),
        # SQLite gives a bare JSON number back as a number, and a game's deal may be just that.
        "json_deserializer": lambda text: (
            orjson.loads(text) if isinstance(text, str | bytes) else text
        ),
    }
    if is_sqlite(url):
        file = Path(url.database or "")
        if read_only:
            url = url.set(database=_uri(file), query={"mode": "ro", "uri": "true"})
        else:
            file.parent.mkdir(parents=True, exist_ok=True)
        return _tuned_sqlite(
            create_engine(url, **json), limits, writing=writing, migrating=migrating
        )
    engine = create_engine(
        url,
        # A reader sees one moment, as in SQLite. A writer sees what came before it got the lock.
        isolation_level="READ COMMITTED" if writing else "REPEATABLE READ",
        pool_pre_ping=True,
        connect_args={"connect_timeout": 5, "tcp_user_timeout": 10_000, "keepalives_idle": 5},
        **json,
    )
    return _tuned_postgresql(engine, limits, is_in_a_hurry=writing and not migrating)


def connect_to_file(file: Path, mode: Literal["ro", "rw"]) -> sqlite3.Connection:
    """For work on an existing SQLite file as a whole, such as copying it."""
    driver = sqlite3.connect(f"{_uri(file)}?mode={mode}", uri=True, check_same_thread=False)
    driver.execute(_FLUSH_THE_DRIVE)
    return driver


def lock_for_writing(db: Connection) -> None:
    """Waits for every other writer. A change that reads before it writes must begin with this."""
    if db.dialect.name == "sqlite":
        db.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        db.execute(select(func.pg_advisory_xact_lock(_WRITERS_LOCK)))


def cut_off_frozen_writers(db: Connection, frozen_after: timedelta) -> None:
    """PostgreSQL's own timeout misses one that froze part way through sending its rows."""
    db.execute(
        text(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE datname = current_database() AND usename = current_user"
            " AND application_name = :name AND state = 'active' AND wait_event = 'ClientRead'"
            " AND state_change < clock_timestamp() - :patience"
        ),
        {"name": WRITER_NAME, "patience": frozen_after},
    )


def _tuned_sqlite(engine: Engine, limits: Limits, *, writing: bool, migrating: bool) -> Engine:
    @event.listens_for(engine, "connect")
    def configure(driver: Any, _: object) -> None:
        driver.isolation_level = "IMMEDIATE"  # For a write that has not taken the lock.
        driver.execute(f"PRAGMA busy_timeout = {_ms(limits.lock_wait)}")
        driver.execute(_FLUSH_THE_DRIVE)
        driver.execute("PRAGMA journal_mode = WAL")
        driver.execute("PRAGMA synchronous = FULL")  # NORMAL can lose commits in a power cut.
        driver.execute("PRAGMA wal_autocheckpoint = 128")  # At 1,000 it stops play for 13 ms.
        # Some builds overwrite every freed page, which makes deleting as slow as writing.
        driver.execute("PRAGMA secure_delete = FAST")
        # With foreign keys on, SQLite's way of altering a table deletes the rows that refer to it.
        driver.execute(f"PRAGMA foreign_keys = {int(not migrating)}")

    if not writing:  # Left to itself, the driver would begin no transaction before a SELECT.
        event.listen(engine, "begin", lambda db: db.exec_driver_sql("BEGIN"))
    return engine


def _tuned_postgresql(engine: Engine, limits: Limits, *, is_in_a_hurry: bool) -> Engine:
    @event.listens_for(engine, "connect")
    def configure(driver: Any, _: object) -> None:
        # A server that vanishes or freezes must not keep its locks.
        driver.execute("SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 1")
        if is_in_a_hurry:
            driver.execute(f"SET idle_in_transaction_session_timeout = {_ms(limits.frozen_after)}")
            driver.execute(f"SET application_name = '{WRITER_NAME}'")
            driver.execute(f"SET lock_timeout = {_ms(limits.lock_wait)}")
        driver.commit()

    return engine


def _uri(file: Path) -> str:
    """`Path.as_uri` makes a host of a Windows share's server, and SQLite refuses any host."""
    return f"file:{quote(bytes(file.resolve()), safe='')}"


def _ms(duration: timedelta) -> int:
    return duration // timedelta(milliseconds=1)
