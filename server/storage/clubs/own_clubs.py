"""A player's clubs, as the home page and the page of clubs list them."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from server.games.kit.seats import PlayerId
from server.storage.clubs.clubs import Club, clubs_of
from server.storage.live.club_rooms import tonight_room

_MOST_CONSIDERED = 20


class ListedClub(NamedTuple):
    club: Club
    tonight: str | None
    """The code of its room, if a night is on."""


def own_clubs(db: Connection, player: PlayerId, now: datetime, most: int) -> list[ListedClub]:
    """First any that have a night on, and then the newest."""
    theirs = clubs_of(db, player, max(most, _MOST_CONSIDERED))
    listed = [ListedClub(club, tonight_room(db, club.id, now)) for club in theirs]
    return sorted(listed, key=lambda one: one.tonight is None)[:most]
