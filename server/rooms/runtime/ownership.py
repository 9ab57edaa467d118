"""How a server comes to own a room. A lone server owns them all, and a cluster uses leases."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Protocol

from server.storage.engine.database import Database
from server.storage.live.leases import Lease
from server.storage.live.rooms import live_room_codes


@dataclass(frozen=True, slots=True)
class Ownership:
    """This server's right to one room."""

    lease: Lease | None = None
    holds: Callable[[], bool] = lambda: True


class OwnershipPolicy(Protocol):
    async def claim(self, code: str) -> Ownership:
        """Raises LeaseLost if the room is another server's."""

    def unowned_rooms(self) -> AsyncIterator[str]:
        """The codes of rooms in use that this server should bring back without being asked."""


class SoleOwner:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def claim(self, code: str) -> Ownership:
        return Ownership()

    async def unowned_rooms(self) -> AsyncIterator[str]:
        for code in await self._database.read(live_room_codes):
            yield code
