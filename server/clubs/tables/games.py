"""A club's finished games, as its tables and exports read them."""

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from server.games.kit.results import RecordAttempt, Unrated
from server.games.kit.seats import PlayerId
from server.storage.history.scope import IS_VOIDED
from server.storage.people.players import SEAT_ID
from server.storage.tables import games, results, rooms, seasons


class Placed(NamedTuple):
    seat: PlayerId
    rank: int
    score: int
    is_counted: bool
    """False for a bot or a script."""


class ClubGame(NamedTuple):
    id: int
    closing_number: int
    night_id: str
    season_id: str
    game: str
    at: datetime
    unrated: Unrated | None
    length: float
    is_voided: bool
    is_on_paper: bool
    attempt: RecordAttempt | None
    results: list[Placed]
    """Best first."""


def is_of_club(club_id: str) -> ColumnElement[bool]:
    return games.c.season_id.in_(select(seasons.c.id).where(seasons.c.club_id == club_id))


def games_of_club(db: Connection, club_id: str, *where: ColumnElement[bool]) -> Iterator[ClubGame]:
    """In the order in which they ended."""
    rows = db.execute(
        select(games.c.id, games.c.closing_number, rooms.c.night_id, games.c.season_id)
        .add_columns(games.c.game, games.c.finished_at, games.c.unrated, games.c.length)
        .add_columns(IS_VOIDED, games.c.on_paper, games.c.attempt)
        .add_columns(SEAT_ID, results.c.rank, results.c.score, results.c.counted)
        .select_from(games.join(rooms).join(results))
        .where(is_of_club(club_id), *where)
        .order_by(games.c.closing_number, games.c.id, results.c.rank, SEAT_ID)
    )
    for _, group in groupby(rows, key=lambda row: row.id):
        first, *_ = of_game = list(group)
        attempt = first.attempt and RecordAttempt(**first.attempt)
        yield ClubGame._make((*first[:10], attempt, [Placed(*row[-4:]) for row in of_game]))
