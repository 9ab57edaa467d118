"""Every club on the server, for its operator."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from server.names import look_of
from server.storage.clubs.clubs import Club
from server.storage.clubs.roster import Member, read_roster
from server.storage.tables import clubs


class ClubListing(NamedTuple):
    club: Club
    members: int
    organizers: list[Member]


def search_clubs(db: Connection, part_of_name: str = "") -> list[ClubListing]:
    """Oldest first."""
    wanted = look_of(part_of_name)
    rows = db.execute(select(clubs).order_by(clubs.c.created_at, clubs.c.id))
    found = [Club(*row) for row in rows if wanted in look_of(row.name)]
    return [_listing(db, club) for club in found]


def _listing(db: Connection, club: Club) -> ClubListing:
    known = read_roster(db, club.id)
    return ClubListing(club, len(known.admitted), known.organizers)
