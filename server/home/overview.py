"""All that the home page shows one visitor. Each list is short, whatever is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from server.storage.clubs.own_clubs import ListedClub, own_clubs
from server.storage.live.attendees import OwnRoom, rooms_of
from server.storage.live.rooms import OpenRoom, open_rooms
from server.storage.people.invitations import may_host
from server.storage.people.players import Player

MOST_CLUBS_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Overview:
    may_open_rooms: bool
    open_rooms: Sequence[OpenRoom]
    own_rooms: Sequence[OwnRoom] = ()
    clubs: Sequence[ListedClub] = ()


def overview_for(
    db: Connection, visitor: Player | None, now: datetime, *, invited_only: bool
) -> Overview:
    if visitor is None:
        return Overview(not invited_only, open_rooms(db))
    own_rooms = rooms_of(db, visitor.id, now)
    own_codes = {room.code for room in own_rooms}
    return Overview(
        may_open_rooms=not invited_only or may_host(db, visitor.id),
        open_rooms=[room for room in open_rooms(db) if room.code not in own_codes],
        own_rooms=own_rooms,
        clubs=own_clubs(db, visitor.id, now, MOST_CLUBS_SHOWN),
    )
