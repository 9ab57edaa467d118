"""The one thread that writes to the database.

Rooms and routes hand it jobs, and each job's owner is told the outcome only after the commit.
Whatever arrives during one commit shares the next, so there is no delay when the server is quiet
and no backlog when it is busy. These things always hold:

- Jobs are stored in the order in which they were put, and each is stored whole or not at all.
- A job's change may run more than once, because a group that fails is tried again one job at a
  time, so that one room's fault is not another's. At most one run is committed, and so a change
  must have no effect outside the database.
- A group that reads before it writes first takes the database's write lock. A group that only
  appends to journals need not, since each journal has one room and each room one server.
- A job with a lease is stored only if that lease is still the room's latest.
- Nothing is committed to a SQLite file that is known to be lost. See `file_watch.py`.
- An outcome is one of three. The job was committed; or it certainly was not, which is `Unavailable`
  or the change's own exception; or the connection broke during the commit, which is `InDoubt`.
"""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, OperationalError

from server import metrics
from server.errors import Refusal
from server.i18n.message import message
from server.storage.engine.connections import lock_for_writing
from server.storage.engine.file_watch import LOOK_EVERY_S, FileWatch
from server.storage.live import journal, leases

log = logging.getLogger(__name__)


class Unavailable(Refusal):
    """The disk is full, or the database is locked or away. Trying again later may work."""

    def __init__(self) -> None:
        super().__init__("storage-unavailable", message("refused-no-database"))


class InDoubt(Unavailable):
    """The connection to the database broke during a commit, which may or may not have happened."""


def is_outage(error: Exception) -> bool:
    return _is_cut_off(error) or isinstance(error, OperationalError | sqlite3.OperationalError)


@contextmanager
def reporting_outages(action: str) -> Iterator[None]:
    """Logs an outage as "Could not ACTION", and raises `Unavailable` in its place."""
    try:
        yield
    except DBAPIError as error:
        if not is_outage(error):
            raise
        log.error("Could not %s: %s", action, error.orig)
        raise Unavailable from error


def _is_cut_off(error: Exception) -> bool:
    return isinstance(error, DBAPIError) and error.connection_invalidated


class Job(NamedTuple):
    change: Callable[[Connection], Any] | None
    """It may run more than once, but at most one run is committed."""
    entries: Sequence[journal.Entry]
    lease: leases.Lease | None
    settle: Callable[[Any], object]
    """Gets what the change returned, or the exception that kept the job from being stored."""


class Writer:
    def __init__(self, engine: Engine, watch: FileWatch | None) -> None:
        self._engine = engine
        self._watch = watch
        self._connection: Connection | None = None
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def put(self, job: Job) -> None:
        self._jobs.put(job)

    def close(self) -> None:
        """Waits for the jobs that it has."""
        self._jobs.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            waiting = [self._next_job(), *(self._jobs.get() for _ in range(self._jobs.qsize()))]
            if jobs := [job for job in waiting if job]:
                began = time.perf_counter()
                outcomes = self._commit(jobs)
                metrics.COMMITS.observe(time.perf_counter() - began)
                for job, outcome in zip(jobs, outcomes, strict=True):
                    job.settle(outcome)
            if len(jobs) < len(waiting):
                break
        self._hang_up()
        self._engine.dispose()

    def _next_job(self) -> Job | None:
        while self._watch:
            try:
                return self._jobs.get(timeout=LOOK_EVERY_S)
            except Empty:
                self._watch.look()
        return self._jobs.get()

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _commit(self, jobs: Sequence[Job]) -> list[Any]:
        if self._watch:
            self._watch.look()
            if self._watch.is_lost:
                return [Unavailable() for _ in jobs]
        has_lock, outcomes, is_reused = False, None, self._connection is not None
        try:
            db = self._connection = self._connection or self._engine.connect()
            driver, has_changes = db.connection.driver_connection, any(job.change for job in jobs)
            entries = [] if has_changes else _entries(jobs)
            if isinstance(driver, sqlite3.Connection) and 0 < len(entries) <= journal.MOST_AT_ONCE:
                journal.commit_to_sqlite(driver, entries)
                return [None] * len(jobs)
            with db.begin():
                # Journals are each room's own, so servers need no lock to add to them.
                if has_changes:
                    lock_for_writing(db)
                    has_lock = True
                outcomes = _store(db, jobs)
        except Exception as error:
            self._hang_up()  # Whatever state it is in, the next commit starts clean.
            if _is_cut_off(error) and outcomes:
                log.error("Lost the database during a commit: %s", error.__cause__)
                return [InDoubt() for _ in jobs]
            if _is_cut_off(error) and is_reused:  # It may have been restarted long ago.
                return self._commit(jobs)
            # One room's fault must not be another's. A lock is nobody's, and is waited for once.
            if len(jobs) > 1 and (has_lock or not is_outage(error)):
                return [outcome for job in jobs for outcome in self._commit([job])]
            if is_outage(error):
                log.error("Could not write: %s", error.__cause__ or error)
                return [Unavailable() for _ in jobs]
            return [error for _ in jobs]
        return outcomes


def _store(db: Connection, jobs: Sequence[Job]) -> list[Any]:
    if claimed := [job.lease for job in jobs if job.lease]:
        leases.require(db, claimed)
    outcomes = [job.change(db) if job.change else None for job in jobs]
    journal.append(db, _entries(jobs))
    return outcomes


def _entries(jobs: Sequence[Job]) -> list[journal.Entry]:
    return [entry for job in jobs for entry in job.entries]
