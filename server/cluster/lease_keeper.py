"""This server's own knowledge that its leases hold, which runs out before the database's does.

Renewals have a thread and a connection of their own, and take no lock that a write takes. So no
backlog of reads or writes, and no frozen peer, can cost a server its rooms.
"""

import asyncio
import random
import secrets
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from server.limits import Limits
from server.rooms.model.membership import unknown_room
from server.rooms.runtime.ownership import Ownership
from server.storage.engine.connections import cut_off_frozen_writers, open_engine
from server.storage.engine.database import Database
from server.storage.engine.writer import Unavailable, reporting_outages
from server.storage.live import leases
from server.storage.live.rooms import has_room

_RENEW_EVERY_S = 1
_ADOPT_EVERY_S = 2

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(slots=True)
class _Term:
    """An unbroken stretch. In a break any room may have had another owner, so none goes on."""

    id: leases.TermId
    until: float = 0

    def lasts(self) -> bool:
        return time.monotonic() < self.until


class LeaseKeeper:
    def __init__(self, database: Database, limits: Limits) -> None:
        self.me: leases.ServerId = secrets.token_hex(6)
        self.servers: frozenset[leases.ServerId] = frozenset()
        self._database = database
        self._limits = limits
        self._term = _Term(leases.new_term(self.me))
        self._renewed = asyncio.Event()
        self._engine = open_engine(database.url, writing=True, limits=limits)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="lease keeper")

    async def claim(self, code: str) -> Ownership:
        if not await self._database.read(has_room, code):  # A wrong guess must not cost a write.
            raise unknown_room()
        term = self._term
        lease = await self._database.write(leases.take, code, term.id) if term.lasts() else None
        if lease is None:
            raise leases.LeaseLost
        return Ownership(lease, term.lasts)

    async def unowned_rooms(self) -> AsyncIterator[str]:
        """Those of terms that have ended, for as long as this server runs."""
        while True:
            await self.until_in_term()
            codes: list[str] = []
            with suppress(Unavailable):
                codes = await self._database.read(leases.orphans)
            for code in random.sample(codes, len(codes)):  # So that each server takes a share.
                yield code
            await asyncio.sleep(_ADOPT_EVERY_S)

    async def until_in_term(self) -> None:
        while not self._term.lasts():
            self._renewed.clear()
            await self._renewed.wait()

    async def renew(self) -> None:
        term = self._term
        if term.lasts():
            until = await self._extend(term)
            if term.lasts():
                term.until = until
                return
        await self._execute(leases.resign, term.id)
        self._term = term = _Term(leases.new_term(self.me))
        term.until = await self._extend(term)
        self._renewed.set()

    async def keep(
        self,
        on_renewal: Callable[[frozenset[leases.ServerId]], object],
        on_lapse: Callable[[], object],
    ) -> None:
        while True:
            term, next_at = self._term, time.monotonic() + _RENEW_EVERY_S
            with suppress(Unavailable):
                await self.renew()
                on_renewal(self.servers)
                # Their locks would keep everyone from writing.
                await self._execute(cut_off_frozen_writers, self._limits.frozen_after)
            if not term.lasts():
                on_lapse()
            await asyncio.sleep(next_at - time.monotonic())

    async def resign(self) -> None:
        """So that the others need not wait for the leases to run out."""
        with suppress(Unavailable):
            await self._execute(leases.resign, self._term.id)

    async def aclose(self) -> None:
        await asyncio.to_thread(self._thread.shutdown)
        self._engine.dispose()

    async def _extend(self, term: _Term) -> float:
        """Gives the moment until which the database is sure to honor it."""
        asked_at, lasts = time.monotonic(), self._limits.lease_lasts
        self.servers = await self._execute(leases.renew, term.id, lasts)
        return asked_at + lasts.total_seconds()

    async def _execute(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Each statement commits by itself, so a server that freezes here holds no lock."""

        def run() -> T:
            with self._engine.connect().execution_options(isolation_level="AUTOCOMMIT") as db:
                return query(db, *args, **kwargs)

        with reporting_outages("keep this server's leases"):
            return await asyncio.wrap_future(self._thread.submit(run))
