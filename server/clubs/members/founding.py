"""Founding a club."""

from datetime import datetime

from sqlalchemy import Connection

from server.games.kit.seats import PlayerId
from server.storage.clubs.clubs import Club, add_club
from server.storage.clubs.log import Act, note
from server.storage.clubs.roster import add_visitors, set_role


def found_club(
    db: Connection, name: str, founder: PlayerId, now: datetime, *, is_public: bool = False
) -> Club:
    club = add_club(db, name, now, is_public=is_public)
    add_visitors(db, club.id, [founder], now)
    set_role(db, club.id, [founder], "organizer", now)
    note(db, Act(club.id, founder, now), "founded")
    return club
