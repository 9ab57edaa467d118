"""Every club on the server, for its operator."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from server.names import look_of
from server.storage.clubs.clubs import Club
from server.storage.clubs.roster import Member, read_roster
from server.storage.tables import clubs


class Entry(NamedTuple):
    club: Club
    members: int
    organizers: list[Member]


def search_clubs(db: Connection, part_of_name: str = "") -> list[Entry]:
    """Oldest first."""
    wanted = look_of(part_of_name)
    rows = db.execute(select(clubs).order_by(clubs.c.created_at, clubs.c.id))
    found = [Club(*row) for row in rows if wanted in look_of(row.name)]
    return [_entry(db, club) for club in found]


def _entry(db: Connection, club: Club) -> Entry:
    known = read_roster(db, club.id)
    return Entry(club, len(known.admitted), known.organizers)
