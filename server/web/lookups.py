"""From the parts of a URL to what they name, for pages, the API and the socket alike."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, NamedTuple

from fastapi import Depends, Query, Request
from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from server.errors import Refusal
from server.games.catalog import find_game
from server.games.kit.contract import Json
from server.games.kit.game import Game
from server.i18n.message import message
from server.limits import (
    ROOMS_A_PLAYER,
    ROOMS_AN_ADDRESS,
    WRONG_CODES_AN_ADDRESS,
)
from server.rooms.model.membership import unknown_room
from server.rooms.runtime.access import RoomAccess
from server.storage.clubs.clubs import Club, find_club, unknown_club
from server.storage.clubs.roster import ADMITTED, role_in
from server.storage.history.past_rooms import is_out_of_sight
from server.storage.history.scope import Scope
from server.storage.people.invitations import may_host
from server.storage.people.merges import identities_in_room
from server.storage.people.players import Listed, Player, find_person
from server.web.room_codes import read_code
from server.web.security import rate_limits
from server.web.security.identity import Visitor
from server.web.site import Site, ThisSite

PageNumber = Annotated[int, Query(ge=1, le=1_000_000)]


async def _ladder(game: str) -> Game:
    found = find_game(game)
    if not found.has_ladder:
        raise Refusal("no-rankings", message("refused-no-rankings", game=found.title))
    return found


async def find_player(site: ThisSite, player_id: str) -> Listed:
    player = await site.database.read(find_person, player_id) if player_id.isalnum() else None
    if player is None:
        raise Refusal("unknown-player", message("refused-unknown-player"))
    return player


async def _scope(viewer: Visitor) -> Scope:
    return Scope.of(viewer)


class Membership(NamedTuple):
    club: Club
    player: Player
    is_organizer: bool


async def find_membership(site: ThisSite, player: Visitor, club_id: str) -> Membership:
    """To anyone but a member, a club looks like no club at all."""

    def look(db: Connection, player: Player) -> Membership | None:
        club = find_club(db, club_id)
        role = role_in(db, club.id, player.id) if club else None
        return Membership(club, player, role == "organizer") if club and role in ADMITTED else None

    found = await site.database.read(look, player) if player else None
    if found is None:
        raise unknown_club()
    return found


async def find_room(
    request: HTTPConnection, site: ThisSite, player: Visitor, code: str
) -> RoomAccess:
    access, _ = await enter_room(request, site, player, code)
    return access


async def enter_room(
    request: HTTPConnection, site: ThisSite, player: Visitor, code: str
) -> tuple[RoomAccess, Player | None]:
    """What the visitor may do in the room, and who they are there.

    Once an address has guessed wrong too often, it finds only rooms that it is in already.
    """
    rate, address = WRONG_CODES_AN_ADDRESS, rate_limits.address_of(request)
    try:
        scope, code = Scope.of(player), read_code(code)
        identities = await site.database.read(_identities_if_seen, scope, code, site.clock.date())
        access = await site.router.access(code, scope.viewer)
        if player:
            access, player = await _as_merged_guest(site, access, player, identities)
        if access.is_hidden:
            raise unknown_room()
    except Refusal as refusal:
        if refusal.reason == "unknown-room":
            await site.rates.spend(rate, address)
        raise
    if not access.is_known and await site.rates.is_spent(rate, address):
        raise rate_limits.too_many(rate)
    return access, player


def _identities_if_seen(db: Connection, scope: Scope, code: str, now: datetime) -> list[Player]:
    """Both questions in one trip to a reader, since a crowd asks them once for each socket."""
    if is_out_of_sight(db, scope, code, now):
        raise unknown_room()
    return identities_in_room(db, scope.viewer, code) if scope.viewer else []


async def _as_merged_guest(
    site: Site, access: RoomAccess, player: Player, identities: Sequence[Player]
) -> tuple[RoomAccess, Player]:
    """Whoever came to a room as a guest and then signed in keeps that seat and its points."""
    found: list[tuple[RoomAccess, Player]] = []
    for one in identities:
        theirs = access if one.id == player.id else await site.router.access(access.code, one.id)
        if theirs.is_member or theirs.is_host:
            return theirs, one
        found.append((theirs, one))
    return min(found, key=lambda pair: pair[0].is_hidden)


async def require_invited(site: Site, player: Player | None) -> None:
    if site.invited_only and (player is None or not await site.database.read(may_host, player.id)):
        raise Refusal("not-invited", message("refused-not-invited"))


async def count_new_room(site: Site, request: Request, opener: Player) -> None:
    await site.rates.spend(ROOMS_A_PLAYER, opener.id)
    await site.rates.spend(ROOMS_AN_ADDRESS, rate_limits.address_of(request))
    site.rooms.require_space()


async def open_room(
    site: Site,
    request: Request,
    host: Player,
    game: str,
    settings: Json,
    *,
    reuse: bool = False,
    club: Club | None = None,
    lineup: Sequence[Json] = (),
) -> str:
    if club is None:  # A club's members were invited by the club.
        await require_invited(site, host)
    await count_new_room(site, request, host)
    return await site.rooms.open_room(
        game, settings, host.id, reuse=reuse, club=club, lineup=lineup
    )


Ladder = Annotated[Game, Depends(_ladder)]
ViewerScope = Annotated[Scope, Depends(_scope)]
NamedPlayer = Annotated[Listed, Depends(find_player)]
OwnClub = Annotated[Membership, Depends(find_membership)]
NamedRoom = Annotated[RoomAccess, Depends(find_room)]
EnteredRoom = Annotated[tuple[RoomAccess, Player | None], Depends(enter_room)]
