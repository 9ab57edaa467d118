"""Closing a game. Its results and rating changes share the transaction of its last event."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import datetime

from sqlalchemy import Connection, delete, insert, select, update

from server.games.results import Result, Standing, Unrated
from server.games.seats import PlayerId
from server.rankings.ratings import Skill, rate
from server.storage.magazines import shelve_raced_magazine
from server.storage.tables import games, ratings, results


@dataclass(frozen=True, slots=True)
class Closing:
    room_code: str
    game_number: int
    deal: object
    result: Result
    unrated: Unrated | None
    rated: tuple[Standing, ...]


@dataclass(frozen=True, slots=True)
class Summary:
    """What only the database can tell about a finished game."""

    game_id: int
    unrated: Unrated | None
    ratings: Mapping[PlayerId, tuple[int, int]]
    """Before and after, for those who were rated."""


def close_game(db: Connection, closing: Closing, now: datetime) -> Summary:
    game_id, game = db.execute(
        update(games)
        .where(games.c.room_code == closing.room_code, games.c.game_number == closing.game_number)
        .values(finished_at=now, unrated=closing.unrated)
        .returning(games.c.id, games.c.game)
    ).one()
    changes = _rate(db, game, closing.rated) if closing.rated else {}
    rows = []
    for standing in closing.result.standings:
        before, after = changes.get(standing.player, (None, None))
        rows.append(
            {
                "game_id": game_id,
                "player_id": standing.player,
                "finished_at": now,
                "score": standing.score,
                "rank": standing.rank,
                "rating_before": before,
                "rating_after": after,
            }
        )
    # The primary key of these rows is what makes it impossible to rate a game twice.
    db.execute(insert(results), rows)
    shelve_raced_magazine(db, closing.deal, game_id, now)
    return Summary(game_id, closing.unrated, changes)


def find_summary(db: Connection, code: str, game_number: int) -> Summary | None:
    rows = db.execute(
        select(results, games.c.unrated)
        .join(games)
        .where(games.c.room_code == code, games.c.game_number == game_number)
    ).all()
    if not rows:
        return None
    changes = {
        row.player_id: (row.rating_before, row.rating_after)
        for row in rows
        if row.rating_after is not None
    }
    return Summary(rows[0].game_id, rows[0].unrated, changes)


def _rate(
    db: Connection, game: str, standings: tuple[Standing, ...]
) -> dict[PlayerId, tuple[int, int]]:
    before = {standing.player: Skill() for standing in standings}
    theirs = ratings.c.game == game, ratings.c.player_id.in_(before)
    for row in db.execute(select(ratings).where(*theirs)):
        before[row.player_id] = Skill(row.mu, row.sigma, row.games)
    after = rate(standings, before)
    db.execute(delete(ratings).where(*theirs))
    db.execute(
        insert(ratings),
        [{"game": game, "player_id": player, **asdict(skill)} for player, skill in after.items()],
    )
    return {player: (before[player].rating, after[player].rating) for player in after}
