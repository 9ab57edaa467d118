"""The games that can be raced, and who in them."""

from collections.abc import Collection
from itertools import accumulate
from typing import Any

from sqlalchemy import Connection, func, select

from server.errors import Refusal
from server.games.catalog import GAMES
from server.games.kit.contract import Settings
from server.games.kit.ghosts import Ghosts
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.history.finished_games import FinishedGame, require_finished
from server.storage.history.scope import Scope
from server.storage.tables import journal

MOST_GHOSTS = 11
MOST_MOVES = 15_000
"""Of a race's ghosts together, since the event loop encodes its deal as it starts."""


def find_source(db: Connection, scope: Scope, game_id: int) -> FinishedGame:
    game = require_finished(db, scope, game_id)
    if not game.can_be_raced:
        raise Refusal("no-recording", message("refused-no-recording"))
    return game


def settings_of(source: FinishedGame) -> Settings:
    return GAMES[source.setup.game].load_settings(source.setup.settings)


def ghost_rules(source: FinishedGame) -> Ghosts[Any, Any, Any]:
    ghosts = GAMES[source.setup.game].rules(settings_of(source)).ghosts
    assert ghosts
    return ghosts


def seats_to_race(
    db: Connection, source: FinishedGame, racer: PlayerId, only: Collection[PlayerId] | None
) -> list[PlayerId]:
    """Of a large game, the racer's own and the best. A bot's play is nobody's, and is left out."""
    recorded = [one for one in source.placings if not source.players[one].strength]
    wanted = [one for one in recorded if only is None or one in only]
    best = sorted(wanted, key=lambda one: one != racer)[:MOST_GHOSTS]
    moves = _moves_by_seat(db, source)
    so_far = accumulate(moves.get(one, 0) for one in best)
    chosen = best[: max(1, sum(total <= MOST_MOVES for total in so_far))]
    return [one for one in source.players if one in chosen]


def _moves_by_seat(db: Connection, source: FinishedGame) -> dict[PlayerId, int]:
    """Its own ghosts sent none, and were held to the same limit when they were seated."""
    setup = source.setup
    its_own = journal.c.room_code == setup.room_code, journal.c.game_number == setup.game_number
    counts = select(journal.c.player_id, func.count()).where(*its_own).group_by(journal.c.player_id)
    return dict(db.execute(counts).all())
