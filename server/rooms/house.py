"""All the rooms. Those in use are in memory, and any other is recovered when it is asked for."""

import asyncio
import logging
from contextlib import suppress

from server.games.contract import Json
from server.games.refusal import Refusal
from server.games.seats import PlayerId
from server.rooms.recovery import recover
from server.rooms.room import Room, Services
from server.rooms.state import plan
from server.storage.database import Unavailable
from server.storage.players import Player
from server.storage.rooms import CODE_LENGTH, CODE_LETTERS, add_room, live_room_codes

log = logging.getLogger(__name__)

MAX_LIVE_ROOMS = 5000


class House:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._rooms: dict[str, Room] = {}
        self._recovering: dict[str, asyncio.Task[Room]] = {}

    def __len__(self) -> int:
        return len(self._rooms)

    async def open_room(self, game: str, settings: Json, host: PlayerId) -> str:
        planned = plan(game, settings)
        await self._services.dealer.check(planned.settings)
        if len(self._rooms) >= MAX_LIVE_ROOMS:
            raise Refusal("server-full", "This server has all the rooms that it can hold just now.")
        stored, date = planned.settings.model_dump(), self._services.clock.date()
        code = await self._services.database.write(add_room, game, stored, host, date)
        log.info("Room %s has opened for %s", code, game)
        return code

    async def room(self, typed_code: str) -> Room:
        code = "".join(typed_code.split()).upper()
        if code in self._rooms:
            return self._rooms[code]
        if len(code) != CODE_LENGTH or not set(code) <= set(CODE_LETTERS):
            raise _unknown()
        if code not in self._recovering:  # Many may ask at once, and there must be only one.
            self._recovering[code] = asyncio.create_task(self._recover(code))
        return await asyncio.shield(self._recovering[code])

    async def reopen(self) -> None:
        """Brings back every room that was in use when the server stopped."""
        for code in await self._services.database.read(live_room_codes):
            with suppress(Refusal):
                await self.room(code)

    def player_changed(self, player: Player, *, gone: bool = False) -> None:
        for room in self._rooms.values():
            if room.knows(player.id):
                room.player_changed(player, gone=gone)

    async def close(self) -> None:
        await asyncio.gather(*self._recovering.values(), return_exceptions=True)
        await asyncio.gather(
            *[room.close() for room in self._rooms.values()], return_exceptions=True
        )

    async def _recover(self, code: str) -> Room:
        try:
            found = await self._services.database.read(recover, code)
        except Unavailable:
            raise
        except Exception:
            log.exception("Room %s cannot be read back", code)
            raise Refusal("room-broken", "This room cannot be read back. Open a new one.") from None
        finally:
            del self._recovering[code]
        if found is None:
            raise _unknown()
        self._rooms[code] = Room(found, self._services, lambda: self._rooms.pop(code))
        return self._rooms[code]


def _unknown() -> Refusal:
    return Refusal("unknown-room", "There is no room with that code. Check it with the host.")
