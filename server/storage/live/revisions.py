"""The counter by which rooms, on any server, hear of a change that was made outside them."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select, update

from server.storage.tables import rooms

_REVISED = select(rooms.c.code, func.coalesce(rooms.c.revision, 0), rooms.c.club_id)


class Revised(NamedTuple):
    """What is changed from outside a room, which therefore only ever reads it."""

    code: str
    revision: int
    club_id: str | None


def revise_rooms(db: Connection, *which: ColumnElement[bool]) -> None:
    """Tells whichever server runs these rooms that their club or their history has changed."""
    db.execute(update(rooms).where(*which).values(revision=latest_room_revision(db) + 1))


def revise_club_rooms(db: Connection, club_id: str) -> None:
    """Ended ones too, since phones and the big screen stay on a night's last page."""
    revise_rooms(db, rooms.c.club_id == club_id)


def latest_room_revision(db: Connection) -> int:
    return db.scalar(select(func.max(rooms.c.revision))) or 0


def revised_since(db: Connection, revision: int) -> list[Revised]:
    return list(map(Revised._make, db.execute(_REVISED.where(rooms.c.revision > revision))))


def last_revised(db: Connection, code: str) -> Revised:
    return Revised._make(db.execute(_REVISED.where(rooms.c.code == code)).one())
