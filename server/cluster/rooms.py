"""The rooms of several servers. Each has one owner, and can be reached from all."""

import asyncio
import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict
from functools import partial
from typing import Any

from redis.asyncio import Redis

from server.background import running_in_background
from server.cluster.lease_keeper import LeaseKeeper
from server.cluster.relay import Relay
from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.rooms.runtime.access import RoomAccess
from server.rooms.runtime.connection import ToClient, ToRoom
from server.rooms.runtime.registry import RoomRegistry, unknown_room
from server.rooms.runtime.room import Ownership, RoomServices
from server.storage.engine.writer import Unavailable
from server.storage.live.leases import LeaseLost, ServerId, orphans, owner_of
from server.storage.live.rooms import has_room
from server.storage.people.players import Player

FIND_OWNER_WITHIN_S = 12
"""Longer than a lease, so that whoever knocks waits out an owner who has died."""
_ASK_AGAIN_AFTER_S = 0.05
_ADOPT_EVERY_S = 2


class ClusterRooms(RoomRegistry):
    def __init__(self, services: RoomServices, redis: Redis, lease_keeper: LeaseKeeper) -> None:
        super().__init__(services)
        self._lease_keeper = lease_keeper
        self._relay = Relay(redis, lease_keeper.me, super().connect, self._answer)

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        await self._lease_keeper.renew()
        keep_leases = partial(self._lease_keeper.keep, on_lapse=self._wake_rooms)
        jobs = keep_leases, self._lease_keeper.watch_for_frozen_peers, *self._relay.bus.jobs
        async with super().open(), running_in_background(*jobs):
            yield
        await self._lease_keeper.resign()
        await self._relay.bus.flush()  # It tells the relayed sockets to reconnect.

    async def access(self, code: str, visitor: PlayerId | None) -> RoomAccess:
        fields, owner = await self._ask("door", code, visitor)
        return RoomAccess(**fields | {"server": owner})

    async def view(self, code: str, viewer: PlayerId | None) -> bytes:
        text, _ = await self._ask("view", code, viewer)
        return str(text).encode()

    def connect(
        self, access: RoomAccess, client: ToClient, player: Player | None, seat: PlayerId | None
    ) -> ToRoom | None:
        connect = self._relay.connect if access.server else super().connect
        return connect(access, client, player, seat)

    async def _ask(
        self, question: str, code: str, asker: PlayerId | None
    ) -> tuple[Any, ServerId | None]:
        """The owner's answer, and who that is if not this server. A room with none becomes ours."""
        with suppress(TimeoutError):
            async with asyncio.timeout(FIND_OWNER_WITHIN_S):
                while True:
                    owner = (
                        None if code in self._rooms else await self._database.read(owner_of, code)
                    )
                    with suppress(LeaseLost, TimeoutError):
                        if owner in (None, self._lease_keeper.me):
                            return await self._answer(question, code, asker), None
                        return await self._relay.ask(owner, question, code, asker), owner
                    await asyncio.sleep(_ASK_AGAIN_AFTER_S)
        raise Refusal("room-unreachable", "The server that has this room does not answer just now.")

    async def _answer(self, question: str, code: str, asker: PlayerId | None) -> Any:
        room = await self.room(code)
        room.require_ownership()
        return asdict(room.access(asker)) if question == "door" else room.view(asker).decode()

    async def _claim(self, code: str) -> Ownership:
        if not await self._database.read(has_room, code):  # A wrong guess must not cost a write.
            raise unknown_room()
        return await self._lease_keeper.take(code)

    async def _reopen(self) -> None:
        """Adopts the rooms of servers that are gone, so that their clocks and bots go on."""
        while True:
            with suppress(Unavailable):
                codes = await self._database.read(orphans)
                await self._bring_back(random.sample(codes, len(codes)))  # Each takes a share.
            await asyncio.sleep(_ADOPT_EVERY_S)

    def _wake_rooms(self) -> None:
        for room in self._rooms.values():
            room.wake()
