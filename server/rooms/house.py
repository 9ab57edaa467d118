"""All the rooms. Those in use are in memory, and any other is recovered when it is asked for."""

import asyncio
from collections.abc import Mapping
from typing import Any

from server.games.catalog import find_game
from server.games.refusal import Refusal
from server.games.seats import PlayerId
from server.rooms.recovery import recover
from server.rooms.room import Room, Services
from server.storage.rooms import CODE_LENGTH, CODE_LETTERS, add_room


class House:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._rooms: dict[str, Room] = {}

    async def open_room(self, game: str, settings: Mapping[str, Any], host: PlayerId) -> str:
        checked = find_game(game).read_settings(settings).model_dump()
        date = self._services.clock.date()
        return await self._services.database.write(add_room, game, checked, host, date)

    async def room(self, typed_code: str) -> Room:
        code = "".join(typed_code.split()).upper()
        if code not in self._rooms and len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS):
            found = await self._services.database.read(recover, code)
            # Another request may have brought the room in meanwhile, and there must be only one.
            if found and code not in self._rooms:
                self._rooms[code] = Room(found, self._services, lambda: self._put_away(code))
        if code not in self._rooms:
            raise Refusal(
                "unknown-room", "There is no room with that code. Check it with the host."
            )
        return self._rooms[code]

    async def close(self) -> None:
        closing = [room.close() for room in self._rooms.values()]
        await asyncio.gather(*closing, return_exceptions=True)

    def _put_away(self, code: str) -> None:
        self._rooms.pop(code).close()
