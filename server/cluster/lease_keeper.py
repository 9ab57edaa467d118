"""This server's own knowledge that its leases hold, which runs out before the database's does."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from server.rooms.runtime.room import Ownership
from server.storage.engine.connections import cut_off_frozen_writers
from server.storage.engine.database import Database
from server.storage.engine.writer import Unavailable
from server.storage.live import leases

_RENEW_EVERY_S = 1


@dataclass(slots=True)
class _Term:
    """An unbroken stretch. In a break any room may have had another owner, so none goes on."""

    until: float = 0

    def lasts(self) -> bool:
        return time.monotonic() < self.until


class LeaseKeeper:
    def __init__(self, database: Database) -> None:
        self.me: leases.ServerId = secrets.token_hex(6)
        self.servers: frozenset[leases.ServerId] = frozenset()
        self._database = database
        self._term = _Term()

    async def take(self, code: str) -> Ownership:
        term = self._term
        if not term.lasts():
            raise leases.LeaseLost
        return Ownership(await self._database.write(leases.take, code, self.me), term.lasts)

    async def renew(self) -> None:
        asked_at = time.monotonic()
        self.servers = await self._database.write(leases.renew, self.me)
        if not self._term.lasts():
            await self._database.write(leases.resign, self.me)
            self._term = _Term()
        self._term.until = asked_at + leases.LASTS.total_seconds()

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
                await self._database.read(cut_off_frozen_writers)

    async def resign(self) -> None:
        """So that the others need not wait for the leases to run out."""
        with suppress(Unavailable):
            await self._database.write(leases.resign, self.me)
