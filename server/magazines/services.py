"""What the magazines' routes are handed, beyond what every route is."""

from dataclasses import dataclass

from fastapi import Request

from server.limits import MAGAZINES_A_PLAYER, MAGAZINES_AN_ADDRESS
from server.magazines.jobs import MagazineJobs
from server.magazines.library import Library
from server.magazines.queries import PackedMagazine, add_magazine
from server.storage.people.players import Player
from server.web.security.rate_limits import address_of
from server.web.site import Site


@dataclass(frozen=True, slots=True)
class MagazineServices:
    library: Library
    jobs: MagazineJobs


def services_of(request: Request) -> MagazineServices:
    services: MagazineServices = request.app.state.magazines
    return services


async def spend_magazine_rate(site: Site, request: Request, owner: Player) -> None:
    await site.rates.spend(MAGAZINES_A_PLAYER, owner.id)
    await site.rates.spend(MAGAZINES_AN_ADDRESS, address_of(request))


async def store_new(site: Site, magazine: PackedMagazine, owner: Player) -> str:
    now, most = site.clock.date(), site.limits.magazines_a_player
    return await site.database.write(add_magazine, magazine, owner.id, now, most)
