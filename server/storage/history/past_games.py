"""Reading the past: leaderboards and finished games. No query here grows with the database."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import count

from sqlalchemy import ColumnElement, Connection, func, literal, select, union_all

from server.games.kit.contract import Json
from server.games.kit.results import Unrated
from server.games.kit.seats import PlayerId
from server.rankings.ratings import ALL_TIME, POINTS_PER_MU, Skill, is_between_rivals
from server.storage.engine.paging import PAGE_SIZE, Page, fetch_page, shared_ranks
from server.storage.history.nights import night_of_game
from server.storage.history.tallies import Absence
from server.storage.live.journal import GameSetup, find_setup
from server.storage.people.players import (
    LISTED_COLUMNS,
    SEAT_ID,
    GivenNames,
    Listed,
    Player,
    players_of,
)
from server.storage.tables import games, players, ratings, results, rooms, seats


@dataclass(frozen=True, slots=True)
class Ranked:
    rank: int
    player: Listed
    skill: Skill
    wins: int


@dataclass(frozen=True, slots=True)
class Placing:
    score: int
    rank: int
    rating_before: int | None
    rating_after: int | None
    weight: float | None
    departure: Absence | None


@dataclass(frozen=True, slots=True)
class PastGame:
    """As one player had it."""

    id: int
    game: str
    settings: Json
    finished_at: datetime
    unrated: Unrated | None
    length: float
    placing: Placing
    opponents: Sequence[Listed]
    absences: Sequence[tuple[Listed, Absence]]
    """The others who were not there at the end, and a host who abandoned it with no seat."""

    @property
    def counts(self) -> bool:
        return is_between_rivals(self.unrated, 1 + len(self.opponents))


@dataclass(frozen=True, slots=True)
class FinishedGame:
    id: int
    night_id: str
    finished_at: datetime
    unrated: Unrated | None
    setup: GameSetup
    placings: dict[PlayerId, Placing]
    """By the ids in its journal. Whoever never came has none."""
    length: float
    absences: list[tuple[Player, Absence]]
    players: dict[PlayerId, Player]
    """In seat order, with namesakes numbered as they were in the room."""


_PLACING = [results.c[name] for name in Placing.__slots__]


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


def first_finish(db: Connection) -> datetime | None:
    moment: datetime | None = db.scalar(select(func.min(games.c.finished_at)))
    return moment


def games_of(db: Connection, player: PlayerId, page: int, size: int = PAGE_SIZE) -> Page[PastGame]:
    about = games.c.id, games.c.game, games.c.settings, results.c.finished_at, games.c.unrated
    query = (
        select(*about, games.c.length, rooms.c.given_names, *_PLACING)
        .select_from(results.join(games).join(rooms))
        .where(results.c.player_id == player)
        .order_by(results.c.finished_at.desc(), results.c.game_id.desc())
    )
    rows, has_more = fetch_page(db, query, page, size)
    given = {row.id: row.given_names for row in rows}
    everyone = players_of(db, list(given), given)
    absences = _absences(db, list(given), given, but=player)
    past = [
        PastGame(
            row.id,
            row.game,
            row.settings,
            row.finished_at,
            # In a rated game, a person goes unrated for one reason only.
            row.unrated or (None if row.rating_after is not None else "inhuman-speed"),
            row.length,
            Placing(*row[-len(_PLACING) :]),
            [other for other in everyone[row.id] if other.id != player],
            absences[row.id],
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


def count_games_of(db: Connection, player: PlayerId) -> int:
    return db.execute(select(func.count()).where(results.c.player_id == player)).scalar_one()


def find_finished(db: Connection, game_id: int) -> FinishedGame | None:
    """An unfinished game is not found: its deal is still a secret."""
    about = games.c.room_code, games.c.game_number, games.c.finished_at, games.c.unrated
    game = db.execute(
        select(*about, games.c.length).where(
            games.c.id == game_id,
            games.c.finished_at.is_not(None),
            games.c.unrated.is_distinct_from("practice"),
        )
    ).first()
    setup = find_setup(db, game.room_code, game.game_number) if game else None
    if game is None or setup is None:
        return None
    rows = db.execute(select(SEAT_ID, *_PLACING).where(results.c.game_id == game_id))
    placings = {player: Placing(*placing) for player, *placing in rows}
    seated = (one.id for one in setup.players if one.id in placings)
    best_first = sorted(seated, key=lambda player: placings[player].rank)
    night, played = night_of_game(db, setup)
    return FinishedGame(
        game_id,
        night.id,
        game.finished_at,
        game.unrated,
        setup,
        {player: placings[player] for player in best_first},
        game.length,
        night.absences_from(played) if played else [],
        {one.id: night.players[one.id] for one in setup.players},
    )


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


def _absences(
    db: Connection, game_ids: Sequence[int], given: GivenNames, *, but: PlayerId
) -> dict[int, list[tuple[Listed, Absence]]]:
    def has_result(game_id: ColumnElement[int], seat: ColumnElement[str]) -> ColumnElement[bool]:
        return select(results).where(results.c.game_id == game_id, seat == SEAT_ID).exists()

    absent = union_all(
        select(results.c.game_id, results.c.player_id, results.c.departure).where(
            results.c.game_id.in_(game_ids), results.c.departure.is_not(None)
        ),
        select(seats.c.game_id, seats.c.player_id, literal("never-came")).where(
            seats.c.game_id.in_(game_ids), ~has_result(seats.c.game_id, seats.c.player_id)
        ),
        select(games.c.id, games.c.abandoned_by, literal("abandoned")).where(
            games.c.id.in_(game_ids), ~has_result(games.c.id, games.c.abandoned_by)
        ),
    ).subquery()
    rows = db.execute(
        select(absent.c.game_id, absent.c.departure, *LISTED_COLUMNS)
        .join_from(absent, players, players.c.id == absent.c.player_id)
        .where(players.c.id != but)
        .order_by(players.c.name, players.c.namesake)
    )
    found = defaultdict(list)
    for game_id, absence, *columns in rows:
        player = Listed(*columns)
        found[game_id].append((player.called(given[game_id].get(player.id)), absence))
    return found
