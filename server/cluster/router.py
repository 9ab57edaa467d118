"""Reaching a room from any of several servers, whichever one of them owns it."""

import asyncio
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from redis.asyncio import Redis

from server.cluster.relay import Relay
from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.rooms.runtime.access import RoomAccess
from server.rooms.runtime.connection import ToClient, ToRoom
from server.rooms.runtime.registry import RoomRegistry
from server.rooms.runtime.room import RoomServices
from server.storage.live.leases import LeaseLost, ServerId, owner_of
from server.storage.people.players import Player

_ASK_AGAIN_AFTER_S = 0.05


class ClusterRouter:
    def __init__(
        self, services: RoomServices, rooms: RoomRegistry, redis: Redis, me: ServerId
    ) -> None:
        self.relay = Relay(redis, me, rooms.connect, self._answer)
        self._database = services.database
        self._patience_s = services.limits.find_owner_within.total_seconds()
        self._rooms = rooms
        self._me = me

    async def access(self, code: str, visitor: PlayerId | None) -> RoomAccess:
        fields, owner = await self._ask("access", code, visitor)
        return RoomAccess(**fields | {"server": owner})

    async def view(self, code: str, viewer: PlayerId | None) -> bytes:
        text, _ = await self._ask("view", code, viewer)
        return str(text).encode()

    def connect(
        self, access: RoomAccess, client: ToClient, player: Player | None, seat: PlayerId | None
    ) -> ToRoom | None:
        connect = self.relay.connect if access.server else self._rooms.connect
        return connect(access, client, player, seat)

    async def _ask(
        self, question: str, code: str, asker: PlayerId | None
    ) -> tuple[Any, ServerId | None]:
        """The owner's answer, and who that is if not this server. A room with none becomes ours."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._patience_s):
                while True:
                    owner = (
                        None if code in self._rooms else await self._database.read(owner_of, code)
                    )
                    with suppress(LeaseLost, TimeoutError):
                        if owner in (None, self._me):
                            return await self._answer(question, code, asker), None
                        return await self.relay.ask(owner, question, code, asker), owner
                    await asyncio.sleep(_ASK_AGAIN_AFTER_S)
        raise Refusal("room-unreachable", "The server that has this room does not answer just now.")

    async def _answer(self, question: str, code: str, asker: PlayerId | None) -> Any:
        room = await self._rooms.room(code)
        room.require_ownership()
        return asdict(room.access(asker)) if question == "access" else room.view(asker).decode()
