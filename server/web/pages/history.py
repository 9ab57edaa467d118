"""Leaderboards, records, players and nights."""

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import Connection

from server.errors import Refusal
from server.games.catalog import GAMES, all_contests
from server.i18n.catalog import language
from server.i18n.message import Text, message
from server.limits import PICTURES_AN_ADDRESS
from server.rankings.qualifying import HOW_TO_BE_RANKED
from server.rankings.ratings import ALL_TIME
from server.storage.daily.attempts import read_streak
from server.storage.engine.paging import Page
from server.storage.history.careers import careers_of, rivals_of
from server.storage.history.leaderboards import first_month, leaderboard
from server.storage.history.night_scores import room_hosted_by
from server.storage.history.nights import Night
from server.storage.history.past_games import games_of
from server.storage.history.past_nights import (
    find_night,
    last_game_without_host,
    latest_rooms,
    night_by_id,
    past_nights,
    seats_in_night,
    untallied_seats,
)
from server.storage.history.records import own_records, record_board
from server.storage.history.time_zone import stored_zone
from server.storage.people.drill_tries import drill_progress
from server.web.exports import results_as_json, size_of_results
from server.web.lookups import Ladder, NamedPlayer, PageNumber, ViewerScope
from server.web.offloading import SMALL
from server.web.pages.chart import rating_chart
from server.web.pages.context import PageContext
from server.web.pages.night_picture import HEIGHT, WIDTH, as_png, poster_of
from server.web.pages.night_spreadsheet import night_spreadsheet
from server.web.pages.rendering import Render
from server.web.security.rate_limits import address_of

router = APIRouter()


_EVERYDAY_SEATS = 2500

Period = Annotated[str, Query(pattern=r"^(all|[12][0-9]{3}(-(0[1-9]|1[0-2]))?)$")]


async def _night_id(night_id: str) -> str:
    if not night_id.isalnum():  # PostgreSQL cannot even compare with a NUL.
        raise _no_such_night()
    return night_id


NightId = Annotated[str, Depends(_night_id)]


@router.get("/rankings")
async def first_rankings(context: PageContext) -> Response:
    return context.redirect(f"/rankings/{next(iter(GAMES))}")


@router.get("/rankings/{game}")
async def rankings(
    context: PageContext, ladder: Ladder, page: PageNumber = 1, period: Period = ALL_TIME
) -> Response:
    moment = context.site.clock.date()

    def show(db: Connection, render: Render) -> Response:
        today = moment.astimezone(stored_zone(db)).date()
        periods = _periods(first_month(db, ladder.name) or today, today, period, render.language)
        ranked = leaderboard(db, ladder.name, page, period)
        return render(
            "rankings.html",
            game=ladder,
            period=period,
            periods=periods,
            page=ranked,
            rules=HOW_TO_BE_RANKED,
        )

    return await context.offload(SMALL, show)


@router.get("/records")
async def records(
    context: PageContext, contest: str | None = None, page: PageNumber = 1
) -> Response:
    contests = all_contests()
    shown = next(iter(contests)) if contest is None else contest
    if shown not in contests:
        raise Refusal("not-found", message("rankings-no-such-contest"))
    unit = 1 if contests[shown].reading else 1000  # Times are shown, and so tie, by the second.

    def show(db: Connection, render: Render) -> Response:
        return render("records.html", contest=shown, page=record_board(db, shown, page, unit))

    return await context.offload(SMALL, show)


@router.get("/players/{player_id}")
async def player_page(
    context: PageContext,
    player: NamedPlayer,
    page: PageNumber = 1,
    by: Literal["game", "date"] = "game",
) -> Response:
    today = context.site.days.today()

    def show(db: Connection, render: Render) -> Response:
        careers = careers_of(db, player.id)
        is_own = render.visitor is not None and render.visitor.id == player.id
        return render(
            "player.html",
            player=player,
            by=by,
            careers=[(one, rating_chart(one.points, by_date=by == "date")) for one in careers],
            records=own_records(db, player.id, all_contests()),
            rivals=rivals_of(db, player.id, 1, size=8),
            streak=read_streak(db, player.id, today) if is_own else None,
            drill_progress=drill_progress(db, player.id) if is_own else {},
            page=games_of(db, render.scope, player.id, page, size=20),
        )

    return await context.offload(SMALL, show)


