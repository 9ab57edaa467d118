"""Reading the past: leaderboards, and each player's games."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from server.games.results import Unrated
from server.games.seats import PlayerId
from server.rankings.ratings import Skill
from server.storage.paging import Page, fetch_page
from server.storage.players import PLAYER_COLUMNS, Player
from server.storage.tables import games, players, ratings, results


@dataclass(frozen=True, slots=True)
class Ranked:
    player: Player
    skill: Skill


@dataclass(frozen=True, slots=True)
class PastGame:
    game_id: int
    game: str
    finished_at: datetime
    score: int
    rank: int
    rating_before: int | None
    rating_after: int | None
    unrated: Unrated | None
    opponents: Sequence[Player]


def leaderboard(db: Connection, game: str, page: int) -> Page[Ranked]:
    query = (
        select(*PLAYER_COLUMNS, ratings.c.mu, ratings.c.sigma, ratings.c.games)
        .select_from(ratings.join(players))
        .where(ratings.c.game == game)
        .order_by(ratings.c.mu.desc(), ratings.c.player_id)
    )
    rows, has_more = fetch_page(db, query, page)
    return Page([Ranked(Player(*row[:3]), Skill(*row[3:])) for row in rows], page, has_more)


def skills_of(db: Connection, player: PlayerId) -> dict[str, Skill]:
    rows = db.execute(select(ratings).where(ratings.c.player_id == player))
    return {row.game: Skill(row.mu, row.sigma, row.games) for row in rows}


def games_of(db: Connection, player: PlayerId, page: int) -> Page[PastGame]:
    query = (
        select(results, games.c.game, games.c.unrated)
        .join(games)
        .where(results.c.player_id == player)
        .order_by(results.c.finished_at.desc(), results.c.game_id.desc())
    )
    rows, has_more = fetch_page(db, query, page)
    opponents = _opponents(db, player, [row.game_id for row in rows])
    past = [
        PastGame(
            row.game_id,
            row.game,
            row.finished_at,
            row.score,
            row.rank,
            row.rating_before,
            row.rating_after,
            # In a rated game, a person goes unrated for one reason only.
            row.unrated or (None if row.rating_after is not None else "too-fast"),
            opponents[row.game_id],
        )
        for row in rows
    ]
    return Page(past, page, has_more)


def _opponents(db: Connection, player: PlayerId, game_ids: list[int]) -> dict[int, list[Player]]:
    rows = db.execute(
        select(results.c.game_id, *PLAYER_COLUMNS)
        .select_from(results.join(players))
        .where(results.c.game_id.in_(game_ids), results.c.player_id != player)
        .order_by(results.c.rank, players.c.name)
    )
    opponents = defaultdict(list)
    for game_id, *columns in rows:
        opponents[game_id].append(Player(*columns))
    return opponents
