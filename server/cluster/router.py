"""Reaching a room from any of several servers, whichever one of them owns it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from redis.asyncio import Redis

from server.cluster.lease_keeper import LeaseKeeper
from server.cluster.relay import Relay, owned_room
from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.rooms.runtime.access import RoomAccess
from server.rooms.runtime.connection import ToClient, ToRoom
from server.rooms.runtime.registry import RoomRegistry
from server.rooms.runtime.room import Room
from server.rooms.runtime.services import RoomServices
from server.storage.live.leases import LeaseLost, ServerId, owner_of
from server.storage.people.players import Player

_ASK_AGAIN_AFTER_S = 0.05

AnswerT = TypeVar("AnswerT")


class ClusterRouter:
    def __init__(
        self, services: RoomServices, rooms: RoomRegistry, redis: Redis, keeper: LeaseKeeper
    ) -> None:
        self.relay = Relay(redis, keeper.me, rooms)
        self._database = services.database
        self._patience_s = services.limits.find_owner_within.total_seconds()
        self._rooms = rooms
        self._keeper = keeper

    async def access(self, code: str, visitor: PlayerId | None) -> RoomAccess:
        return await self._ask(code, visitor, Room.access, self.relay.access)

    async def view(self, code: str, viewer: PlayerId | None, language: str) -> bytes:
        here = partial(Room.view, language=language)
        return await self._ask(code, viewer, here, partial(self.relay.view, language=language))

    def connect(
        self, access: RoomAccess, client: ToClient, player: Player | None, seat: PlayerId | None
    ) -> ToRoom | None:
        connect = self.relay.connect if access.server else self._rooms.connect
        return connect(access, client, player, seat)

    async def _ask(
        self,
        code: str,
        asker: PlayerId | None,
        here: Callable[[Room, PlayerId | None], AnswerT],
        there: Callable[[ServerId, str, PlayerId | None], Awaitable[AnswerT]],
    ) -> AnswerT:
        """The answer of the server that owns the room. A room with no owner becomes ours."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._patience_s):
                while True:
                    owner = (
                        None if code in self._rooms else await self._database.read(owner_of, code)
                    )
                    with suppress(LeaseLost):
                        if owner is None or owner == self._keeper.me:
                            return here(await owned_room(self._rooms, code), asker)
                        return await there(owner, code, asker)
                    await asyncio.sleep(_ASK_AGAIN_AFTER_S)
                    await self._keeper.until_in_term()
        raise Refusal("room-unreachable", message("refused-room-unreachable"))
