"""The way from a page into an attempt, which for a newcomer leads past the game's lesson."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Form, Response
from sqlalchemy import Connection

from server.daily.lookups import DailyGame, Day
from server.daily.opening import open_attempt, require_playable
from server.games.kit.game import Game
from server.storage.daily.attempts import find_attempt
from server.storage.history.experience import games_played
from server.storage.people.players import Player
from server.web.lookups import require_invited
from server.web.pages.context import PageContext

router = APIRouter(prefix="/daily/{game}")


@router.post("")
async def play_daily(
    context: PageContext, game: DailyGame, day: Day, ready: Annotated[bool, Form()] = False
) -> Response:
    """With `ready`, they have been offered the lesson."""
    site, player = context.site, context.player
    if player is None:  # Before a stranger is made a guest.
        await require_invited(site, None)
        await require_playable(site, day, game)
    is_at_stake = day == site.days.today() and not ready
    if is_at_stake and (player is None or await site.database.read(_is_new, player, day, game)):
        return context.redirect(f"/daily/{game.name}/start")
    code = await open_attempt(site, context.request, await context.someone(), day, game)
    return context.redirect(f"/rooms/{code}")


@router.get("/start")
async def lesson_page(context: PageContext, game: DailyGame) -> Response:
    await require_invited(context.site, context.player)  # Before they have sat through the lesson.
    return context.page("daily/start.html", game=game)


def _is_new(db: Connection, player: Player, day: date, game: Game) -> bool:
    if games_played(db, [player.id], [game.name])[player.id]:
        return False
    attempt = find_attempt(db, player.id, day, game.name)
    return attempt is None or attempt.state == "new"
