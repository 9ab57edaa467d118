"""A club's tables in the JSON API."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from server.clubs.lookups import ClubToRead
from server.clubs.tables.reading import read_history
from server.storage.engine.paging import PAGE_SIZE
from server.web.api import REFUSALS, Ranking, Rankings
from server.web.lookups import Ladder, PageNumber
from server.web.offloading import SMALL
from server.web.site import ThisSite

router = APIRouter(prefix="/api/v1/clubs/{club_id}", responses=REFUSALS)


class Standing(BaseModel):
    id: str
    name: str
    rank: int
    points: int
    nights: int


class Standings(BaseModel):
    standings: list[Standing]


@router.get("/standings")
async def read_standings(
    site: ThisSite,
    request: Request,
    viewer: ClubToRead,
    season: str | None = None,
    page: PageNumber = 1,
) -> Standings:
    """Best first, for the current season unless one is named. Tonight is included.

    A table is never split, so every page after the first is empty.
    """
    history = await site.offloader.run(request, SMALL, read_history, viewer)
    members, table = history.roster.members, history.table(history.season(season))
    return Standings(
        standings=[
            Standing(id=member, name=members[member].name, rank=rank, points=points, nights=nights)
            for member, rank, points, nights in (table if page == 1 else ())
        ]
    )


@router.get("/rankings/{game}")
async def read_club_rankings(
    site: ThisSite, request: Request, viewer: ClubToRead, ladder: Ladder, page: PageNumber = 1
) -> Rankings:
    """As the server's rankings, from the club's games alone."""
    history = await site.offloader.run(request, SMALL, read_history, viewer)
    shown = history.ladder(ladder.name)[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    return Rankings(rankings=[Ranking.of(one, one.player.name) for one in shown])
