"""Keeping out a second server, which would believe that it owns the same rooms."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, func, select

from server.storage.engine.connections import is_sqlite, open_engine
from server.storage.engine.migrate import OperatorError

_SERVERS_LOCK = 0x67616D65  # Any number that no other program on this database uses.


def server_lock(url: URL, *, with_peers: bool = False) -> AbstractContextManager[object]:
    """`with_peers` shares the database with other servers that use leases."""
    if not is_sqlite(url):
        return _advisory_lock(url, with_peers)
    try:
        return FileLock(f"{Path(url.database or '').resolve()}.lock").acquire(blocking=False)
    except Timeout:
        raise OperatorError(f"Another Game Night server is already using {url.database}.") from None


@contextmanager
def _advisory_lock(url: URL, shared: bool) -> Iterator[None]:
    lock = func.pg_try_advisory_lock_shared if shared else func.pg_try_advisory_lock
    db = open_engine(url, writing=False).connect()
    try:
        if not db.scalar(select(lock(_SERVERS_LOCK))):
            raise OperatorError(
                f"Another Game Night server is already using {url.database}. "
                "Servers can share it only if each has --redis-url."
            )
        db.commit()  # The lock lasts as long as the connection.
        yield
    finally:
        db.invalidate()  # Unlike closing, this works even if the database has been restarted.
