"""The operator's pages for the server as a whole: live rooms, games and backups."""

import logging
import re
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Annotated

from anyio import TemporaryDirectory
from fastapi import APIRouter, Depends, Form, Response
from fastapi.responses import FileResponse
from sqlalchemy import Connection

from server.clubs.committing import commit
from server.errors import Refusal
from server.i18n.message import message
from server.limits import BACKUPS_A_PLAYER
from server.operators.backups import FAILURES
from server.operators.lookups import Operator, TheseBackups, Typed
from server.operators.queries import count_hostless_rooms, known_games, live_rooms
from server.storage.history.corrections import void_game
from server.web.lookups import PageNumber
from server.web.offloading import SMALL
from server.web.pages.context import PageContext
from server.web.pages.finished_game import GameId
from server.web.pages.rendering import Render

log = logging.getLogger(__name__)

router = APIRouter()

_GAME_NUMBER = re.compile(r"(?:.*/games/)?([0-9]{1,9})(?:[/?#].*)?")


@router.get("/operator")
async def rooms_page(context: PageContext, page: PageNumber = 1) -> Response:
    def show(db: Connection, render: Render) -> Response:
        hostless = count_hostless_rooms(db)
        return render("operator/rooms.html", page=live_rooms(db, page), hostless=hostless)

    return await context.offload(SMALL, show)


@router.get("/operator/games")
async def games_page(context: PageContext, game: Typed = "", player: Typed = "") -> Response:
    """A game is found by its number, or by a link to it."""
    number = _GAME_NUMBER.fullmatch(game.strip())

    def show(db: Connection, render: Render) -> Response:
        game_id = int(number[1]) if number else None
        found = [] if game.strip() and not number else known_games(db, player, game_id)
        return render("operator/games.html", typed=game, games=found)

    return await context.offload(SMALL, show)


@router.post("/operator/games/{game_id}/void")
async def void(context: PageContext, game_id: GameId, voided: Annotated[bool, Form()]) -> Response:
    await commit(context.site, void_game, game_id, voided=voided)
    await context.site.rebuilder.catch_up()
    return context.redirect(f"/operator/games?game={game_id}")


@router.get("/operator/backups")
async def backups_page(context: PageContext, backups: TheseBackups) -> Response:
    return context.page("operator/backups.html", backups=backups, dailies=await backups.dailies())


async def _scratch_folder() -> AsyncIterator[Path]:
    """It lasts until the answer has been sent, or the visitor has gone."""
    async with TemporaryDirectory() as folder:
        yield Path(folder)


@router.post("/operator/backups")
async def download_backup(
    context: PageContext,
    operator: Operator,
    backups: TheseBackups,
    folder: Annotated[Path, Depends(_scratch_folder)],
) -> Response:
    await context.site.rates.spend(BACKUPS_A_PLAYER, operator.id)
    file = folder / backups.todays_name
    try:
        await backups.make(file)
    except FAILURES as error:
        log.error("Could not make a backup to download: %s", error)
        raise Refusal("storage-unavailable", message("operator-backup-failed")) from None
    # Without an encoding of its own, the whole file would be compressed on the event loop.
    return FileResponse(file, filename=file.name, headers={"Content-Encoding": "identity"})
