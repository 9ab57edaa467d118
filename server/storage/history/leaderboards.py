"""Reading the server's ladders. Only public games feed them, so they take no scope."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection, ScalarSelect, func, select, tuple_

from server.rankings.qualifying import Lack
from server.rankings.ratings import ALL_TIME, Skill, mu_above
from server.rankings.totals import RatingTotal
from server.storage.engine.paging import Page, fetch_page, shared_ranks
from server.storage.people.players import LISTED_COLUMNS, Listed
from server.storage.tables import players, ratings

RATING_TOTAL = [ratings.c[name] for name in RatingTotal._fields]


@dataclass(frozen=True, slots=True)
class Ranked:
    rank: int
    """A provisional player's follows those of all the ranked, and only the API tells it."""
    player: Listed
    skill: Skill
    wins: int
    lack: Lack | None
    """Whoever lacks anything is provisional."""


def leaderboard(db: Connection, game: str, page: int, period: str = ALL_TIME) -> Page[Ranked]:
    """The ranked and then the provisional, each best first."""
    query = (
        select(ratings.c.player_id, *RATING_TOTAL)
        .where(ratings.c.game == game, ratings.c.period == period)
        .order_by(ratings.c.is_ranked.desc(), ratings.c.mu.desc(), ratings.c.player_id.desc())
    )
    rows, has_more = fetch_page(db, query, page)
    totals = {player: RatingTotal(*total) for player, *total in rows}
    # A join would also look up everyone on the earlier pages, only to skip them.
    listed = select(*LISTED_COLUMNS).where(players.c.id.in_(list(totals)))
    named = {row.id: Listed(*row) for row in db.execute(listed)}
    shown = [(total.is_ranked, total.skill.rating) for total in totals.values()]
    ahead = 0
    if shown and page > 1:
        is_ranked, rating = shown[0]
        counted = players_ahead(game, rating, period, is_ranked=is_ranked)
        ahead = db.execute(select(counted)).scalar_one()
    ranked = [
        Ranked(rank, named[player], total.skill, total.wins, total.progress.lack)
        for rank, (player, total) in zip(
            shared_ranks(shown, page, ahead + 1), totals.items(), strict=True
        )
    ]
    return Page(ranked, page, has_more)


def players_ahead(
    game: str, rating: int, period: str = ALL_TIME, *, is_ranked: bool = True
) -> ScalarSelect[int]:
    """How many come before someone with this rating, which is counted in the index alone."""
    is_ahead = tuple_(ratings.c.is_ranked, ratings.c.mu) > (is_ranked, mu_above(rating))
    on_ladder = ratings.c.game == game, ratings.c.period == period
    return select(func.count()).where(*on_ladder, is_ahead).scalar_subquery()


def first_month(db: Connection, game: str) -> date | None:
    """The first that has a ladder of its own. In order, a year's period comes before its months."""
    earliest = select(func.min(ratings.c.period)).where(ratings.c.game == game)
    first_year = earliest.correlate(None).scalar_subquery()
    month = db.scalar(earliest.where(ratings.c.period > first_year))
    return date.fromisoformat(f"{month}-01") if month else None
