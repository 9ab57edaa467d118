"""The rankings of each game, and each player's history."""

from fastapi import APIRouter, Response

from server.games.catalog import GAMES
from server.storage.history import games_of, leaderboard, skills_of
from server.web.lookups import NamedGame, NamedPlayer, PageNumber
from server.web.pages.visit import Visit

router = APIRouter()


@router.get("/rankings")
async def first_rankings(visit: Visit) -> Response:
    return visit.redirect(f"/rankings/{next(iter(GAMES))}")


@router.get("/rankings/{game}")
async def rankings(visit: Visit, ladder: NamedGame, page: PageNumber = 1) -> Response:
    ranked = await visit.site.database.read(leaderboard, ladder.name, page)
    return visit.page("rankings.html", game=ladder, page=ranked)


@router.get("/players/{player_id}")
async def player_page(visit: Visit, player: NamedPlayer, page: PageNumber = 1) -> Response:
    database = visit.site.database
    return visit.page(
        "player.html",
        player=player,
        skills=await database.read(skills_of, player.id),
        page=await database.read(games_of, player.id, page),
    )
