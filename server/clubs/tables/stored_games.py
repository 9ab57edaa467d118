"""Reading a club's finished games."""

from collections.abc import Iterator
from itertools import groupby

from sqlalchemy import ColumnElement, Connection, select

from server.clubs.tables.game import ClubGame, Placed
from server.games.kit.results import RecordAttempt
from server.storage.history.scope import IS_VOIDED
from server.storage.people.players import SEAT_ID
from server.storage.tables import games, results, rooms, seasons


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
