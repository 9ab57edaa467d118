"""The best result of each player or group, in the games played against the clock or for size."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, delete, func, select

from server.games.kit.results import RecordAttempt
from server.games.kit.seats import PlayerId
from server.storage.engine.paging import Page, fetch_page, shared_ranks
from server.storage.engine.upsert import upsert
from server.storage.people.players import Listed, players_of
from server.storage.tables import games, records, results


@dataclass(frozen=True, slots=True)
class Record:
    attempt: RecordAttempt
    game_id: int
    set_at: datetime
    team: list[Listed]


class Best(NamedTuple):
    """A team's row in a contest."""

    game_id: int
    value: int
    perfect: bool

    def beats(self, other: "Best | None") -> bool:
        """Of two that are equal, the earlier game stands."""
        return other is None or (self.value, self.game_id) < (other.value, other.game_id)


def team_key(team: Iterable[PlayerId]) -> str:
    return ",".join(sorted(team))


def best_of(db: Connection, contest: str, team: Iterable[PlayerId]) -> Best | None:
    theirs = records.c.contest == contest, records.c.team == team_key(team)
    row = db.execute(select(*records.c[Best._fields]).where(*theirs)).first()
    return Best(*row) if row else None


def enter_record(
    db: Connection, attempt: RecordAttempt, team: list[PlayerId], game_id: int
) -> None:
    new = Best(game_id, attempt.value, attempt.perfect)
    if new.beats(best_of(db, attempt.contest, team)):
        upsert(db, records, [{"contest": attempt.contest, "team": team_key(team), **new._asdict()}])


def is_record_of(player: PlayerId) -> ColumnElement[bool]:
    """A condition for the records that this player has set, alone or in a team."""
    return records.c.game_id.in_(select(results.c.game_id).where(results.c.player_id == player))


def move_records(db: Connection, player: PlayerId, into: PlayerId) -> None:
    """A team of which both were part stays as it is, so that it cannot pass for a smaller one."""
    for row in db.execute(select(records).where(is_record_of(player))).all():
        team = row.team.split(",")
        if into not in team:
            db.execute(delete(records).where(records.c.game_id == row.game_id))
            merged = [into if one == player else one for one in team]
            enter_record(
                db, RecordAttempt(row.contest, row.value, row.perfect), merged, row.game_id
            )


def record_board(db: Connection, contest: str, page: int, unit: int) -> Page[tuple[int, Record]]:
    """Each with its rank. Values are shown in whole `unit`s, and those that look equal share."""
    in_contest = records.c.contest == contest
    query = _records().where(in_contest).order_by(records.c.value, records.c.game_id)
    found = _page(db, query, page)
    shown, better = [record.attempt.value // unit for record in found.items], 0
    if shown and page > 1:
        ahead = select(func.count()).where(in_contest, records.c.value < shown[0] * unit)
        better = db.execute(ahead).scalar_one()
    ranked = zip(shared_ranks(shown, page, better + 1), found.items, strict=True)
    return Page(list(ranked), page, found.has_more)


def own_records(db: Connection, player: PlayerId, contests: Iterable[str]) -> Sequence[Record]:
    """Those that the player set alone."""
    query = _records().where(records.c.contest.in_(contests), records.c.team == player)
    return _page(db, query.order_by(records.c.contest), 1).items


def _records() -> Select[str, int, bool, int, datetime]:
    attempt = records.c.contest, records.c.value, records.c.perfect
    return select(*attempt, records.c.game_id, games.c.finished_at).join(games)


def _page(db: Connection, query: Select[str, int, bool, int, datetime], page: int) -> Page[Record]:
    rows, has_more = fetch_page(db, query, page)
    teams = players_of(db, [row.game_id for row in rows], given={})
    found = [
        Record(RecordAttempt(*row[:3]), row.game_id, row.finished_at, teams[row.game_id])
        for row in rows
    ]
    return Page(found, page, has_more)
