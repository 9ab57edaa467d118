"""The door between the event loop and SQL: many readers, and one writer that commits in groups.

A write returns only after its commit. Whatever arrives during one commit shares the next, so
there is no delay when the server is quiet and no backlog when it is busy.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import OperationalError

from server import metrics
from server.games.refusal import Refusal
from server.storage.engines import open_engine

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Job = Callable[[Connection], Any]


class Unavailable(Refusal):
    """The disk is full, or the database is locked or away. Trying again later may work."""

    def __init__(self) -> None:
        super().__init__("storage-unavailable", "The server cannot reach its database just now.")


class Database:
    def __init__(self, url: URL) -> None:
        self._reading = open_engine(url, writing=False)
        self._writing = open_engine(url, writing=True)
        self._writer_thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with self._reading.begin() as connection:
                return query(connection, *args, **kwargs)

        try:
            return await asyncio.to_thread(run)
        except OperationalError as error:
            log.error("Could not read: %s", error.orig)
            raise Unavailable from error

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """`change` may run more than once, but at most one run is committed."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda connection: change(connection, *args, **kwargs), done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        return await done

    async def close(self) -> None:
        if self._writer:
            await self._writer
        self._writer_thread.shutdown()
        self._reading.dispose()
        self._writing.dispose()

    async def _write_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting, []
            jobs = [job for job, _ in group]
            outcomes = await loop.run_in_executor(self._writer_thread, self._commit, jobs)
            for (_, done), outcome in zip(group, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)

    def _commit(self, jobs: Sequence[Job]) -> list[Any]:
        """What each job returned, or the exception that kept it from being stored."""
        began = False
        try:
            with metrics.COMMITS.time(), self._writing.begin() as connection:
                began = True
                return [job(connection) for job in jobs]
        except Exception as error:
            # One room's fault must not be another's. A lock is nobody's, and is waited for once.
            if began and len(jobs) > 1:
                return [outcome for job in jobs for outcome in self._commit([job])]
            if isinstance(error, OperationalError):
                log.error("Could not write: %s", error.orig)
                return [Unavailable() for _ in jobs]
            return [error for _ in jobs]
