"""Making a dare of a game that one has played."""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from sqlalchemy import Connection

from server.errors import Refusal
from server.games.catalog import GAMES
from server.games.kit.seats import PlayerId
from server.ghosts.dares.links import add_dare
from server.ghosts.sources import find_source
from server.i18n.message import message
from server.storage.history.finished_games import FinishedGame
from server.storage.history.scope import Scope
from server.storage.people.players import ids_of
from server.web.offloading import SMALL
from server.web.pages.context import PageContext
from server.web.pages.finished_game import GameId

router = APIRouter(prefix="/games/{game_id}/dares")


@router.get("")
async def sender_name_page(context: PageContext, game_id: GameId) -> Response:
    """Whoever has a name already has come Back from their link."""
    game, _ = await _own_game(context, game_id)
    if context.needs_name:
        return _name_page(context, game, None, "")
    return context.redirect(f"/games/{game_id}")


@router.post("")
async def send_dare(
    context: PageContext, game_id: GameId, name: Annotated[str | None, Form()] = None
) -> Response:
    game, seat = await _own_game(context, game_id)
    if context.needs_name:
        if name is None:  # A browser cannot go Back to a page that answered a form.
            return context.redirect(f"/games/{game_id}/dares")
        try:
            await context.named(name)
        except Refusal as refusal:
            return _name_page(context, game, refusal, name)
    token = await context.site.database.write(add_dare, game_id, seat, context.site.clock.date())
    return context.redirect(f"/dares/{token}")


async def _own_game(context: PageContext, game_id: int) -> tuple[FinishedGame, PlayerId]:
    scope = Scope.of(context.player)
    return await context.site.offloader.run(context.request, SMALL, _with_seat, scope, game_id)


def _with_seat(db: Connection, scope: Scope, game_id: int) -> tuple[FinishedGame, PlayerId]:
    game = find_source(db, scope, game_id)
    own_ids = set(db.scalars(ids_of(scope.viewer))) if scope.viewer else set()
    seat = next((one for one in game.placings if one in own_ids), None)
    if seat is None:
        raise Refusal("not-owner", message("dare-not-yours"))
    if game.voided_by:
        raise Refusal("voided", message("dare-voided"))
    return game, seat


def _name_page(
    context: PageContext, game: FinishedGame, refusal: Refusal | None, name: str
) -> Response:
    played = GAMES[game.setup.game]
    return context.page("dares/name.html", refusal, game=played, game_id=game.id, name=name)
