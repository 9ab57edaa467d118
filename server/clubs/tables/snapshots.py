"""What a club's games added up to at a few points, so that only newer games need be folded.

Nothing ever has to invalidate a snapshot. It carries a digest of all that it was made from, and a
reader uses it only if the club's past still gives that digest. So a stale, damaged or missing one
costs time and nothing else. This relies on one rule: a finished game's results are never edited.
"""

import hashlib
import zlib
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import orjson
from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection, Text, cast, delete, func, select

from server.clubs.tables.stored_games import games_of_club, is_of_club
from server.clubs.tables.totals import RULES_VERSION, ClubTotals
from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.clubs.clubs import find_club
from server.storage.engine.upsert import upsert
from server.storage.history.scope import IS_VOIDED
from server.storage.tables import club_snapshots, games, results

MOST_RESULTS_IN_A_PAGE = 2000
"""About a second's work, for which every other page of the server would wait."""

_STRIDES = 8, 64
"""Snapshots are kept back at the last two multiples of each, counted in games. Most repairs are of
recent games, as when someone has played a night on a new phone, and then one of these still holds.
"""

_MOST_BYTES = 256 * 2**20
_TOTALS = TypeAdapter(ClubTotals)
_SEATS = TypeAdapter(list[PlayerId])
_FORMAT = RULES_VERSION, _TOTALS.json_schema()


class Snapshot(NamedTuple):
    club_id: str
    last_closing: int
    made_from: str
    seats: list[PlayerId]
    totals: bytes


@dataclass(frozen=True, slots=True)
class Past:
    """All that a club's totals depend on, as one transaction sees it."""

    club_id: str
    member_ids: Mapping[PlayerId, PlayerId]
    games: Sequence[tuple[int, int, str]]
    """The closing number, id and season of each that is not voided, in order."""

    def digest(self, last_closing: int, seats: Sequence[PlayerId], totals: bytes) -> str:
        """A merge of someone who had not yet played has no bearing on it."""
        merges = [(seat, one) for seat in seats if (one := self.member_ids.get(seat, seat)) != seat]
        played = self.games[: bisect_right(self.games, last_closing, key=lambda game: game[0])]
        return hashlib.sha256(orjson.dumps([_FORMAT, played, seats, merges]) + totals).hexdigest()

    @property
    def closings_to_keep(self) -> set[int]:
        count = len(self.games)
        back = {count - count % stride - more for stride in _STRIDES for more in (0, stride)}
        return {self.games[so_many - 1][0] for so_many in (count, *back) if so_many > 0}


class Renewal(NamedTuple):
    club_id: str
    new: list[Snapshot]
    closings_to_keep: set[int]


def read_past(db: Connection, club_id: str, member_ids: Mapping[PlayerId, PlayerId]) -> Past:
    rows = db.execute(
        select(games.c.closing_number, games.c.id, games.c.season_id)
        .where(is_of_club(club_id), games.c.closing_number.is_not(None), ~IS_VOIDED)
        .order_by(games.c.closing_number, games.c.id)
    ).all()
    return Past(club_id, member_ids, list(map(tuple, rows)))


def read_totals(db: Connection, past: Past) -> ClubTotals:
    """It refuses a long fold, which it meets only if a repair has overtaken `catch_up`."""
    totals, _, since = _resume(db, past)
    if _results_after(db, past, since) > MOST_RESULTS_IN_A_PAGE:
        raise Refusal("busy", message("refused-busy"))
    for game in games_of_club(db, past.club_id, games.c.closing_number > since, ~IS_VOIDED):
        totals.add(game, past.member_ids)
    return totals


def results_to_fold(db: Connection, past: Past) -> int:
    since = next((snapshot.last_closing for snapshot in _valid_snapshots(db, past)), 0)
    return _results_after(db, past, since)


def renew(db: Connection, past: Past) -> Renewal:
    """The slow half, which only reads."""
    (totals, seats, since), wanted, new = _resume(db, past), past.closings_to_keep, []
    for after, until in pairwise([since, *sorted(one for one in wanted if one > since)]):
        stretch = games.c.closing_number.between(after + 1, until)
        for game in games_of_club(db, past.club_id, stretch, ~IS_VOIDED):
            totals.add(game, past.member_ids)
            seats.update(one.seat for one in game.results)
        seated, packed = sorted(seats), zlib.compress(_TOTALS.dump_json(totals), level=1)
        new.append(
            Snapshot(past.club_id, until, past.digest(until, seated, packed), seated, packed)
        )
    return Renewal(past.club_id, new, wanted)


def store(db: Connection, renewal: Renewal) -> None:
    """It does no harm if the past has changed since, or if another server has done the same."""
    if find_club(db, renewal.club_id):
        outdated = club_snapshots.c.last_closing.not_in(renewal.closings_to_keep)
        theirs = club_snapshots.c.club_id == renewal.club_id
        db.execute(delete(club_snapshots).where(theirs, outdated))
        upsert(db, club_snapshots, [snapshot._asdict() for snapshot in renewal.new])


def _results_after(db: Connection, past: Past, closing: int) -> int:
    newer = is_of_club(past.club_id), games.c.closing_number > closing, ~IS_VOIDED
    return db.execute(select(func.count()).join_from(games, results).where(*newer)).scalar_one()


def _resume(db: Connection, past: Past) -> tuple[ClubTotals, set[PlayerId], int]:
    """The latest totals that hold, who has played in them, and their last closing number."""
    for snapshot in _valid_snapshots(db, past):
        # Anyone can work out a digest, and a restored backup may come from anyone.
        with suppress(zlib.error, ValidationError):
            return _unpack(snapshot.totals).copy(), set(snapshot.seats), snapshot.last_closing
    return ClubTotals(), set(), 0


@lru_cache(maxsize=8)  # This is a third of the work for a large club's page.
def _unpack(packed: bytes) -> ClubTotals:
    return _TOTALS.validate_json(zlib.decompressobj().decompress(packed, _MOST_BYTES))


def _valid_snapshots(db: Connection, past: Past) -> Iterator[Snapshot]:
    """Newest first. The rows are large, so each is read only when it is wanted."""
    columns, theirs = club_snapshots.c, club_snapshots.c.club_id == past.club_id
    closings = db.scalars(select(columns.last_closing).where(theirs)).all()
    for closing in sorted(closings, reverse=True):
        made_from, listed, totals = db.execute(
            select(columns.made_from, cast(columns.seats, Text), columns.totals).where(
                theirs, columns.last_closing == closing
            )
        ).one()
        try:
            seats = _SEATS.validate_json(listed)
        except ValidationError:
            continue
        if made_from == past.digest(closing, seats, totals):
            yield Snapshot(past.club_id, closing, made_from, seats, totals)
