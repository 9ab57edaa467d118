"""All that the home page shows one visitor. Each list is short, whatever is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import Connection

from server.daily.progress import DailyProgress, progress_on
from server.games.kit.seats import PlayerId
from server.ghosts.dares.links import has_dares
from server.ghosts.dares.tries import DareTry, untold_tries
from server.rankings.streaks import Streak
from server.storage.clubs.own_clubs import ListedClub, own_clubs
from server.storage.daily.attempts import read_streak
from server.storage.live.attendees import OwnRoom, rooms_of
from server.storage.live.rooms import OpenRoom, open_rooms
from server.storage.people.invitations import may_host

MOST_CLUBS_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Overview:
    may_open_rooms: bool
    dailies: Sequence[DailyProgress]
    streak: Streak
    open_rooms: Sequence[OpenRoom]
    own_rooms: Sequence[OwnRoom]
    clubs: Sequence[ListedClub]
    has_dares: bool
    untold_tries: Sequence[DareTry]


def overview_for(
    db: Connection, visitor: PlayerId | None, now: datetime, today: date, *, invited_only: bool
) -> Overview:
    own_rooms = rooms_of(db, visitor, now) if visitor else []
    own_codes = {room.code for room in own_rooms}
    is_in_dares = visitor is not None and has_dares(db, visitor)
    return Overview(
        may_open_rooms=not invited_only or (visitor is not None and may_host(db, visitor)),
        dailies=progress_on(db, visitor, today),
        streak=read_streak(db, visitor, today),
        open_rooms=[room for room in open_rooms(db) if room.code not in own_codes],
        own_rooms=own_rooms,
        clubs=own_clubs(db, visitor, now, MOST_CLUBS_SHOWN) if visitor else [],
        has_dares=is_in_dares,
        untold_tries=untold_tries(db, visitor) if visitor and is_in_dares else [],
    )
