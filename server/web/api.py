"""The JSON API. Its routes and fields are promised to programs, so add few."""

from datetime import datetime
from functools import reduce
from operator import or_
from typing import Annotated, Any, Self

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, GetJsonSchemaHandler, TypeAdapter

from server.games.catalog import GAMES
from server.games.kit.contract import Input, Json
from server.rooms.sync.schema import all_views
from server.storage.history.leaderboards import Ranked, leaderboard
from server.storage.history.past_games import games_of
from server.web.exports import CsvResponse, result_row, results_as_csv, size_of_results
from server.web.languages import language_of
from server.web.lookups import (
    EnteredRoom,
    Ladder,
    NamedPlayer,
    PageNumber,
    ViewerScope,
    find_membership,
    open_room,
)
from server.web.offloading import SMALL
from server.web.security.identity import Caller, welcome_guest
from server.web.site import ThisSite


class Refused(BaseModel):
    reason: str
    message: str


_FAILURES = {"4XX": "Refused, and nothing changed", "503": "Not just now: trying again may help"}

REFUSALS: dict[int | str, Json] = {
    status: {"model": Refused, "description": why} for status, why in _FAILURES.items()
}

router = APIRouter(prefix="/api/v1", responses=REFUSALS)


class NewPlayer(Input):
    name: str


class Guest(BaseModel):
    id: str
    name: str
    token: str


@router.post("/players", status_code=201)
async def create_player(site: ThisSite, request: Request, body: NewPlayer) -> Guest:
    player, token = await welcome_guest(site, request, body.name)
    return Guest(id=player.id, name=player.name, token=token)


class NewRoom(Input):
    game: str = Field(examples=list(GAMES))
    settings: Json | None = None
    club: str | None = None


class RoomCode(BaseModel):
    code: str


@router.post("/rooms", status_code=201)
async def create_room(site: ThisSite, request: Request, caller: Caller, body: NewRoom) -> RoomCode:
    club = None if body.club is None else (await find_membership(site, caller, body.club)).club
    code = await open_room(site, request, caller, body.game, body.settings or {}, club=club)
    return RoomCode(code=code)


class _DescribedAsAView:
    """The catalog is read when the schema is asked for, by when every game has been registered."""

    def __get_pydantic_json_schema__(self, _: Any, handler: GetJsonSchemaHandler) -> Json:
        return handler(TypeAdapter(reduce(or_, all_views())).core_schema)


# The room has encoded the view already, and FastAPI passes a Response on without reading it.
@router.get("/rooms/{code}", response_model=Annotated[Json, _DescribedAsAView()])
async def read_room(
    request: Request, site: ThisSite, caller: Caller, entered: EnteredRoom
) -> Response:
    """The caller's current view: the same that a socket is sent."""
    room, acting_as = entered
    view = await site.router.view(room.code, (acting_as or caller).id, language_of(request))
    return Response(view, media_type=JSONResponse.media_type)


class GameResult(BaseModel):
    game: str
    rank: int
    score: int
    finished_at: datetime
    rating_after: int | None
    game_id: int
    voided: bool


class Results(BaseModel):
    results: list[GameResult]


@router.get("/players/{player_id}/results")
async def read_results(
    site: ThisSite, request: Request, scope: ViewerScope, player: NamedPlayer, page: PageNumber = 1
) -> Results:
    """Those that the caller may see, newest first."""
    past = await site.offloader.run(request, SMALL, games_of, scope, player.id, page)
    return Results(results=[GameResult(**result_row(game)) for game in past.items])


# Left to itself, OpenAPI would say that this route's refusals are CSV too.
_IN_JSON = {"content": {"application/json": {"schema": Refused.model_json_schema()}}}


@router.get(
    "/players/{player_id}/results.csv",
    response_class=CsvResponse,
    responses={status: _IN_JSON | {"description": why} for status, why in _FAILURES.items()},
)
async def export_results(
    site: ThisSite, request: Request, scope: ViewerScope, player: NamedPlayer
) -> Response:
    """Every game that the caller may see, newest first, with the opponents' names."""
    size = await site.database.read(size_of_results, scope, player)
    return await site.offloader.run(request, size, results_as_csv, scope, player)


class Ranking(BaseModel):
    id: str
    name: str
    rank: int
    rating: int
    games: int
    provisional: bool

    @classmethod
    def of(cls, ranked: Ranked, name: str) -> Self:
        skill = ranked.skill
        return cls(
            id=ranked.player.id,
            name=name,
            rank=ranked.rank,
            rating=skill.rating,
            games=skill.games,
            provisional=ranked.lack is not None,
        )


class Rankings(BaseModel):
    rankings: list[Ranking]


@router.get("/rankings/{game}")
async def read_rankings(
    site: ThisSite, request: Request, ladder: Ladder, page: PageNumber = 1
) -> Rankings:
    """The ranked and then the provisional, each best first. Equal ratings share a rank."""
    ranked = await site.offloader.run(request, SMALL, leaderboard, ladder.name, page)
    return Rankings(rankings=[Ranking.of(one, one.player.public_name) for one in ranked.items])
