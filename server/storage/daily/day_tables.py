"""A day's table, for the server and for a club. A time spoils nothing, so they take no scope.

Equal times share a rank. Those that only a script could set come after all the others.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, true, tuple_

from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.storage.clubs.roster import Roster
from server.storage.daily.attempts import FIRST_STARTED, Attempt
from server.storage.engine.paging import PAGE_SIZE, Page, fetch_page
from server.storage.people.players import LISTED_COLUMNS, Listed, Player, owner_id
from server.storage.tables import daily_attempts, players, roster


class Merit(NamedTuple):
    """Lower is better."""

    too_fast: bool
    took_ms: Ms


@dataclass(frozen=True, slots=True)
class DailyRow:
    rank: int
    player: Player
    merit: Merit
    game_id: int


_MERIT = daily_attempts.c[Merit._fields]
_IS_PUZZLE = daily_attempts.c.day == bindparam("day"), daily_attempts.c.game == bindparam("game")
# SQLite uses the index only for a flag that is compared with something.
_IS_LISTED = *_IS_PUZZLE, daily_attempts.c.is_listed == true()

_maker = players.alias()
_TABLE = (
    select(*_MERIT, daily_attempts.c.game_id, *LISTED_COLUMNS)
    .select_from(daily_attempts)
    .join(_maker, _maker.c.id == daily_attempts.c.player_id)
    .join(players, players.c.id == owner_id(_maker))
    .where(*_IS_LISTED)
    .order_by(*_MERIT, daily_attempts.c.game_id)
)
_COUNT = select(func.count()).select_from(daily_attempts).where(*_IS_LISTED)
_AHEAD = _COUNT.where(
    tuple_(*_MERIT) < tuple_(*(bindparam(column.name, type_=column.type) for column in _MERIT))
)

_PERSON = owner_id()
_ON_ROSTER = select(_PERSON).join_from(roster, players).where(roster.c.club_id == bindparam("club"))
_THEIR_IDS = _ON_ROSTER.union(select(_maker.c.id).where(_maker.c.merged_into.in_(_ON_ROSTER)))
_OF_CLUB = (
    select(*_MERIT, daily_attempts.c.game_id, daily_attempts.c.counts, _PERSON.label("person"))
    .join_from(daily_attempts, players)
    .where(*_IS_PUZZLE, daily_attempts.c.player_id.in_(_THEIR_IDS))
    .order_by(FIRST_STARTED)
)


def server_table(
    db: Connection, day: date, game: str, page: int, size: int = PAGE_SIZE
) -> Page[DailyRow]:
    rows, has_more = fetch_page(db, _TABLE, page, size, {"day": day, "game": game})
    results = [(Listed(*row[3:]), Merit(*row[:2]), row.game_id) for row in rows]
    # A tie may have begun on an earlier page.
    known = {results[0][1]: _rank(db, day, game, results[0][1])} if results and page > 1 else {}
    return Page(_ranked(results, (page - 1) * size + 1, known), page, has_more)


def club_table(db: Connection, club: Roster, day: date, game: str) -> list[DailyRow]:
    """Where several players are one member, the first of them to start stands for that member."""
    has_started: set[PlayerId] = set()
    results = []
    for row in db.execute(_OF_CLUB, {"club": club.club_id, "day": day, "game": game}):
        member = club.member(row.person)
        if member and member.is_admitted and member.id not in has_started:
            has_started.add(member.id)
            if row.counts:
                results.append((member, Merit(*row[:2]), row.game_id))
    return _ranked(sorted(results, key=lambda result: result[1]), 1, {})


def count_listed(db: Connection, day: date, game: str) -> int:
    return db.execute(_COUNT, {"day": day, "game": game}).scalar_one()


def rank_on_server(db: Connection, attempt: Attempt) -> int | None:
    if not attempt.is_listed or attempt.took_ms is None:
        return None
    return _rank(db, attempt.day, attempt.game, Merit(attempt.too_fast, attempt.took_ms))


def _rank(db: Connection, day: date, game: str, merit: Merit) -> int:
    return 1 + db.execute(_AHEAD, {"day": day, "game": game, **merit._asdict()}).scalar_one()


def _ranked(
    best_first: Iterable[tuple[Player, Merit, int]], first_place: int, rank_of: dict[Merit, int]
) -> list[DailyRow]:
    return [
        DailyRow(rank_of.setdefault(merit, place), player, merit, game_id)
        for place, (player, merit, game_id) in enumerate(best_first, start=first_place)
    ]
