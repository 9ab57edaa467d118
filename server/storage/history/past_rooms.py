"""A code lets anyone into a room until its night's ceremony is over. Then it is only history."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, bindparam, func, select

from server.storage.history.scope import IS_PUBLIC, IS_SEEN, Scope
from server.storage.live.attendees import AN_EVENING
from server.storage.live.journal import HAS_GAMES
from server.storage.tables import games, rooms

A_CEREMONY = timedelta(minutes=30)
"""A TV that has only the code may reload or lose its socket while it shows the night's end."""

_THIS_ROOM = select(rooms.c.code).where(rooms.c.code == bindparam("code"))
_HAS_PLAYED_SINCE = HAS_GAMES.where(
    func.coalesce(games.c.finished_at, games.c.started_at) > bindparam("earlier")
)
_IS_DESERTED = (
    (rooms.c.present == 0) & (rooms.c.created_at <= bindparam("earlier")) & ~_HAS_PLAYED_SINCE
)
_PRIVATE_AND_OVER = _THIS_ROOM.where(
    ~IS_PUBLIC,
    rooms.c.ended | _IS_DESERTED,
    (rooms.c.ended_at > bindparam("just_now")).is_not(True),
)
# For a room of no club the condition can be null, which `NOT` would leave null.
_UNSEEN = _THIS_ROOM.where(IS_SEEN.is_not(True))


def is_out_of_sight(db: Connection, scope: Scope, code: str, now: datetime) -> bool:
    """Whether this room is over, and its history is not for this viewer."""
    # A crowd asks this once for each socket, and most rooms need no look at who is asking.
    moments = {"earlier": now - AN_EVENING, "just_now": now - A_CEREMONY}
    if db.scalar(_PRIVATE_AND_OVER, {"code": code, **moments}) is None:
        return False
    return db.scalar(_UNSEEN, scope.values(code=code)) is not None
