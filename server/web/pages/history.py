"""Leaderboards, records, players and nights."""

from datetime import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from sqlalchemy import Connection

from server.errors import Refusal
from server.games.catalog import GAMES, all_contests
from server.games.kit.contract import Json
from server.rankings.ratings import ALL_TIME
from server.storage.history.careers import careers_of, rivals_of
from server.storage.history.nights import find_night, past_nights
from server.storage.history.past_games import all_games_of, first_finish, games_of, leaderboard
from server.storage.history.records import own_records, record_board
from server.web.exports import json_file, result_rows
from server.web.lookups import Ladder, NamedPlayer, PageNumber
from server.web.pages.chart import rating_chart
from server.web.pages.context import PageContext

router = APIRouter()

Period = Annotated[str, Query(pattern=r"^(all|[12][0-9]{3}(-(0[1-9]|1[0-2]))?)$")]


@router.get("/rankings")
async def first_rankings(context: PageContext) -> Response:
    return context.redirect(f"/rankings/{next(iter(GAMES))}")


@router.get("/rankings/{game}")
async def rankings(
    context: PageContext, ladder: Ladder, page: PageNumber = 1, period: Period = ALL_TIME
) -> Response:
    database, now = context.site.database, context.site.clock.date()
    first = await database.read(first_finish)
    return context.page(
        "rankings.html",
        game=ladder,
        period=period,
        periods=_periods(first or now, now, period),
        page=await database.read(leaderboard, ladder.name, page, period),
    )


@router.get("/records")
async def records(
    context: PageContext, contest: str | None = None, page: PageNumber = 1
) -> Response:
    contests = all_contests()
    contest = next(iter(contests)) if contest is None else contest
    if contest not in contests:
        raise Refusal("not-found", "There are no records for that game.")
    unit = 1 if contests[contest].counts else 1000  # Times are shown, and so tie, by the second.
    board = await context.site.database.read(record_board, contest, page, unit)
    return context.page("records.html", contest=contest, page=board)


@router.get("/players/{player_id}")
async def player_page(
    context: PageContext,
    player: NamedPlayer,
    page: PageNumber = 1,
    by: Literal["game", "date"] = "game",
) -> Response:
    def gather(db: Connection) -> Json:
        careers = careers_of(db, player.id)
        return {
            "careers": [(one, rating_chart(one.points, by_date=by == "date")) for one in careers],
            "records": own_records(db, player.id, all_contests()),
            "rivals": rivals_of(db, player.id, 1, size=8),
            "page": games_of(db, player.id, page, size=20),
        }

    found = await context.site.database.read(gather)
    return context.page("player.html", player=player, by=by, **found)


@router.get("/players/{player_id}/rivals")
async def rivals(context: PageContext, player: NamedPlayer, page: PageNumber = 1) -> Response:
    found = await context.site.database.read(rivals_of, player.id, page)
    return context.page("rivals.html", player=player, page=found)


@router.get("/players/{player_id}/results.json")
async def export_results(context: PageContext, player: NamedPlayer) -> Response:
    past = await context.site.database.read(all_games_of, player.id)
    return json_file("results.json", {"results": result_rows(player, past)})


@router.get("/nights")
async def nights(context: PageContext, page: PageNumber = 1) -> Response:
    return context.page("nights.html", page=await context.site.database.read(past_nights, page))


@router.get("/nights/{night_id}")
async def night_page(context: PageContext, night_id: str) -> Response:
    night = await context.site.database.read(find_night, night_id) if night_id.isalnum() else None
    if night is None:
        raise Refusal("not-found", "There is no such night.")
    link = context.site.address.to_share(context.request, f"/nights/{night.id}")
    return context.page("night.html", night=night, link=link)


def _periods(first: datetime, now: datetime, chosen: str) -> list[tuple[str, str]]:
    """Every year so far, and the months of the chosen one, each with its label."""
    years = [str(year) for year in range(now.year, first.year - 1, -1)]
    year = chosen[:4] if chosen[:4] in years else years[0]
    months = [now.replace(year=int(year), month=month, day=1) for month in range(12, 0, -1)]
    played = [one for one in months if f"{first:%Y-%m}" <= f"{one:%Y-%m}" <= f"{now:%Y-%m}"]
    return [
        (ALL_TIME, "All time"),
        *((one, one) for one in years),
        *((f"{one:%Y-%m}", f"{one:%b %Y}") for one in played),
    ]
