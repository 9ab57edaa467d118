"""This server's own knowledge that its leases hold, which runs out before the database's does."""

import asyncio
import random
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass

from server.limits import Limits
from server.rooms.runtime.ownership import Ownership
from server.rooms.runtime.registry import unknown_room
from server.storage.engine.connections import cut_off_frozen_writers
from server.storage.engine.database import Database
from server.storage.engine.writer import Unavailable
from server.storage.live import leases
from server.storage.live.rooms import has_room

_RENEW_EVERY_S = 1
_ADOPT_EVERY_S = 2


@dataclass(slots=True)
class _Term:
    """An unbroken stretch. In a break any room may have had another owner, so none goes on."""

    until: float = 0

    def lasts(self) -> bool:
        return time.monotonic() < self.until


class LeaseKeeper:
    def __init__(self, database: Database, limits: Limits) -> None:
        self.me: leases.ServerId = secrets.token_hex(6)
        self.servers: frozenset[leases.ServerId] = frozenset()
        self._database = database
        self._limits = limits
        self._term = _Term()

    async def claim(self, code: str) -> Ownership:
        if not await self._database.read(has_room, code):  # A wrong guess must not cost a write.
            raise unknown_room()
        term = self._term
        if not term.lasts():
            raise leases.LeaseLost
        return Ownership(await self._database.write(leases.take, code, self.me), term.lasts)

    async def unowned_rooms(self) -> AsyncIterator[str]:
        """Those of servers that are gone, for as long as this one runs."""
        while True:
            codes: list[str] = []
            with suppress(Unavailable):
                codes = await self._database.read(leases.orphans)
            for code in random.sample(codes, len(codes)):  # So that each server takes a share.
                yield code
            await asyncio.sleep(_ADOPT_EVERY_S)

    async def renew(self) -> None:
        asked_at, lasts = time.monotonic(), self._limits.lease_lasts
        self.servers = await self._database.write(leases.renew, self.me, lasts)
        if not self._term.lasts():
            await self._database.write(leases.resign, self.me)
            self._term = _Term()
        self._term.until = asked_at + lasts.total_seconds()

    async def keep(self, on_lapse: Callable[[], object]) -> None:
        while True:
            term = self._term
            await asyncio.sleep(_RENEW_EVERY_S)
            with suppress(Unavailable):
                await self.renew()
            if not term.lasts():
                on_lapse()

    async def watch_for_frozen_peers(self) -> None:
        """Their locks would keep everyone from renewing."""
        while True:
            await asyncio.sleep(_RENEW_EVERY_S)
            with suppress(Unavailable):
                await self._database.read(cut_off_frozen_writers, self._limits.frozen_after)

    async def resign(self) -> None:
        """So that the others need not wait for the leases to run out."""
        with suppress(Unavailable):
            await self._database.write(leases.resign, self.me)
