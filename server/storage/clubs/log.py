"""Who did what to a club. An entry is written in the transaction of the change that it tells."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.storage.engine.paging import Page, fetch_page
from server.storage.tables import club_log


class Act(NamedTuple):
    """Who is changing which club, and when."""

    club_id: str
    actor: PlayerId | None
    """None for the server's operator."""
    at: datetime


class Entry(NamedTuple):
    club_id: str
    number: int
    actor: PlayerId | None
    at: datetime
    kind: str
    details: Json
    is_undone: bool


def note(db: Connection, act: Act, kind: str, **details: object) -> int:
    """Gives the entry's number. Its kind and details are a stored format."""
    last = select(func.max(club_log.c.number)).where(club_log.c.club_id == act.club_id)
    number: int = (db.scalar(last) or 0) + 1
    entry = {"club_id": act.club_id, "number": number, "actor_id": act.actor, "at": act.at}
    db.execute(insert(club_log).values(**entry, kind=kind, details=details))
    return number


def find_entries(db: Connection, club_id: str, *which: ColumnElement[bool]) -> list[Entry]:
    """Oldest first."""
    theirs = select(club_log).where(club_log.c.club_id == club_id, *which)
    return list(map(Entry._make, db.execute(theirs.order_by(club_log.c.number))))


def find_entry(db: Connection, club_id: str, number: int) -> Entry | None:
    return next(iter(find_entries(db, club_id, club_log.c.number == number)), None)


def standing(kind: str) -> ColumnElement[bool]:
    """A condition for the entries of this kind that have not been undone."""
    return (club_log.c.kind == kind) & ~club_log.c.is_undone


def page_of_log(db: Connection, club_id: str, page: int) -> Page[Entry]:
    """Newest first."""
    theirs = select(club_log).where(club_log.c.club_id == club_id)
    rows, has_more = fetch_page(db, theirs.order_by(club_log.c.number.desc()), page)
    return Page(list(map(Entry._make, rows)), page, has_more)


def amend(db: Connection, entry: Entry, **columns: object) -> None:
    its_row = club_log.c.club_id == entry.club_id, club_log.c.number == entry.number
    db.execute(update(club_log).where(*its_row).values(columns))
