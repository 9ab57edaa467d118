"""Several players on one device, such as a family's tablet.

The `gamenight` cookie always says who the current player is. Once a device has a second player,
each also has an HttpOnly cookie of their own, which holds their `Key`. They are separate cookies so
that a player whom one tab adds is not lost when another tab answers at the same moment.

- A guest's token leaves the device only when someone asks for that, having been shown the guest's
  return code.
- A switch revokes the token of every player who has a password and did not ask to be remembered.
"""

from itertools import islice
from typing import Annotated, cast, get_args

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.names import look_of, shown_name
from server.storage.people import accounts
from server.storage.people.devices import LOCKED, DevicePlayer, Key, KeyKind, find_device_players
from server.storage.people.players import Player, find_person
from server.web.security.identity import (
    COOKIE,
    GUEST_COOKIE,
    bearer_token,
    require_player,
    send_cookie,
    token_of,
    visitor,
)
from server.web.site import Site, ThisSite

PLAYERS_A_DEVICE = 8
KEY_COOKIE = "gamenight-player-"
"""Followed by a player's id."""

_MOST_KEYS_READ = 2 * PLAYERS_A_DEVICE
"""Tabs that add players at the same moment can pass the limit, and that must lose nobody."""


class Device:
    """The players of the browser that is asking. Changes to it are sent with the answer."""

    def __init__(self, site: Site, request: Request, players: dict[PlayerId, DevicePlayer]) -> None:
        self._site = site
        self._request = request
        self._players = players

    @property
    def players(self) -> list[DevicePlayer]:
        """By name, so that nobody moves when the current player changes."""
        return sorted(
            self._players.values(), key=lambda one: (look_of(one.player.name), one.player.id)
        )

    @property
    def current(self) -> DevicePlayer | None:
        return next((one for one in self._players.values() if one.is_current), None)

    @property
    def is_shared(self) -> bool:
        return any(not one.is_current for one in self._players.values())

    @property
    def is_full(self) -> bool:
        return len(self._players) >= PLAYERS_A_DEVICE

    def find(self, player: PlayerId) -> DevicePlayer | None:
        return self._players.get(player)

    def require(self, player: PlayerId) -> DevicePlayer:
        if found := self.find(player):
            return found
        raise Refusal("unknown-player", message("device-unknown-player"))

    def require_space(self, player: PlayerId | None = None) -> None:
        """Refuses a full device, unless this player is on it already."""
        if self.is_full and player not in self._players:
            raise Refusal("device-full", message("device-full", most=PLAYERS_A_DEVICE))

    async def keep(self, player: Player, key: Key) -> None:
        """In place of any key that the device had for them."""
        before = self.find(player.id)
        if before and before.key.token != key.token and not before.is_current:
            await self._revoke(player.id, before.key.token)
        self._store(DevicePlayer(player, key, bool(before and before.is_current)))

    async def switch_to(self, player: Player, key: Key, token: str) -> None:
        """Makes them the current player under this token, and keeps everyone else."""
        await self._lock()
        self._store(DevicePlayer(player, key, is_current=True))
        send_cookie(self._request, COOKIE, token)

    async def forget(self, player: PlayerId) -> None:
        """Revokes their token. A guest's return code goes on working."""
        one = self._players.pop(player)
        send_cookie(self._request, KEY_COOKIE + player, "")
        await self._revoke(player, token_of(self._request) if one.is_current else one.key.token)
        if one.is_current:
            await self._lock()
            send_cookie(self._request, COOKIE, "")

    async def _lock(self) -> None:
        """Leaves no current player, and no token of anyone whose password must be asked for."""
        for one in self.players:
            if one.is_current and one.key == LOCKED:
                await self._revoke(one.player.id, token_of(self._request))
            elif one.key.kind == "tonight":
                await self._revoke(one.player.id, one.key.token)
            self._store(DevicePlayer(one.player, LOCKED if one.key.kind == "tonight" else one.key))
        # A guest who was on offer to the last player has a key now, and is not offered to the next.
        send_cookie(self._request, GUEST_COOKIE, "")

    def _store(self, one: DevicePlayer) -> None:
        self._players[one.player.id] = one
        send_cookie(self._request, KEY_COOKIE + one.player.id, f"{one.key.kind}.{one.key.token}")

    async def _revoke(self, player: PlayerId, token: str) -> None:
        if token:
            await self._site.database.write(accounts.revoke_token, player, token)
            await self._site.rooms.notice_changed_players()


async def open_device(request: Request, site: ThisSite) -> Device:
    """Also clears the cookies of those who have been deleted, merged or signed out for good."""
    players = await _players_of(request, site)
    for gone in _keys_of(request).keys() - players.keys():
        send_cookie(request, KEY_COOKIE + gone, "")
    return Device(site, request, players)


ThisDevice = Annotated[Device, Depends(open_device)]


def claimed_players(request: HTTPConnection, current: Player | None) -> tuple[PlayerId, ...]:
    """Unchecked, so that every page can know of them without asking the database."""
    return tuple(sorted({*_keys_of(request), *([current.id] if current else [])}))


def require_same_player(request: Request, current: Player | None) -> None:
    """A page adds `?as=ID` to what it sends, since another tab may switch player meanwhile."""
    meant = request.query_params.get("as")
    if meant and current and current.id != meant:
        raise Refusal(
            "player-switched", message("device-page-of-another", name=shown_name(current.name))
        )


async def chosen_player(request: HTTPConnection, site: Site, wanted: str | None) -> Player | None:
    """The one of this device's players whom a room's page names, or else the current one."""
    current = await visitor(request, site)
    if wanted is None or (current and current.id == wanted):
        return current
    # A room goes on knowing a guest who has been merged into an account by the guest's id.
    person = await site.database.read(find_person, wanted) if wanted.isalnum() else None
    found = (await _players_of(request, site)).get(person.id) if person else None
    if found and found.can_play:
        return found.player
    require_player(current)
    raise Refusal("unauthenticated", message("device-switched-away"))


async def _players_of(request: HTTPConnection, site: Site) -> dict[PlayerId, DevicePlayer]:
    guest = request.cookies.get(GUEST_COOKIE, "") if bearer_token(request) is None else ""
    return await site.database.read(
        find_device_players, token_of(request), guest, _keys_of(request), site.clock.date()
    )


def _keys_of(request: HTTPConnection) -> dict[PlayerId, Key]:
    """A request with a bearer token speaks for that token's player alone."""
    keys = {}
    for name, value in request.cookies.items() if bearer_token(request) is None else ():
        player, (kind, _, token) = name.removeprefix(KEY_COOKIE), value.partition(".")
        if player != name and player.isascii() and player.isalnum() and kind in get_args(KeyKind):
            keys[player] = Key(cast(KeyKind, kind), token)
    return dict(islice(keys.items(), _MOST_KEYS_READ))
