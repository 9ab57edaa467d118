"""The daily, for programs."""

from datetime import date

from fastapi import APIRouter, Request
from pydantic import BaseModel

from server.daily.lookups import DailyGame, Day
from server.daily.opening import open_attempt
from server.storage.daily.day_tables import server_table
from server.web.api import REFUSALS, RoomCode
from server.web.lookups import PageNumber
from server.web.security.identity import Caller
from server.web.site import ThisSite

router = APIRouter(prefix="/api/v1/daily/{game}", responses=REFUSALS)


@router.post("")
async def attempt_daily(
    site: ThisSite, request: Request, caller: Caller, game: DailyGame, day: Day
) -> RoomCode:
    """The room of the caller's one attempt, which starts when they connect."""
    return RoomCode(code=await open_attempt(site, request, caller, day, game))


class DailyResult(BaseModel):
    id: str
    name: str
    rank: int
    took_ms: int


class DailyTable(BaseModel):
    date: date
    results: list[DailyResult]


@router.get("")
async def read_daily(site: ThisSite, game: DailyGame, day: Day, page: PageNumber = 1) -> DailyTable:
    """Best first. Equal times share a rank, and those at a script's speed come last."""
    table = await site.database.read(server_table, day, game.name, page)
    results = [
        DailyResult(
            id=one.player.id, name=one.player.public_name, rank=one.rank, took_ms=one.merit.took_ms
        )
        for one in table.items
    ]
    return DailyTable(date=day, results=results)
