"""Which games people have played before."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, Select, bindparam, exists, select

from server.games.kit.seats import PlayerId
from server.storage.people.players import owner_id
from server.storage.tables import players, results

_THEIR_RESULT = results.c.player_id == owner_id()
_PLAYERS = select(players.c.id).where(players.c.id.in_(bindparam("ids")))


def games_played(
    db: Connection, ids: Collection[PlayerId], games: Sequence[str]
) -> dict[PlayerId, frozenset[str]]:
    """Those of these games in which each has a result.

    It is one look in an index for each player and game, however long their history is.
    """
    rows = db.execute(_query(*games), {"ids": list(ids)})
    return {
        player: frozenset(game for game, has in zip(games, answers, strict=True) if has)
        for player, *answers in rows
    }


@cache
def _query(*games: str) -> Select[*tuple[Any, ...]]:
    """Building it takes longer than running it, and the writer asks whenever someone arrives."""
    has_played = (exists().where(_THEIR_RESULT, results.c.game == game) for game in games)
    return _PLAYERS.add_columns(*has_played)