@router.get("/players/{player_id}/rivals")
async def rivals(context: PageContext, player: NamedPlayer, page: PageNumber = 1) -> Response:
    def show(db: Connection, render: Render) -> Response:
        return render("rivals.html", player=player, page=rivals_of(db, player.id, page))

    return await context.offload(SMALL, show)


@router.get("/players/{player_id}/results.json")
async def export_results(context: PageContext, scope: ViewerScope, player: NamedPlayer) -> Response:
    site = context.site
    size = await site.database.read(size_of_results, scope, player)
    return await site.offloader.run(context.request, size, results_as_json, scope, player)


@router.get("/nights")
async def nights(context: PageContext, scope: ViewerScope, page: PageNumber = 1) -> Response:
    codes = await context.site.database.read(latest_rooms, scope, page)
    seats = await context.site.database.read(untallied_seats, codes.items)
    return await context.offload(seats / _EVERYDAY_SEATS, _nights_page, codes)


@router.get("/nights/{night_id}")
async def night_page(
    context: PageContext, scope: ViewerScope, night_id: NightId, page: PageNumber = 1
) -> Response:
    seats = await context.site.database.read(seats_in_night, scope, night_id)
    link = context.site.address.to_share(context.request, f"/nights/{night_id}")
    return await context.offload(seats / _EVERYDAY_SEATS, _night_page, night_id, page, link)


@router.get("/nights/{night_id}/picture.png")
async def night_picture(context: PageContext, scope: ViewerScope, night_id: NightId) -> Response:
    await context.site.rates.spend(PICTURES_AN_ADDRESS, address_of(context.request))
    seats = await context.site.database.read(seats_in_night, scope, night_id)
    return await context.offload(seats / _EVERYDAY_SEATS, _night_picture, night_id)


@router.get("/nights/{night_id}/players.csv")
async def export_night(context: PageContext, scope: ViewerScope, night_id: NightId) -> Response:
    database, player = context.site.database, context.player
    if player is None or await database.read(room_hosted_by, night_id, player.id) is None:
        raise _no_such_night()
    seats = await database.read(seats_in_night, scope, night_id)
    return await context.offload(seats / _EVERYDAY_SEATS, _night_spreadsheet, night_id)


def _nights_page(db: Connection, render: Render, codes: Page[str]) -> Response:
    return render("nights.html", page=past_nights(db, render.scope, codes))


def _night_page(db: Connection, render: Render, night_id: str, page: int, link: str) -> Response:
    found = find_night(db, render.scope, night_id, page)
    if found is None:
        if game_id := last_game_without_host(db, render.scope, night_id):
            return RedirectResponse(f"{render.base}/games/{game_id}", status_code=303)
        raise _no_such_night()
    night, games = found
    query = f"language={render.language}&v={poster_of(night, render.language).version}"
    picture = {"file": f"picture.png?{query}", "width": WIDTH, "height": HEIGHT}
    is_host = render.visitor and room_hosted_by(db, night_id, render.visitor.id)
    return render(
        "night.html", night=night, page=games, link=link, picture=picture, is_host=is_host
    )


def _night_picture(db: Connection, render: Render, night_id: str) -> Response:
    poster = poster_of(_night(db, render, night_id), render.language)
    return Response(as_png(poster), media_type="image/png")


def _night_spreadsheet(db: Connection, render: Render, night_id: str) -> Response:
    return night_spreadsheet(db, render, _night(db, render, night_id))


def _night(db: Connection, render: Render, night_id: str) -> Night:
    night = night_by_id(db, render.scope, night_id)
    if night is None:
        raise _no_such_night()
    return night


def _no_such_night() -> Refusal:
    return Refusal("not-found", message("nights-unknown"))


def _periods(first: date, today: date, chosen: str, code: str) -> list[tuple[str, Text]]:
    """Every year so far, and the months of the chosen one, each with its label."""
    last = max(first, today)  # A laptop with no network may start with its clock years behind.
    years = [str(year) for year in range(last.year, first.year - 1, -1)]
    year = chosen[:4] if chosen[:4] in years else years[0]
    months = [date(int(year), month, 1) for month in range(12, 0, -1)]
    played = [one for one in months if first.replace(day=1) <= one <= last]
    return [
        (ALL_TIME, message("rankings-all-time")),
        *((one, one) for one in years),
        *((f"{one:%Y-%m}", language(code).day(one, "yMMM")) for one in played),
    ]
