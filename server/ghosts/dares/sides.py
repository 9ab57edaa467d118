"""Reading the two runs of a duel from their journals.

By sending a dare or taking one up, a player shows the other their times. So those are read even
from a game that is hidden from the other, as today's daily is. Nothing else of it is shown.
"""

from collections.abc import Iterable

from sqlalchemy import Connection

from server.games.kit.seats import PlayerId
from server.ghosts.dares.duel import Duel, Side
from server.ghosts.dares.links import Dare
from server.ghosts.dares.tries import DareTry
from server.ghosts.runs import runs_of
from server.ghosts.sources import find_source
from server.storage.history.finished_games import FinishedGame
from server.storage.history.scope import Scope
from server.web.pages.finished_game import EVERYDAY_ENTRIES


def size_of(games: Iterable[Dare | DareTry]) -> float:
    """For the `Offloader`."""
    return sum(one.journal_length for one in games) / EVERYDAY_ENTRIES


def granted_game(db: Connection, scope: Scope, game_id: int) -> FinishedGame:
    return find_source(db, Scope(scope.viewer, is_granted=True), game_id)


def side_in(db: Connection, game: FinishedGame, seat: PlayerId) -> Side:
    runs = runs_of(db, game, [seat])
    placing = game.placings[seat]
    has_left, is_too_fast = placing.departure is not None, not placing.counted
    return Side(game.players[seat], runs["leg"], runs["runs"][0], has_left, is_too_fast)


def duel_of(db: Connection, scope: Scope, sender: Side, finished: DareTry) -> Duel:
    assert finished.game_id
    assert finished.seat
    friend = side_in(db, granted_game(db, scope, finished.game_id), finished.seat)
    return Duel(finished.token, sender, friend)
