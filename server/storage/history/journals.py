"""Reading a part of a journal, and telling how long it is without reading it."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from server.storage.history.scope import IS_SEEN, Scope
from server.storage.live.journal import Entry, GameSetup
from server.storage.tables import games, journal, rooms

_ROWS_AT_ONCE = 500
_EVENTS = (
    select(journal)
    .where(journal.c.room_code == bindparam("code"), journal.c.game_number == bindparam("number"))
    .where(journal.c.seq > bindparam("after"), journal.c.seq <= bindparam("until"))
    .where(journal.c.event.is_not(None))
    .order_by(journal.c.seq)
    .execution_options(yield_per=_ROWS_AT_ONCE)
)


def _length_of(game: ColumnElement[int], code: ColumnElement[str]) -> ColumnElement[int]:
    """Entries are numbered without gaps, and each end of the key is found in one step."""
    seqs = select(journal.c.seq).where(journal.c.room_code == code, journal.c.game_number == game)
    first, last = (
        seqs.with_only_columns(end(journal.c.seq)).scalar_subquery() for end in (func.min, func.max)
    )
    return func.coalesce(last - first + 1, 0)


JOURNAL_LENGTH = _length_of(games.c.game_number, games.c.room_code)
"""A column for queries of games."""

_OF_GAME = (
    select(JOURNAL_LENGTH)
    .select_from(games.join(rooms))
    .where(games.c.id == bindparam("game_id"), IS_SEEN)
)
_OF_ROOM = select(_length_of(rooms.c.game_number, rooms.c.code)).where(
    rooms.c.code == bindparam("code")
)


def journal_length(db: Connection, scope: Scope, game_id: int) -> int:
    return db.scalar(_OF_GAME, scope.values(game_id=game_id)) or 0


def current_journal_length(db: Connection, code: str) -> int:
    return db.scalar(_OF_ROOM, {"code": code}) or 0


def read_events(
    db: Connection, setup: GameSetup, after: int = -1, until: int = 2**62
) -> Iterator[Entry]:
    """The entries that have an event, and whose `seq` is above `after` and at most `until`."""
    span = {"code": setup.room_code, "number": setup.game_number, "after": after, "until": until}
    return map(Entry._make, db.execute(_EVENTS, span))
