"""A time to beat even for someone alone on the table: their own, at puzzles of the same kind."""

from sqlalchemy import Connection

from server.games.kit.game import Game
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.storage.daily.attempts import Attempt, times_before


def best_before(db: Connection, player: PlayerId, game: Game, attempt: Attempt) -> Ms | None:
    """Monday's small grid says nothing of Sunday's, so only days with equal settings compare."""
    assert game.daily
    if attempt.game_id is None:
        return None
    week, times = game.daily.week, times_before(db, player, game.name, attempt.game_id)
    kind = week[attempt.day.weekday()]
    return min((took for day, took in times if week[day.weekday()] == kind), default=None)
