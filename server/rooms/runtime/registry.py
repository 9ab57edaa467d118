"""The rooms that this server runs.

Those in use are in memory, and any other is recovered when it is asked for. A room is in memory at
most once: everyone who asks while it is being read back waits for the same recovery.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Protocol

from server.background import running_in_background
from server.errors import Refusal
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.rooms.model.membership import unknown_room
from server.rooms.model.state import plan
from server.rooms.runtime.access import RoomAccess
from server.rooms.runtime.connection import Connection, ToClient, ToRoom
from server.rooms.runtime.ownership import OwnershipPolicy
from server.rooms.runtime.recovery import Recovered, read_back
from server.rooms.runtime.room import Room
from server.rooms.runtime.services import RoomServices
from server.storage.clubs.clubs import Club
from server.storage.engine.writer import Unavailable
from server.storage.live.club_rooms import find_or_add_club_room
from server.storage.live.leases import LeaseLost
from server.storage.live.revisions import Revised, latest_room_revision, revised_since
from server.storage.live.rooms import add_room, find_or_add_room
from server.storage.people.accounts import changed_since, latest_revision
from server.storage.people.players import Player

log = logging.getLogger(__name__)

_LOOK_FOR_CHANGES_EVERY_S = 1


class RoomRouter(Protocol):
    """Reaches a room on whichever server has it. A lone server's registry is its own router."""

    async def access(self, code: str, visitor: PlayerId | None) -> RoomAccess: ...

    async def view(self, code: str, viewer: PlayerId | None, language: str) -> bytes: ...

    def connect(
        self, access: RoomAccess, client: ToClient, player: Player | None, seat: PlayerId | None
    ) -> ToRoom | None:
        """None if the room has closed this instant. The next try brings it back."""


class RoomRegistry:
    def __init__(self, services: RoomServices, policy: OwnershipPolicy) -> None:
        self._policy = policy
        self._services = services
        self._database = services.database
        self._rooms: dict[str, Room] = {}
        self._recovering: dict[str, asyncio.Task[Room]] = {}
        self._revised_in_recovery: dict[str, list[Revised]] = {}
        self._rooms_revision = 0
        self.players_revision = 0

    def __len__(self) -> int:
        return len(self._rooms)

    def __contains__(self, code: str) -> bool:
        return code in self._rooms

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        self.players_revision = await self._database.read(latest_revision)
        self._rooms_revision = await self._database.read(latest_room_revision)
        try:
            # Whoever asks first does not wait for the other rooms to come back.
            async with running_in_background(self._reopen, self._watch_for_changes):
                yield
        finally:
            await asyncio.gather(*self._recovering.values(), return_exceptions=True)
            await asyncio.gather(*self.close_all(), return_exceptions=True)

    def close_all(self) -> list[asyncio.Task[None]]:
        return [room.close() for room in self._rooms.values()]

    async def open_room(
        self,
        game: str,
        settings: Json,
        host: PlayerId,
        *,
        reuse: bool = False,
        club: Club | None = None,
        lineup: Sequence[Json] = (),
    ) -> str:
        """With `reuse`, asking twice gives one room, as a form that is sent twice should.

        For a club that is its room of tonight, whoever asks, and only such a room takes `lineup`.
        """
        planned = plan(game, settings)
        await self._services.dealer.check(planned.settings)
        room = game, planned.settings.model_dump(), host, self._services.clock.date()
        if not reuse:
            code = await self._database.write(add_room, *room, club)
        elif club:
            code = await self._database.write(find_or_add_club_room, *room, club, lineup)
        else:
            code = await self._database.write(find_or_add_room, *room, is_solo=planned.is_solo)
        log.info("Room %s has opened for %s", code, game)
        return code

    def require_space(self) -> None:
        if len(self._rooms) >= self._services.limits.live_rooms:
            raise Refusal("server-full", message("refused-server-full"))

    async def access(self, code: str, visitor: PlayerId | None) -> RoomAccess:
        return (await self.room(code)).access(visitor)

    async def view(self, code: str, viewer: PlayerId | None, language: str) -> bytes:
        return (await self.room(code)).view(viewer, language)

    def connect(
        self, access: RoomAccess, client: ToClient, player: Player | None, seat: PlayerId | None
    ) -> ToRoom | None:
        room = self._rooms.get(access.code)
        return Connection(room, client, self._services.clock, player, seat) if room else None

    async def room(self, code: str) -> Room:
        if code in self._rooms:
            return self._rooms[code]
        if code not in self._recovering:  # Many may ask at once, and there must be only one.
            self._recovering[code] = asyncio.create_task(self._recover(code))
            # If all who asked have gone, asyncio would log a refusal or a lost lease as unheeded.
            self._recovering[code].add_done_callback(lambda it: it.cancelled() or it.exception())
        return await asyncio.shield(self._recovering[code])

    def wake_all(self) -> None:
        for room in self._rooms.values():
            room.wake()

    async def notice_changed_players(self) -> None:
        """New names and revoked tokens, from this server, another, or the command line."""
        with suppress(Unavailable):
            for change in await self._database.read(changed_since, self.players_revision):
                if change.revision > self.players_revision:  # Another call may have been first.
                    self.players_revision = change.revision
                    player = change.player.id
                    for room in self._rooms.values():
                        if room.knows(player) or room.state.has_ghost_of(player):
                            room.player_changed(change)

    async def notice_revised_rooms(self) -> None:
        """Whichever have been revised, by this server, another, or the command line."""
        with suppress(Unavailable):
            for change in await self._database.read(revised_since, self._rooms_revision):
                self._rooms_revision = max(self._rooms_revision, change.revision)
                for room in self._rooms.values():
                    room.revised(change)
                for code in self._recovering:  # It may have been read just before the change.
                    self._revised_in_recovery.setdefault(code, []).append(change)

    async def _watch_for_changes(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_FOR_CHANGES_EVERY_S)
            await self.notice_changed_players()
            await self.notice_revised_rooms()

    async def _reopen(self) -> None:
        """Brings back the rooms that nobody is running, so that their clocks and bots go on."""
        async for code in self._policy.unowned_rooms():
            with suppress(Refusal, LeaseLost):
                await self.room(code)

    async def _recover(self, code: str) -> Room:
        try:
            ownership, found = await self._policy.claim(code), await self._read_back(code)
        finally:
            del self._recovering[code]
            missed = self._revised_in_recovery.pop(code, [])
        self._rooms[code] = Room(found, ownership, self._services, lambda: self._rooms.pop(code))
        for change in missed:
            self._rooms[code].revised(change)
        return self._rooms[code]

    async def _read_back(self, code: str) -> Recovered:
        try:
            found = await read_back(self._database, code)
        except Unavailable:
            raise
        except Exception:
            log.exception("Room %s cannot be read back", code)
            raise Refusal("room-broken", message("refused-room-broken")) from None
        if found is None:
            raise unknown_room()
        return found.caught_up(self._services.clock.date())
