"""Keeping every page and download whose cost depends on what is stored away from the rooms.

A job is a plain function of a database connection, and the same function runs in either of two
places. Its route tells its size by a cheap count, such as of a magazine's grids, as a share of the
most that is still everyday. That is about a tenth of a second's work.

- A job of everyday size runs on the one page thread. Python in a thread still competes with the
  event loop for the interpreter, but one thread does so only mildly, however many visitors wait.
- A large job runs in a worker process at low priority, so everyday pages never wait behind it. The
  function, its arguments and its result must then be picklable. A visitor has one at a time, so
  that nobody can take every worker.

Either way the queue is bounded, and a job is dropped when its visitor leaves.
"""

import asyncio
import gzip
import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from sqlalchemy import URL, Connection

from server.games.catalog import GAMES
from server.limits import Limits
from server.storage.engine.connections import open_engine
from server.storage.engine.database import Database
from server.storage.engine.writer import reporting_outages
from server.web.backlog import Backlog, while_connected
from server.web.security.rate_limits import address_of
from server.web.shared_work import SharedWork
from server.workers import Workers

GZIP_LEVEL = 5
"""Higher levels take several times as long, for files that are hardly smaller."""

SMALL = 0
"""The size of a job that paging keeps within bounds."""

_CHUNK_BYTES = 256 * 1024

P = ParamSpec("P")
T = TypeVar("T")


class Offloader:
    def __init__(self, database: Database, limits: Limits) -> None:
        self.everyday_jobs = Backlog(limits.pages_waiting)
        self.large_jobs = Backlog(limits.large_pages_waiting)
        self.shared = SharedWork(limits.pages_waiting)
        self._database = database
        self._everyday_size = limits.everyday_size
        self._workers = Workers(2)
        self._workers_for_all = Workers(2)
        self._turns = WeakValueDictionary[str, asyncio.Lock]()

    async def run(
        self,
        request: Request,
        size: float,
        job: Callable[Concatenate[Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        call, is_large = _Call(job, args, kwargs), self.is_large(size)
        with (self.large_jobs if is_large else self.everyday_jobs).place():
            work = self._run_large(request, call) if is_large else self._database.read_page(call)
            return cast(T, await while_connected(request, work))

    async def run_for_all(
        self,
        size: float,
        job: Callable[Concatenate[Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """For `shared` work. It has workers of its own, so that large pages never wait for it."""
        call = _Call(job, args, kwargs)
        if self.is_large(size):
            return cast(T, await self._run_elsewhere(self._workers_for_all, call))
        return cast(T, await self._database.read_page(call))

    def is_large(self, size: float) -> bool:
        return size > self._everyday_size

    async def aclose(self) -> None:
        await self.shared.aclose()
        await asyncio.gather(self._workers.aclose(), self._workers_for_all.aclose())

    async def _run_large(self, request: Request, call: "_Call") -> object:
        visitor = getattr(request.state, "visitor", None)
        who = visitor.id if visitor else address_of(request)
        async with self._turns.setdefault(who, asyncio.Lock()):
            result = await self._run_elsewhere(self._workers, call)
        return result.response(request) if isinstance(result, _Zipped) else result

    async def _run_elsewhere(self, workers: Workers, call: "_Call") -> object:
        if any(game.package for game in GAMES.values()):
            # A game from another package is registered in this process alone.
            return await self._database.read_slowly(call)
        with reporting_outages("read"):
            return await workers.run(_in_worker, self._database.url, call)


@dataclass(frozen=True, slots=True)
class _Call:
    job: Callable[..., Any]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]

    def __call__(self, db: Connection) -> Any:
        return self.job(db, *self.args, **self.kwargs)


class _Zipped(NamedTuple):
    """A response as it crosses from a worker, so that the server never holds a huge body whole."""

    status: int
    headers: dict[str, str]
    body: bytes

    def response(self, request: Request) -> Response:
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return StreamingResponse(self._unzipped(), self.status, self.headers)
        zipped = {"content-encoding": "gzip", "content-length": str(len(self.body))}
        return Response(self.body, self.status, self.headers | zipped | {"vary": "Accept-Encoding"})

    def _unzipped(self) -> Iterator[bytes]:
        with gzip.open(io.BytesIO(self.body)) as file:
            while chunk := file.read(_CHUNK_BYTES):
                yield chunk


def _in_worker(url: URL, call: _Call) -> object:
    engine = open_engine(url, writing=False, read_only=True)
    try:
        with engine.begin() as db:
            result = call(db)
    finally:
        engine.dispose()
    if not isinstance(result, Response):
        return result
    return _Zipped(result.status_code, dict(result.headers), gzip.compress(result.body, GZIP_LEVEL))
