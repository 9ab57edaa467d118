"""Dealing ahead of time and off the event loop, so that Start waits for nothing."""

import asyncio
from collections.abc import Callable
from random import Random
from typing import Any

from server.games.kit.contract import AnyRules, Settings
from server.rooms.model.state import RoomState
from server.rooms.runtime.content import ContentStore
from server.workers import Workers


class Dealer:
    def __init__(self, rng: Random, content: ContentStore) -> None:
        self.content = content
        self._rng = rng
        self._workers = Workers(4)

    async def check(self, settings: Settings) -> None:
        if settings.content_id:
            await self.content.find(settings.content_id)

    async def fresh(self, rules: AnyRules, settings: Settings) -> Any:
        assert rules.deal
        rng = Random(self._rng.getrandbits(256))
        if rules.slow_deal:
            return await self._workers.run(rules.deal, settings, rng)
        return rules.deal(settings, rng)

    async def aclose(self) -> None:
        await self._workers.aclose()


class NextDeal:
    """One room's coming deal, made while its players gather."""

    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self._settings: Settings | None = None
        self._dealing: asyncio.Task[Any] | None = None

    def prepare(self, room: RoomState, when_done: Callable[[], None]) -> None:
        """A room has one job at a time, however often its host changes the settings."""
        if room.settings == self._settings or (self._dealing and not self._dealing.done()):
            return
        self.discard()
        if room.rules.slow_deal and not room.settings.content_id:
            self._settings = room.settings
            self._dealing = asyncio.create_task(self.dealer.fresh(room.rules, room.settings))
            self._dealing.add_done_callback(lambda _: when_done())

    async def take(self, room: RoomState) -> Any:
        if room.settings.content_id:
            team = {member.id for member in room.members}
            return await self.dealer.content.deal(room.game.name, room.settings.content_id, team)
        if room.settings != self._settings:
            self.discard()
        try:
            return await (self._dealing or self.dealer.fresh(room.rules, room.settings))
        finally:
            self._settings = self._dealing = None

    def discard(self) -> None:
        if self._dealing and not self._dealing.cancel() and not self._dealing.cancelled():
            self._dealing.exception()  # Nobody is waiting to hear how it went.
        self._settings = self._dealing = None
