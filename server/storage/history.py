"""Reading the past: leaderboards and finished games. No query here grows with the database."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import count

from sqlalchemy import Connection, func, select

from server.games.contract import Json
from server.games.results import Unrated
from server.games.seats import PlayerId
from server.rankings.ratings import ALL_TIME, Skill
from server.storage.journal import Entry, Opening, find_opening, read_entries
from server.storage.paging import PAGE_SIZE, Page, fetch_page
from server.storage.players import PLAYER_COLUMNS, Player, players_of
from server.storage.tables import games, players, ratings, results, rooms


@dataclass(frozen=True, slots=True)
class Ranked:
    player: Player
    skill: Skill
    wins: int


@dataclass(frozen=True, slots=True)
class Placing:
    score: int
    rank: int
    rating_before: int | None
    rating_after: int | None
    weight: float | None


@dataclass(frozen=True, slots=True)
class PastGame:
    """As one player had it."""

    id: int
    game: str
    settings: Json
    finished_at: datetime
    unrated: Unrated | None
    placing: Placing
    opponents: Sequence[Player]


@dataclass(frozen=True, slots=True)
class FinishedGame:
    id: int
    night_id: str
    finished_at: datetime
    unrated: Unrated | None
    opening: Opening
    entries: list[Entry]
    placings: dict[PlayerId, Placing]


_PLACING = [results.c[name] for name in Placing.__slots__]


def leaderboard(db: Connection, game: str, page: int, period: str = ALL_TIME) -> Page[Ranked]:
    query = (
        select(ratings.c.player_id, ratings.c.mu, ratings.c.sigma, ratings.c.games, ratings.c.wins)
        .where(ratings.c.game == game, ratings.c.period == period)
        .order_by(ratings.c.mu.desc(), ratings.c.player_id.desc())
    )
    rows, has_more = fetch_page(db, query, page)
    # A join would also look up everyone on the earlier pages, only to skip them.
    shown = select(*PLAYER_COLUMNS).where(players.c.id.in_([row.player_id for row in rows]))
    named = {row.id: Player(*row) for row in db.execute(shown)}
    ranked = [Ranked(named[row.player_id], Skill(*row[1:4]), row.wins) for row in rows]
    return Page(ranked, page, has_more)


def first_finish(db: Connection) -> datetime | None:
    moment: datetime | None = db.scalar(select(func.min(games.c.finished_at)))
    return moment


def games_of(db: Connection, player: PlayerId, page: int, size: int = PAGE_SIZE) -> Page[PastGame]:
    about = games.c.id, games.c.game, games.c.settings, results.c.finished_at, games.c.unrated
    query = (
        select(*about, *_PLACING)
        .select_from(results.join(games))
        .where(results.c.player_id == player)
        .order_by(results.c.finished_at.desc(), results.c.game_id.desc())
    )
    rows, has_more = fetch_page(db, query, page, size)
    everyone = players_of(db, [row.id for row in rows])
    past = [
        PastGame(
            row.id,
            row.game,
            row.settings,
            row.finished_at,
            # In a rated game, a person goes unrated for one reason only.
            row.unrated or (None if row.rating_after is not None else "inhuman-speed"),
            Placing(*row[len(about) :]),
            [other for other in everyone[row.id] if other.id != player],
        )
        for row in rows
    ]
    return Page(past, page, has_more)


def all_games_of(db: Connection, player: PlayerId) -> list[PastGame]:
    past: list[PastGame] = []
    for number in count(1):
        page = games_of(db, player, number, size=1000)
        past += page.items
        if not page.has_more:
            break
    return past


def find_finished(db: Connection, game_id: int) -> FinishedGame | None:
    """An unfinished game is not found: its deal is still a secret."""
    about = games.c.room_code, games.c.game_number, games.c.finished_at, games.c.unrated
    game = db.execute(
        select(*about, rooms.c.night_id)
        .select_from(games.join(rooms))
        .where(games.c.id == game_id, games.c.finished_at.is_not(None))
    ).first()
    opening = find_opening(db, game.room_code, game.game_number) if game else None
    if game is None or opening is None:
        return None
    rows = db.execute(
        select(results.c.player_id, *_PLACING)
        .where(results.c.game_id == game_id)
        .order_by(results.c.rank)
    )
    placings = {player: Placing(*placing) for player, *placing in rows}
    entries = read_entries(db, game.room_code, game.game_number)
    return FinishedGame(
        game_id, game.night_id, game.finished_at, game.unrated, opening, entries, placings
    )
