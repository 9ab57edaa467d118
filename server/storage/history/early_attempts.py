"""Attempts at a record from before games kept them, of which only each team's best is known.

Once that one is voided, the next best is in some journal. Only those journals are ever read.
"""

from dataclasses import asdict
from typing import NamedTuple

from sqlalchemy import Connection, func, select, update

from server.games.kit.results import RecordAttempt
from server.storage.history.rebuild import note_correction
from server.storage.history.scope import COUNTS_ON_SERVER
from server.storage.tables import games, results, rooms


class EarlyGame(NamedTuple):
    id: int
    room_code: str
    game_number: int


def games_to_read_again(db: Connection) -> set[EarlyGame]:
    """The early games of each team that has a voided attempt."""
    voided = games.c.voided_by_operator, games.c.attempt.is_not(None)
    return {
        early
        for game_id, game in db.execute(select(games.c.id, games.c.game).where(*voided)).all()
        for early in _of_same_team(db, game_id, game)
    }


def keep_attempt(db: Connection, game_id: int, attempt: RecordAttempt | None) -> None:
    kept = {"attempt": attempt and asdict(attempt), "is_attempt_kept": True}
    db.execute(update(games).where(games.c.id == game_id).values(kept))
    note_correction(db, needs_rebuild=True)


def _of_same_team(db: Connection, game_id: int, game: str) -> list[EarlyGame]:
    team = db.scalars(select(results.c.player_id).where(results.c.game_id == game_id)).all()
    together = (
        select(results.c.game_id)
        .where(results.c.player_id.in_(team), results.c.game == game)
        .group_by(results.c.game_id)
        .having(func.count() == len(team))
    )
    played_by = select(func.count()).where(results.c.game_id == games.c.id).scalar_subquery()
    rows = db.execute(
        select(*games.c[EarlyGame._fields])
        .join(rooms)
        .where(games.c.id.in_(together), played_by == len(team))
        .where(~games.c.is_attempt_kept, COUNTS_ON_SERVER)
    )
    return list(map(EarlyGame._make, rows))
