"""Reading one player's career: their totals, their rating over time, and their rivals.

Only public games feed these, so they take no scope.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from math import ceil
from typing import NamedTuple

from sqlalchemy import Connection, select, union_all

from server.games.kit.results import Accuracy
from server.games.kit.seats import PlayerId
from server.rankings.qualifying import Lack
from server.rankings.ratings import ALL_TIME, Skill
from server.rankings.totals import RatingTotal
from server.storage.engine.paging import PAGE_SIZE, Page, fetch_page
from server.storage.history.leaderboards import RATING_TOTAL, players_ahead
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
    rank: int | None
    lack: Lack | None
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
    rows = db.execute(
        select(careers, *RATING_TOTAL)
        .select_from(careers.outerjoin(ratings, its_rating))
        .where(careers.c.player_id == player)
        .order_by(careers.c.games.desc(), careers.c.game)
    ).all()
    totals = {row.game: RatingTotal(*row[len(careers.c) :]) for row in rows if row.mu is not None}
    ranks, points = (_ranks(db, totals), _points(db, player, totals)) if totals else ({}, {})
    found = []
    for _, game, games, wins, *accuracy in (row[: len(careers.c)] for row in rows):
        total = totals.get(game)
        found.append(
            Career(
                game,
                games,
                wins,
                Accuracy(*accuracy),
                skill=total.skill if total else None,
                peak=total.peak if total else None,
                rank=ranks.get(game),
                lack=total.progress.lack if total else None,
                points=points.get(game, []),
            )
        )
    return found


def rivals_of(db: Connection, player: PlayerId, page: int, size: int = PAGE_SIZE) -> Page[Rivalry]:
    query = (
        select(*LISTED_COLUMNS, rivalries.c.games, rivalries.c.wins, rivalries.c.losses)
        .select_from(rivalries.join(players, players.c.id == rivalries.c.rival_id))
        .where(rivalries.c.player_id == player)
        .order_by(rivalries.c.games.desc(), rivalries.c.rival_id.desc())
    )
    rows, has_more = fetch_page(db, query, page, size)
    return Page([Rivalry(Listed(*row[:-3]), *row[-3:]) for row in rows], page, has_more)


def _ranks(db: Connection, totals: Mapping[str, RatingTotal]) -> dict[str, int]:
    counts = (players_ahead(game, total.skill.rating) for game, total in totals.items())
    ahead = zip(totals, db.execute(select(*counts)).one(), strict=True)
    return {game: count + 1 for game, count in ahead if totals[game].is_ranked}


def _points(
    db: Connection, player: PlayerId, totals: Mapping[str, RatingTotal]
) -> dict[str, list[RatingPoint]]:
    samples = (
        select(results.c.game, results.c.rated_number, results.c.finished_at)
        .add_columns(results.c.rating_after)
        .where(results.c.player_id == player, results.c.game == game)
        .where(results.c.rated_number.in_(range(it.games, 0, -ceil(it.games / CHART_POINTS))))
        for game, it in totals.items()
    )
    points = defaultdict(list)
    for game, *point in sorted(db.execute(union_all(*samples))):
        points[game].append(RatingPoint(*point))
    return points
