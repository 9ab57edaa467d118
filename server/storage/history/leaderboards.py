"""Reading the server's ladders. Only public games feed them, so they take no scope."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, func, select

from server.rankings.ratings import ALL_TIME, POINTS_PER_MU, Skill
from server.storage.engine.paging import Page, fetch_page, shared_ranks
from server.storage.people.players import LISTED_COLUMNS, Listed
from server.storage.tables import players, ratings


@dataclass(frozen=True, slots=True)
class Ranked:
    rank: int
    player: Listed
    skill: Skill
    wins: int


def leaderboard(db: Connection, game: str, page: int, period: str = ALL_TIME) -> Page[Ranked]:
    query = (
        select(ratings.c.player_id, ratings.c.mu, ratings.c.sigma, ratings.c.games, ratings.c.wins)
        .where(ratings.c.game == game, ratings.c.period == period)
        .order_by(ratings.c.mu.desc(), ratings.c.player_id.desc())
    )
    rows, has_more = fetch_page(db, query, page)
    # A join would also look up everyone on the earlier pages, only to skip them.
    shown = select(*LISTED_COLUMNS).where(players.c.id.in_([row.player_id for row in rows]))
    named = {row.id: Listed(*row) for row in db.execute(shown)}
    skills = [Skill(*row[1:4]) for row in rows]
    first_rank = _rank_of(db, game, period, skills[0]) if skills and page > 1 else 1
    ranks = shared_ranks([skill.rating for skill in skills], page, first_rank)
    ranked = [
        Ranked(rank, named[row.player_id], skill, row.wins)
        for rank, row, skill in zip(ranks, rows, skills, strict=True)
    ]
    return Page(ranked, page, has_more)


def first_month(db: Connection, game: str) -> datetime | None:
    """The first that has a ladder of its own. In order, a year's period comes before its months."""
    earliest = select(func.min(ratings.c.period)).where(ratings.c.game == game)
    first_year = earliest.correlate(None).scalar_subquery()
    month = db.scalar(earliest.where(ratings.c.period > first_year))
    return datetime.fromisoformat(f"{month}-01") if month else None


def _rank_of(db: Connection, game: str, period: str, skill: Skill) -> int:
    """Only those very near it can round to the same rating, and need a closer look."""
    on_ladder = ratings.c.game == game, ratings.c.period == period
    point_above = skill.mu + 1.5 / POINTS_PER_MU
    well_ahead = select(func.count()).where(*on_ladder, ratings.c.mu > point_above)
    close = select(ratings.c.mu).where(
        *on_ladder, ratings.c.mu > skill.mu, ratings.c.mu <= point_above
    )
    just_ahead = sum(Skill(mu).rating > skill.rating for mu in db.scalars(close))
    return 1 + db.execute(well_ahead).scalar_one() + just_ahead
