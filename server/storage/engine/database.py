"""Running SQL from the event loop, on many reading threads and one that writes.

A query is a plain function of a connection. Each read sees one moment of the database. All writes
go through the `Writer`. A thread that keeps Python busy takes turns at the interpreter with the
event loop, so reads are sorted by their cost, and each costly kind has only one thread:

- `read` is for a few looks in an index, such as finding a visitor.
- `read_page` is for reading and rendering a page. Routes reach it through `web/offloading.py`.
- `read_slowly` is for going through a long journal.
"""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, event

from server.limits import DEFAULT_LIMITS, Limits
from server.priority import BackgroundThread
from server.storage.engine.connections import is_sqlite, open_engine
from server.storage.engine.file_watch import FileWatch
from server.storage.engine.writer import Job, Unavailable, Writer, reporting_outages
from server.storage.live.journal import Entry
from server.storage.live.leases import Lease

_READERS = 5  # As many as the connections that an engine keeps.

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    def __init__(self, url: URL, limits: Limits = DEFAULT_LIMITS) -> None:
        self.url = url
        self._reading = open_engine(url, writing=False, limits=limits)
        self._readers = ThreadPoolExecutor(_READERS, thread_name_prefix="reader")
        self._page_reader = BackgroundThread("page reader")
        self._slow_reader = BackgroundThread("slow reader")
        writing = open_engine(url, writing=True, limits=limits)
        self._watch = watch = FileWatch(Path(url.database or "")) if is_sqlite(url) else None
        if watch:
            for engine in (self._reading, writing):
                event.listen(engine, "do_connect", lambda *_: watch.require_same_file())
        self._writer = Writer(writing, watch)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._read_on(self._readers, lambda db: query(db, *args, **kwargs))

    async def read_page(self, query: Callable[[Connection], T]) -> T:
        """For one that keeps Python busy. These take turns, so that small reads never wait."""
        return await self._read_on(self._page_reader, query)

    async def read_slowly(self, query: Callable[[Connection], T]) -> T:
        """For one that goes through a long journal. These take turns, so that pages never wait."""
        return await self._read_on(self._slow_reader, query)

    async def read_by_cost(
        self, is_slow: Callable[[Connection], bool], query: Callable[[Connection], T]
    ) -> T:
        """As `read_slowly` if `is_slow` says so. Otherwise both run in one trip to a reader."""
        quick = await self.read(lambda db: [] if is_slow(db) else [query(db)])
        return quick[0] if quick else await self.read_slowly(query)

    async def _read_on(self, threads: ThreadPoolExecutor, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._reading.begin() as connection:
                return query(connection)

        if self._watch and self._watch.is_lost:
            raise Unavailable
        with reporting_outages("read"):
            return await asyncio.wrap_future(threads.submit(copy_context().run, run))

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns once it is committed. `change` may run more than once."""
        outcome: T = await self.write_step(lambda db: change(db, *args, **kwargs), (), None)
        return outcome

    def write_step(
        self,
        change: Callable[[Connection], T] | None,
        entries: Sequence[Entry],
        lease: Lease | None,
    ) -> asyncio.Future[Any]:
        """Stores one step of a room, which is most often no more than entries for its journal."""
        loop = asyncio.get_running_loop()
        done = loop.create_future()
        job = Job(change, entries, lease, lambda it: loop.call_soon_threadsafe(_settle, done, it))
        self._writer.put(job)
        return done

    async def close(self) -> None:
        await asyncio.to_thread(self._writer.close)
        await asyncio.to_thread(self._readers.shutdown)
        for thread in (self._page_reader, self._slow_reader):
            await asyncio.to_thread(thread.shutdown, cancel_futures=True)
        self._reading.dispose()
        if self._watch:
            await asyncio.to_thread(self._watch.close)


def _settle(done: asyncio.Future[Any], outcome: Any) -> None:
    if not done.cancelled():
        (done.set_exception if isinstance(outcome, Exception) else done.set_result)(outcome)
