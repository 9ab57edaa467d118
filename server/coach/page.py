"""The coach's page for a finished game. It is for those who played it, about their own play."""

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from server.coach.records import EARLIER_ENTRIES, coach_for, earlier_notes, notes_on
from server.storage.history.finished_games import require_finished, seat_in, unknown_game
from server.storage.history.journals import journal_length
from server.web.lookups import ViewerScope
from server.web.pages.context import PageContext
from server.web.pages.finished_game import GameId, Number
from server.web.pages.rendering import Render

router = APIRouter()

_EVERYDAY_ENTRIES = 4000


@router.get("/games/{game_id}/coach")
async def coach_page(
    context: PageContext, scope: ViewerScope, game_id: GameId, part: Number = 0
) -> Response:
    """`part` chooses one of the game's grids or tiles."""
    entries = await context.site.database.read(journal_length, scope, game_id) + EARLIER_ENTRIES
    return await context.offload(entries / _EVERYDAY_ENTRIES, _coach_page, game_id, part)


def _coach_page(db: Connection, render: Render, game_id: int, part: int) -> Response:
    seat = seat_in(db, render.scope, game_id)
    if seat is None:
        raise unknown_game()
    game = require_finished(db, render.scope, game_id)
    coach = None if game.on_paper else coach_for(game.setup.game, game.setup.settings)
    if coach is None:
        return render("coach/page.html", game=game, advice=None)
    notes = notes_on(db, coach, game.setup, seat)
    advice = coach.advise(notes, earlier_notes(db, render.scope, coach, game), part)
    return render(coach.template if advice else "coach/page.html", game=game, advice=advice)
