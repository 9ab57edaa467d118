"""The counter by which rooms, on any server, hear of a change that was made outside them.

A revision of one of a club's rooms holds for them all. So a change to a club writes one row,
however many nights it has had.
"""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, func, select, update

from server.storage.tables import rooms

_REVISED = select(rooms.c.code, func.coalesce(rooms.c.revision, 0), rooms.c.club_id)
_REVISED_ROOM = _REVISED.where(rooms.c.code == bindparam("code"))
_LATEST = select(func.max(rooms.c.revision))


class Revised(NamedTuple):
    """What is changed from outside a room, which therefore only ever reads it."""

    code: str
    revision: int
    club_id: str | None

    def concerns(self, code: str, club_id: str | None) -> bool:
        return code == self.code or (club_id is not None and club_id == self.club_id)


def revise_room(db: Connection, code: str) -> None:
    _revise(db, rooms.c.code == code)


def revise_club_rooms(db: Connection, club_id: str) -> None:
    """It marks the oldest, since a night that a club is founded on may not know its club yet."""
    theirs = rooms.alias()
    oldest = select(theirs.c.code).where(theirs.c.club_id == club_id).order_by(theirs.c.created_at)
    _revise(db, rooms.c.code == oldest.limit(1).scalar_subquery())


def latest_room_revision(db: Connection) -> int:
    return db.scalar(_LATEST) or 0


def revised_since(db: Connection, revision: int) -> list[Revised]:
    return list(map(Revised._make, db.execute(_REVISED.where(rooms.c.revision > revision))))


def last_revised(db: Connection, code: str) -> Revised:
    own = Revised._make(db.execute(_REVISED_ROOM, {"code": code}).one())
    if own.club_id is None:
        return own
    return own._replace(revision=db.scalar(_LATEST.where(rooms.c.club_id == own.club_id)) or 0)


def _revise(db: Connection, which: ColumnElement[bool]) -> None:
    db.execute(update(rooms).where(which).values(revision=latest_room_revision(db) + 1))
