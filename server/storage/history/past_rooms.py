"""A code lets anyone into a room until its night's ceremony is over. Then it is only history."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, bindparam, exists, func, select

from server.storage.history.scope import IS_PUBLIC, Scope
from server.storage.live.attendees import AN_EVENING
from server.storage.tables import games, rooms

A_CEREMONY = timedelta(minutes=30)
"""A TV that has only the code may reload or lose its socket while it shows the night's end."""

_IS_PUBLIC = select(IS_PUBLIC).where(rooms.c.code == bindparam("code"))


def is_out_of_sight(db: Connection, scope: Scope, code: str, now: datetime) -> bool:
    """Whether this room is over, and its history is not for this viewer."""
    # Nearly every room is public, and a crowd that reconnects asks this once for each socket.
    if db.scalar(_IS_PUBLIC, {"code": code}) is not False:
        return False
    earlier = now - AN_EVENING
    has_played_since = exists().where(
        games.c.room_code == rooms.c.code,
        func.coalesce(games.c.finished_at, games.c.started_at) > earlier,
    )
    is_deserted = (rooms.c.present == 0) & (rooms.c.created_at <= earlier) & ~has_played_since
    has_just_ended = rooms.c.ended_at > now - A_CEREMONY
    is_over = (rooms.c.ended | is_deserted) & has_just_ended.is_not(True)
    over = select(rooms.c.code).where(rooms.c.code == code, is_over)
    # For a room of no club the condition can be null, which `NOT` would leave null.
    return db.scalar(over.where(scope.sees_room().is_not(True))) is not None
