"""A finished game's page, and its replay. Both fold the journal, just as recovery does."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response
from fastapi.responses import JSONResponse, RedirectResponse
from sqlalchemy import Connection

from server.games.kit.seats import PlayerId
from server.i18n.catalog import language
from server.rooms.sync.patches import as_sent
from server.storage.clubs.roster import role_in
from server.storage.history.finished_games import (
    require_finished,
    seat_in,
    unknown_game,
)
from server.storage.history.journals import journal_length
from server.storage.history.rank_changes import find_rank_change
from server.web.lookups import NamedPlayer, ViewerScope
from server.web.offloading import SMALL
from server.web.pages.context import PageContext
from server.web.pages.folded_game import folded
from server.web.pages.rendering import Render
from server.web.site import ThisSite

router = APIRouter(prefix="/games/{game_id}")

EVERYDAY_ENTRIES = 6000

GameId = Annotated[int, Path(ge=0, lt=2**31)]
Number = Annotated[int, Query(ge=0)]


async def _size(site: ThisSite, scope: ViewerScope, game_id: GameId) -> float:
    return await site.database.read(journal_length, scope, game_id) / EVERYDAY_ENTRIES


Size = Annotated[float, Depends(_size)]


@router.get("")
async def game_page(
    context: PageContext, size: Size, game_id: GameId, tile: Number = 0
) -> Response:
    return await context.offload(size, _game_page, game_id, tile)


@router.get("/replay")
async def replay_page(
    context: PageContext, size: Size, game_id: GameId, step: Number = 0, bare: bool = False
) -> Response:
    """`bare` leaves out the page around the frame, for the script that plays it."""
    return await context.offload(size, _replay_page, game_id, step, bare=bare)


@router.get("/rank-changes/{player_id}")
async def rank_change(context: PageContext, game_id: GameId, player: NamedPlayer) -> Response:
    """What the game did to that player's rank, in words, which the room's podium asks for."""

    def tell(db: Connection, render: Render) -> Response:
        if words := _rank_change(db, render, game_id, player.id):
            return JSONResponse({"game_id": game_id, "words": words})
        raise unknown_game()

    return await context.offload(SMALL, tell)


def _game_page(db: Connection, render: Render, game_id: int, tile: int) -> Response:
    game = require_finished(db, render.scope, game_id)
    if not game.placings:
        return render("called-off.html", game=game)
    recap = {} if game.on_paper else folded(db, game).recap(render.language)
    has_ghosts = any(one.is_ghost for one in game.players.values())
    club, viewer = game.visibility.club_id, render.visitor
    is_organizer = club and viewer and role_in(db, club, viewer.id) == "organizer"
    return render(
        "game.html",
        recap=recap,
        runs=folded(db, game).runs() if has_ghosts else None,
        chosen=tile,
        game=game,
        players=game.players,
        is_organizer=is_organizer,
        own_seat=seat_in(db, render.scope, game.id),
        rank_change=viewer and game.is_rated and _rank_change(db, render, game_id, viewer.id),
    )


def _rank_change(db: Connection, render: Render, game_id: int, player: PlayerId) -> str | None:
    change = find_rank_change(db, game_id, player)
    return change.in_words(language(render.language)) if change else None


def _replay_page(
    db: Connection, render: Render, game_id: int, step: int, *, bare: bool
) -> Response:
    game = require_finished(db, render.scope, game_id)
    if game.on_paper or not game.placings:
        return RedirectResponse(f"{render.base}/games/{game.id}", status_code=303)
    fold = folded(db, game)
    last_step = len(fold.stops) - 1
    step = min(step, last_step)
    play, entry = fold.at(db, game, fold.stops[step])
    shared = as_sent(play.rules.shared_view(play.state), code=render.language)
    shared["players"] = [one for one in shared["players"] if one["id"] in game.placings]
    own = {one.id: play.rules.own_view(play.state, one.id) for one in play.players}
    return render(
        "parts/frame.html" if bare else "replay.html",
        step=step,
        last_step=last_step,
        event=entry.event,
        at_ms=play.time(entry.at_ms) - game.setup.started_ms,
        wait_ms=fold.stops[min(step + 1, last_step)].at_ms - entry.at_ms,
        shared=shared,
        own=as_sent(own, code=render.language),
        game=game,
        players=game.players,
    )
