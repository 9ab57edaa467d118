"""A club's room of tonight."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, func, select

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.storage.clubs.clubs import Club
from server.storage.live.attendees import AN_EVENING
from server.storage.live.hosted_nights import last_switches
from server.storage.live.journal import HAS_GAMES
from server.storage.live.rooms import UPDATE_ROOM, add_room
from server.storage.tables import attendees, games, rooms


def tonight_room(db: Connection, club_id: str, now: datetime) -> str | None:
    """Its code. Of several, a gathering comes first, and someone's play on their own comes last."""
    since = now - AN_EVENING
    # If nobody ended last week's night, a tab that was left open must not make it tonight's too.
    is_in_use = (
        ((rooms.c.present > 0) & ~HAS_GAMES)
        | (rooms.c.created_at > since)
        | HAS_GAMES.where(games.c.started_at > since)
    )
    came = select(func.count()).where(attendees.c.room_code == rooms.c.code).scalar_subquery()
    return db.scalars(
        select(rooms.c.code)
        .where(rooms.c.club_id == club_id, ~rooms.c.ended, is_in_use)
        .order_by(came <= 1, (came <= 1) & HAS_GAMES)
        .order_by(rooms.c.present.desc(), rooms.c.created_at.desc())
        .limit(1)
    ).first()


def find_or_add_club_room(
    db: Connection,
    game: str,
    settings: Json,
    host: PlayerId,
    now: datetime,
    club: Club,
    lineup: Sequence[Json],
) -> str:
    """It looks and adds in one transaction, so that two members who ask at once get one room."""
    if code := tonight_room(db, club.id, now):
        return code
    # Showing the club's table to whoever has the code is decided anew each night.
    options = last_switches(db, club.id) | {"show_season": False}
    code = add_room(db, game, settings, host, now, club)
    db.execute(UPDATE_ROOM, {"room": code, "lineup": list(lineup), "options": options})
    return code
