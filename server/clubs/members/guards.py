"""The rates at which clubs may be founded, and their secret links guessed at."""

from collections.abc import Callable

from fastapi import Request
from sqlalchemy import Connection

from server.errors import Refusal
from server.limits import CLUBS_A_PLAYER, CLUBS_AN_ADDRESS, WRONG_CLUB_LINKS_AN_ADDRESS
from server.storage.clubs.clubs import Club
from server.storage.clubs.roster import Role, role_in
from server.storage.people.players import Player
from server.web.security.rate_limits import address_of, too_many
from server.web.site import Site


async def spend_on_founding(site: Site, request: Request, founder: Player) -> None:
    await site.rates.spend(CLUBS_A_PLAYER, founder.id)
    await site.rates.spend(CLUBS_AN_ADDRESS, address_of(request))


async def follow_link(
    site: Site,
    request: Request,
    player: Player | None,
    find: Callable[[Connection], Club | None],
    unknown: Refusal,
) -> tuple[Club, Role | None]:
    """The club that a link leads to, and what the visitor is in it.

    Once an address has guessed wrong too often, it finds only clubs that know it already.
    """

    def look(db: Connection) -> tuple[Club | None, Role | None]:
        club = find(db)
        return club, role_in(db, club.id, player.id) if club and player else None

    rate, address = WRONG_CLUB_LINKS_AN_ADDRESS, address_of(request)
    club, role = await site.database.read(look)
    if club is None:
        await site.rates.spend(rate, address)
        raise unknown
    if role is None and await site.rates.is_spent(rate, address):
        raise too_many(rate)
    return club, role
