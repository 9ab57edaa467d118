"""Dealing ahead of time and off the event loop, so that Start waits for nothing."""

import asyncio
from random import Random
from typing import Any

from anyio import CapacityLimiter, to_process

from server.games.contract import AnyRules, Settings


class Dealer:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._workers = CapacityLimiter(1)  # The other core is for the rooms.

    async def deal(self, rules: AnyRules, settings: Settings) -> Any:
        rng = Random(self._rng.getrandbits(256))
        if not rules.slow_deal:
            return rules.deal(settings, rng)
        return await to_process.run_sync(rules.deal, settings, rng, limiter=self._workers)


class NextDeal:
    """One room's coming deal, made while its players gather."""

    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._settings: Settings | None = None
        self._dealing: asyncio.Task[Any] | None = None

    def prepare(self, rules: AnyRules, settings: Settings) -> asyncio.Task[Any]:
        if self._dealing is None or settings != self._settings:
            self.discard()
            self._settings = settings
            self._dealing = asyncio.create_task(self._dealer.deal(rules, settings))
        return self._dealing

    async def take(self, rules: AnyRules, settings: Settings) -> Any:
        try:
            return await self.prepare(rules, settings)
        finally:
            self._dealing = None

    def discard(self) -> None:
        if self._dealing and not self._dealing.cancel() and not self._dealing.cancelled():
            self._dealing.exception()  # Nobody is waiting to hear how it went.
        self._dealing = None
