"""One player's finished games, as a viewer may see them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import count

from sqlalchemy import (
    Connection,
    String,
    bindparam,
    except_,
    exists,
    func,
    literal,
    select,
    union_all,
)

from server.games.kit.contract import Json
from server.games.kit.results import Unrated
from server.games.kit.seats import PlayerId
from server.rankings.ratings import is_between_rivals
from server.storage.engine.paging import PAGE_SIZE, Page, Query, fetch_page
from server.storage.history.game_status import RESULT_OFF_LADDER, VOIDED_BY, OffLadder, Voider
from server.storage.history.scope import IS_SEEN, VISIBILITY, Scope, Visibility
from server.storage.history.tallies import Absence
from server.storage.people.players import LISTED_COLUMNS, SEAT_ID, GivenNames, Listed, players_of
from server.storage.tables import daily_attempts, games, players, results, rooms, seats

_GAMES_AT_ONCE = 1000


@dataclass(frozen=True, slots=True)
class Placing:
    score: int
    rank: int
    rating_before: int | None
    rating_after: int | None
    weight: float | None
    departure: Absence | None
    counted: bool
    """False for a bot, and for whoever was too fast to be a person."""


@dataclass(frozen=True, slots=True)
class PastGame:
    """A finished game, from the side of one of its players."""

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
    visibility: Visibility
    on_paper: bool
    voided_by: Voider | None
    off_ladder: OffLadder | None
    daily_ms: int | None
    """The time, if this was an attempt at a daily that was played to the end."""

    @property
    def counts(self) -> bool:
        return is_between_rivals(self.unrated, 1 + len(self.opponents))


PLACING = [results.c[name] for name in Placing.__slots__]

_DAILY_MS = select(daily_attempts.c.took_ms).where(daily_attempts.c.room_code == rooms.c.code)
_PLAYER = bindparam("player", type_=String)
_ALL_GAMES = (
    select(games.c.id, games.c.game, games.c.settings, results.c.finished_at, games.c.unrated)
    .add_columns(games.c.length, games.c.on_paper, VOIDED_BY, rooms.c.given_names)
    .add_columns(RESULT_OFF_LADDER.label("off_ladder"), IS_SEEN.label("is_seen"))
    .add_columns(_DAILY_MS.scalar_subquery().label("daily_ms"), *VISIBILITY, *PLACING)
    .select_from(results.join(games).join(rooms).join(players, players.c.id == _PLAYER))
    .where(results.c.player_id == _PLAYER)
    .order_by(results.c.finished_at.desc(), results.c.game_id.desc())
)
_SEEN_GAMES = _ALL_GAMES.where(IS_SEEN)
_COUNT_SEEN = (
    select(func.count())
    .select_from(results.join(games).join(rooms))
    .where(results.c.player_id == _PLAYER, IS_SEEN)
)


def games_of(
    db: Connection, scope: Scope, player: PlayerId, page: int, size: int = PAGE_SIZE
) -> Page[PastGame]:
    """Newest first."""
    return _page_of(db, scope, player, _SEEN_GAMES, page, size)


def all_games_of(db: Connection, scope: Scope, player: PlayerId) -> list[PastGame]:
    return _every_page(db, scope, player, _SEEN_GAMES)


def own_games(db: Connection, player: PlayerId) -> list[PastGame]:
    """All that they have a result in. Those that they may see no more name nobody else."""
    return _every_page(db, Scope(player), player, _ALL_GAMES)


def count_games_of(db: Connection, scope: Scope, player: PlayerId) -> int:
    return db.execute(_COUNT_SEEN, scope.values(player=player)).scalar_one()


def count_own_games(db: Connection, player: PlayerId) -> int:
    return db.execute(select(func.count()).where(results.c.player_id == player)).scalar_one()


def _every_page(db: Connection, scope: Scope, player: PlayerId, listed: Query) -> list[PastGame]:
    past: list[PastGame] = []
    for number in count(1):
        page = _page_of(db, scope, player, listed, number, _GAMES_AT_ONCE)
        past += page.items
        if not page.has_more:
            break
    return past


def _page_of(
    db: Connection, scope: Scope, player: PlayerId, listed: Query, page: int, size: int
) -> Page[PastGame]:
    rows, has_more = fetch_page(db, listed, page, size, scope.values(player=player))
    given = {row.id: row.given_names for row in rows if row.is_seen}
    everyone = players_of(db, list(given), given)
    absences = _absences(db, list(given), given, but=player)
    past = [
        PastGame(
            row.id,
            row.game,
            row.settings,
            row.finished_at,
            row.unrated,
            row.length,
            Placing(*row[-len(PLACING) :]),
            [other for other in everyone[row.id] if other.id != player],
            absences[row.id],
            Visibility.in_row(row),
            row.on_paper,
            row.voided_by,
            row.off_ladder,
            row.daily_ms,
        )
        for row in rows
    ]
    return Page(past, page, has_more)


def _absences(
    db: Connection, game_ids: Sequence[int], given: GivenNames, *, but: PlayerId
) -> dict[int, list[tuple[Listed, Absence]]]:
    # No index finds a seat's result, so looking for each would go through its whole game.
    never_came = except_(
        select(seats.c.game_id, seats.c.player_id).where(seats.c.game_id.in_(game_ids)),
        select(results.c.game_id, SEAT_ID).where(results.c.game_id.in_(game_ids)),
    ).subquery()
    abandoner_has_result = exists().where(
        results.c.game_id == games.c.id, games.c.abandoned_by == SEAT_ID
    )
    absent = union_all(
        select(results.c.game_id, results.c.player_id, results.c.departure).where(
            results.c.game_id.in_(game_ids), results.c.departure.is_not(None)
        ),
        select(*never_came.c, literal("never-came")),
        select(games.c.id, games.c.abandoned_by, literal("abandoned")).where(
            games.c.id.in_(game_ids), games.c.abandoned_by.is_not(None), ~abandoner_has_result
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
