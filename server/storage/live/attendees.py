"""Which rooms a player is in, so that the home page can lead back to them."""

from collections.abc import Collection
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, select

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.storage.clubs.roster import add_visitors
from server.storage.engine.paging import Query
from server.storage.engine.upsert import upsert
from server.storage.history.scope import IS_SEEN, VIEWERS_IDS, Scope
from server.storage.live.journal import HAS_GAMES
from server.storage.live.rooms import HAS_HOST
from server.storage.tables import attendees, games, members, players, rooms, seats

AN_EVENING = timedelta(hours=12)
MOST_SHOWN = 2
_MOST_CONSIDERED = 20
_CLUB = select(rooms.c.club_id).where(rooms.c.code == bindparam("code"))


class OwnRoom(NamedTuple):
    code: str
    game: str
    settings: Json
    is_playing: bool
    is_alone: bool
    """Whether they have been playing there with no other person, and so need no code."""
    kind: str | None
    """That of its policy, if it has no host."""

    def is_like(self, other: "OwnRoom") -> bool:
        return (self.game, self.settings, self.kind) == (other.game, other.settings, other.kind)


def add_attendees(db: Connection, code: str, ids: Collection[PlayerId], now: datetime) -> None:
    upsert(db, attendees, [{"player_id": one, "room_code": code, "arrived_at": now} for one in ids])
    # Read here, since the room may not have heard yet that a club has been founded on it.
    if club_id := db.scalar(_CLUB, {"code": code}):
        add_visitors(db, club_id, ids, now)


def remove_attendees(db: Connection, code: str, ids: Collection[PlayerId]) -> None:
    theirs = attendees.c.room_code == code, attendees.c.player_id.in_(ids)
    db.execute(delete(attendees).where(*theirs))


def rooms_of(db: Connection, player: PlayerId, now: datetime) -> list[OwnRoom]:
    """Those worth going back to, first any with people in it and then the latest.

    A game that was played alone and finished is not, nor is an older room for the very same game.
    A room with no host is, only while it runs a game in which they have a seat.
    """
    rows = db.execute(_own_rooms(), Scope(player).values(evening_began=now - AN_EVENING))
    found: list[OwnRoom] = []
    for room in map(OwnRoom._make, rows):
        if not any(map(room.is_like, found)):
            found.append(room)
    return found[:MOST_SHOWN]


@cache
def _own_rooms() -> Query:
    evening_began = bindparam("evening_began", type_=rooms.c.created_at.type)
    latest = (
        select(attendees)
        .where(attendees.c.player_id.in_(VIEWERS_IDS))
        .order_by(attendees.c.arrived_at.desc())
        .limit(_MOST_CONSIDERED)
        .subquery()
    )
    is_playing = HAS_GAMES.where(games.c.finished_at.is_(None))
    is_tonight = latest.c.arrived_at > evening_began
    is_gathering = is_tonight & (rooms.c.played_at.is_not(None) | ~HAS_GAMES)
    is_open_to_code = (rooms.c.present > 0) | (rooms.c.created_at > evening_began)
    is_hosted = HAS_HOST & ((rooms.c.present > 0) | is_playing | is_gathering)
    is_seated = is_playing.where(seats.c.game_id == games.c.id, seats.c.player_id.in_(VIEWERS_IDS))
    has_company = exists().where(
        members.c.room_code == rooms.c.code,
        members.c.player_id.not_in(VIEWERS_IDS),
        players.c.id == members.c.player_id,
        players.c.bot.is_(None),
    )
    is_alone = HAS_GAMES & ~has_company
    kind = rooms.c.policy["kind"].as_string()
    return (
        select(rooms.c.code, rooms.c.game, rooms.c.settings, is_playing, is_alone, kind)
        .join(latest, latest.c.room_code == rooms.c.code)
        .where(~rooms.c.ended, is_hosted | is_seated)
        .where(is_open_to_code | IS_SEEN)
        .order_by(rooms.c.present.desc(), latest.c.arrived_at.desc())
    )
