"""The JSON API. Its routes and fields are promised to programs, so add few."""

from datetime import datetime
from itertools import count

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from server.games.catalog import GAMES
from server.games.contract import Input, Json
from server.storage.history import PastGame, games_of, leaderboard
from server.web.identity import Caller, welcome_guest
from server.web.lookups import NamedGame, NamedPlayer, PageNumber
from server.web.site import ThisSite
from server.web.spreadsheet import CsvResponse, spreadsheet


class Refused(BaseModel):
    reason: str
    message: str


health = APIRouter()
router = APIRouter(prefix="/api/v1", responses={"4XX": {"model": Refused}})


@health.get("/healthz")
async def healthz() -> dict[str, str]:
    return {"status": "ok"}


class NewPlayer(Input):
    name: str


class Guest(BaseModel):
    id: str
    name: str
    token: str


@router.post("/players", status_code=201)
async def create_player(site: ThisSite, body: NewPlayer) -> Guest:
    player, token = await welcome_guest(site, body.name)
    return Guest(id=player.id, name=player.name, token=token)


class NewRoom(Input):
    game: str = Field(examples=list(GAMES))
    settings: Json | None = None


class RoomCode(BaseModel):
    code: str


@router.post("/rooms", status_code=201)
async def create_room(site: ThisSite, caller: Caller, body: NewRoom) -> RoomCode:
    return RoomCode(code=await site.house.open_room(body.game, body.settings or {}, caller.id))


@router.get("/rooms/{code}")
async def read_room(site: ThisSite, caller: Caller, code: str) -> Response:
    """The caller's current view."""
    room = await site.house.room(code)
    return Response(room.view(caller.id), media_type=JSONResponse.media_type)


class GameResult(BaseModel):
    game: str
    rank: int
    score: int
    finished_at: datetime
    rating_after: int | None


class Results(BaseModel):
    results: list[GameResult]


@router.get("/players/{player_id}/results")
async def read_results(site: ThisSite, player: NamedPlayer, page: PageNumber = 1) -> Results:
    """Newest first."""
    past = await site.database.read(games_of, player.id, page)
    return Results(
        results=[GameResult.model_validate(game, from_attributes=True) for game in past.items]
    )


@router.get("/players/{player_id}/results.csv", response_class=CsvResponse)
async def export_results(site: ThisSite, player: NamedPlayer) -> CsvResponse:
    """Every game, newest first, with the opponents' names."""
    games: list[PastGame] = []
    for number in count(1):
        page = await site.database.read(games_of, player.id, number)
        games += page.items
        if not page.has_more:
            break
    header = "game", "rank", "score", "finished_at", "rating_after", "opponents"
    rows = [
        (
            game.game,
            game.rank,
            game.score,
            game.finished_at.isoformat(timespec="seconds"),
            game.rating_after,
            ", ".join(opponent.name for opponent in game.opponents),
        )
        for game in games
    ]
    return spreadsheet("results.csv", [header, *rows])


class Ranking(BaseModel):
    id: str
    name: str
    rating: int
    games: int
    provisional: bool


class Rankings(BaseModel):
    rankings: list[Ranking]


@router.get("/rankings/{game}")
async def read_rankings(site: ThisSite, ladder: NamedGame, page: PageNumber = 1) -> Rankings:
    """Best first."""
    ranked = await site.database.read(leaderboard, ladder.name, page)
    return Rankings(
        rankings=[
            Ranking(
                id=one.player.id,
                name=one.player.name,
                rating=one.skill.rating,
                games=one.skill.games,
                provisional=one.skill.provisional,
            )
            for one in ranked.items
        ]
    )
