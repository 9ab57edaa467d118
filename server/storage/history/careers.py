"""Reading one player's career: their totals, their rating over time, and their rivals.

Only public games feed these, so they take no scope.
"""

from dataclasses import dataclass
from datetime import datetime
from math import ceil
from typing import NamedTuple

from sqlalchemy import Connection, select

from server.games.kit.results import Accuracy
from server.games.kit.seats import PlayerId
from server.rankings.ratings import ALL_TIME, Skill
from server.storage.engine.paging import PAGE_SIZE, Page, fetch_page
from server.storage.people.players import LISTED_COLUMNS, Listed
from server.storage.tables import careers, players, ratings, results, rivalries

CHART_POINTS = 120
"""A longer career is sampled evenly, which a chart's width cannot tell from the whole."""


class RatingPoint(NamedTuple):
    number: int
    at: datetime
    rating: int


@dataclass(frozen=True, slots=True)
class Career:
    game: str
    games: int
    wins: int
    accuracy: Accuracy
    skill: Skill | None
    peak: int | None
    points: list[RatingPoint]


@dataclass(frozen=True, slots=True)
class Rivalry:
    rival: Listed
    games: int
    wins: int
    losses: int


def careers_of(db: Connection, player: PlayerId) -> list[Career]:
    its_rating = (
        (ratings.c.player_id == player)
        & (ratings.c.game == careers.c.game)
        & (ratings.c.period == ALL_TIME)
    )
    query = (
        select(careers, ratings.c.mu, ratings.c.sigma, ratings.c.peak)
        .add_columns(ratings.c.games.label("rated_games"))
        .select_from(careers.outerjoin(ratings, its_rating))
        .where(careers.c.player_id == player)
    )
    found = []
    for row in db.execute(query).all():
        rated = row.rated_games
        found.append(
            Career(
                row.game,
                row.games,
                row.wins,
                Accuracy(row.right_answers, row.wrong_answers, row.took_ms),
                skill=Skill(row.mu, row.sigma, rated) if rated else None,
                peak=row.peak,
                points=_points(db, player, row.game, rated) if rated else [],
            )
        )
    return sorted(found, key=lambda career: -career.games)


def rivals_of(db: Connection, player: PlayerId, page: int, size: int = PAGE_SIZE) -> Page[Rivalry]:
    query = (
        select(*LISTED_COLUMNS, rivalries.c.games, rivalries.c.wins, rivalries.c.losses)
        .select_from(rivalries.join(players, players.c.id == rivalries.c.rival_id))
        .where(rivalries.c.player_id == player)
        .order_by(rivalries.c.games.desc(), rivalries.c.rival_id.desc())
    )
    rows, has_more = fetch_page(db, query, page, size)
    return Page([Rivalry(Listed(*row[:-3]), *row[-3:]) for row in rows], page, has_more)


def _points(db: Connection, player: PlayerId, game: str, rated_games: int) -> list[RatingPoint]:
    numbers = range(rated_games, 0, -ceil(rated_games / CHART_POINTS))
    rows = db.execute(
        select(results.c.rated_number, results.c.finished_at, results.c.rating_after)
        .where(results.c.player_id == player, results.c.game == game)
        .where(results.c.rated_number.in_(numbers))
        .order_by(results.c.rated_number)
    )
    return [RatingPoint(*row) for row in rows]
