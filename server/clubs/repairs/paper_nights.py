"""Which night a game on paper belongs to, and at what moment of it the game is said to have ended.

It joins a night that was played in a room, or else the one night that is kept for its day. That
night's room is ended from the start, and has no opener, so nobody is offered it or its settings.
"""

from datetime import date, datetime, time, timedelta, timezone
from typing import NamedTuple

from sqlalchemy import Connection, select

from server.errors import Refusal
from server.games.catalog import find_game
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.clubs.log import Act
from server.storage.clubs.roster import Roster
from server.storage.history.scope import IS_PUBLIC
from server.storage.history.time_zone import stored_zone
from server.storage.live.attendees import AN_EVENING
from server.storage.live.journal import HAS_GAMES
from server.storage.live.rooms import UPDATE_ROOM, add_room
from server.storage.tables import clubs, games, rooms

EARLIEST_DAY = date(2000, 1, 1)
NIGHTS_OFFERED = 12

_FARTHEST_EAST = timezone(timedelta(hours=14))
_NOON = time(12)
"""It falls on the same day in nearly every reader's time zone."""
_IS_ON_PAPER = rooms.c.opener_id.is_(None) & ~HAS_GAMES.where(~games.c.on_paper)
# A private club may have been founded on a public night, where a game would show to anyone.
_NIGHTS = select(rooms.c.code, rooms.c.created_at, rooms.c.played_at).where(
    rooms.c.club_id == clubs.c.id, clubs.c.is_public | ~IS_PUBLIC
)


class OfferedNight(NamedTuple):
    id: str
    began_at: datetime
    is_tonight: bool


def nights_to_offer(db: Connection, club_id: str, now: datetime) -> list[OfferedNight]:
    """The latest that were held in a room, newest first."""
    is_tonight = rooms.c.created_at > now - AN_EVENING
    rows = db.execute(
        _NIGHTS.with_only_columns(rooms.c.night_id, rooms.c.created_at, is_tonight)
        .where(clubs.c.id == club_id, ~_IS_ON_PAPER)
        .where(rooms.c.played_at.is_not(None) | (is_tonight & ~rooms.c.ended))
        .order_by(rooms.c.created_at.desc())
        .limit(NIGHTS_OFFERED)
    )
    return list(map(OfferedNight._make, rows))


def moment_in_night(db: Connection, act: Act, night_id: str) -> tuple[str, datetime]:
    """The room's code, and now if the night is tonight, or else the end of its last game."""
    asked = _NIGHTS.where(clubs.c.id == act.club_id, rooms.c.night_id == night_id)
    room = db.execute(asked).first() if night_id.isascii() and night_id.isalnum() else None
    if room is None:
        raise Refusal("bad-request", message("refused-paper-night"))
    is_tonight = room.created_at > act.at - AN_EVENING
    return room.code, act.at if is_tonight else room.played_at or room.created_at


def latest_day(now: datetime) -> date:
    """That it is anywhere on earth, since a form does not tell its sender's time zone."""
    return now.astimezone(_FARTHEST_EAST).date()


def night_of_day(
    db: Connection, act: Act, day: date, game: str, host: PlayerId
) -> tuple[str, datetime]:
    """The code of that day's room, which is made if need be, and a moment of the day."""
    if day > latest_day(act.at):
        raise Refusal("bad-request", message("refused-paper-future"))
    if day < EARLIEST_DAY:
        raise Refusal("bad-request", message("refused-paper-day"))
    zone = stored_zone(db)
    today = act.at.astimezone(zone).date()
    day = min(day, today)
    at = act.at if day == today else datetime.combine(day, _NOON, zone)
    midnight = datetime.combine(day, time(), zone)
    code: str | None = db.scalar(
        select(rooms.c.code)
        .where(rooms.c.club_id == act.club_id, _IS_ON_PAPER, HAS_GAMES)
        .where(rooms.c.created_at >= midnight, rooms.c.created_at < midnight + timedelta(days=1))
    )
    if code is None:
        code = add_room(db, game, find_game(game).read_settings({}).model_dump(), host, at)
        of_club = {"club_id": act.club_id, "audience": "club"}
        db.execute(UPDATE_ROOM, {"room": code, "ended": True, "opener_id": None} | of_club)
    return code, at


def seats_in_room(db: Connection, code: str, known: Roster) -> dict[PlayerId, PlayerId]:
    """The player as whom each member last came to that room, since its standings go by player."""
    arrivals = db.execute(select(rooms.c.arrivals).where(rooms.c.code == code)).scalar_one()
    return {known.member_ids[one]: one for one in arrivals if one in known.member_ids}


def note_played(db: Connection, code: str, at: datetime) -> None:
    is_later = rooms.c.played_at.is_(None) | (rooms.c.played_at < at)
    db.execute(UPDATE_ROOM.where(is_later), {"room": code, "played_at": at})
