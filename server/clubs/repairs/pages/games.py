"""The club's latest games, and voiding or restoring one from there or from its own page."""

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from server.clubs.committing import commit
from server.clubs.lookups import Organizing
from server.clubs.repairs.changes import void_game
from server.clubs.repairs.listed_games import latest_games
from server.clubs.repairs.log_lines import line_numbered
from server.clubs.repairs.pages.common import Done, after_repair
from server.clubs.repairs.undoing import restore_game
from server.storage.clubs.roster import read_roster
from server.web.lookups import Membership, OwnClub, PageNumber
from server.web.offloading import SMALL
from server.web.pages.context import PageContext
from server.web.pages.finished_game import GameId
from server.web.pages.rendering import Render

router = APIRouter(prefix="/clubs/{club_id}/games")


@router.get("")
async def games_page(
    context: PageContext, viewer: OwnClub, _: Organizing, page: PageNumber = 1, done: Done = 0
) -> Response:
    return await context.offload(SMALL, _games_page, viewer, page, done)


@router.post("/{game_id}/void")
async def void(context: PageContext, viewer: OwnClub, act: Organizing, game_id: GameId) -> Response:
    done = await commit(context.site, void_game, act, game_id)
    return context.redirect(after_repair(viewer, "games", done))


@router.post("/{game_id}/restore")
async def restore(
    context: PageContext, viewer: OwnClub, act: Organizing, game_id: GameId
) -> Response:
    done = await commit(context.site, restore_game, act, game_id)
    return context.redirect(after_repair(viewer, "games", done))


def _games_page(
    db: Connection, render: Render, viewer: Membership, page: int, done: int
) -> Response:
    known = read_roster(db, viewer.club.id)
    return render(
        "clubs/games.html",
        viewer=viewer,
        roster=known,
        page=latest_games(db, known, page),
        done=line_numbered(db, known, done),
    )
