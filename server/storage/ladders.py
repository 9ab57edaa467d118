"""What a finished game does to ratings, careers and rivalries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import permutations

from sqlalchemy import Connection, bindparam, select

from server.games.results import Standing
from server.games.seats import PlayerId
from server.rankings.ratings import ALL_TIME, Pair, Skill, periods, rate, weights
from server.storage.rows import upsert
from server.storage.tables import careers, ratings, rivalries

LEAD_LASTS = timedelta(days=1)

_RECENT_RIVALRIES = select(rivalries).where(
    rivalries.c.player_id.in_(bindparam("ids")),
    rivalries.c.rival_id.in_(bindparam("ids")),
    rivalries.c.lead_since > bindparam("since"),
)
_RATINGS = select(ratings).where(
    ratings.c.game == bindparam("game"),
    ratings.c.period.in_(bindparam("periods")),
    ratings.c.player_id.in_(bindparam("ids")),
)


@dataclass(frozen=True, slots=True)
class RatingChange:
    rating_before: int
    rating_after: int
    rated_number: int
    weight: float


def add_to_careers(db: Connection, game: str, people: Sequence[Standing]) -> None:
    rows = [
        {
            "player_id": one.player,
            "game": game,
            "games": 1,
            "wins": int(one.rank == 1),
            "right_answers": one.form.right,
            "wrong_answers": one.form.wrong,
            "took_ms": one.form.took,
        }
        for one in people
    ]
    upsert(db, careers, rows, adding=("games", "wins", "right_answers", "wrong_answers", "took_ms"))


def add_to_rivalries(
    db: Connection, people: Sequence[Standing], now: datetime, *, rated: bool
) -> dict[Pair, int]:
    """Gives each pair's lead of today, as it was before this game."""
    ids = [one.player for one in people]
    recent = db.execute(_RECENT_RIVALRIES, {"ids": ids, "since": now - LEAD_LASTS})
    today = {(row.player_id, row.rival_id): (row.lead, row.lead_since) for row in recent}
    rows = []
    for one, rival in permutations(people, 2):
        won, lost = int(one.rank < rival.rank), int(one.rank > rival.rank)
        lead, since = today.get((one.player, rival.player), (0, now))
        rows.append(
            {
                "player_id": one.player,
                "rival_id": rival.player,
                "games": 1,
                "wins": won,
                "losses": lost,
                "lead": lead + won - lost if rated else lead,
                "lead_since": since,
            }
        )
    upsert(db, rivalries, rows, adding=("games", "wins", "losses"))
    return {pair: lead for pair, (lead, _) in today.items()}


def add_to_ratings(
    db: Connection, game: str, people: Sequence[Standing], leads: Mapping[Pair, int], now: datetime
) -> dict[PlayerId, RatingChange]:
    ids, weight = [one.player for one in people], weights(people, leads)
    best = min(one.rank for one in people)
    stored = db.execute(_RATINGS, {"game": game, "periods": periods(now), "ids": ids})
    known = {(row.period, row.player_id): row for row in stored}
    rows, changes = [], {}
    for period in periods(now):
        old = {player: known[period, player] for player in ids if (period, player) in known}
        before = dict.fromkeys(ids, Skill())
        before |= {player: Skill(row.mu, row.sigma, row.games) for player, row in old.items()}
        after = rate(people, before, weight)
        for one in people:
            player, skill = one.player, after[one.player]
            peak = max(skill.rating, old[player].peak) if player in old else skill.rating
            key = {"game": game, "period": period, "player_id": player}
            rows.append(
                {**key, "mu": skill.mu, "sigma": skill.sigma, "games": skill.games}
                | {"wins": int(one.rank == best), "peak": peak}
            )
            if period == ALL_TIME:
                was = before[player].rating
                changes[player] = RatingChange(was, skill.rating, skill.games, weight[player])
    upsert(db, ratings, rows, adding=("wins",))
    return changes
