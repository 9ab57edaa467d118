"""A room between games: what it will play, who hosts, and who is in it.

The row is written whole whenever the room changes. Its current game is in journal.py. A room's code
is a secret that lets people in, so its history goes by another name, the `night_id`.
"""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import (
    Connection,
    Subquery,
    bindparam,
    delete,
    exists,
    insert,
    select,
    true,
    union,
    update,
)

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.storage.clubs.clubs import Club
from server.storage.live.hosted_nights import last_audience
from server.storage.live.journal import HAS_GAMES
from server.storage.people.players import PLAYER_COLUMNS, Player, find_players
from server.storage.tables import attendees, games, members, players, rooms, seats

# Letters alone, so a phone needs one keyboard. No vowels, so no words; nothing like 0, 1 or U.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 5
LONG_CODE_LENGTH = 10
"""For rooms whose code nobody types. A thousand dailies a day would use the short ones up."""

Audience = Literal["public", "players", "club", "daily"]
"""Who may see a room's history. `history/scope.py` says what each means."""


@dataclass(frozen=True, slots=True)
class StoredRoom:
    code: str
    game: str
    settings: Json
    host: PlayerId | None
    game_number: int
    members: tuple[Player, ...]
    night_id: str
    lineup: list[Json]
    removed: list[PlayerId]
    locked: bool
    listed: bool
    ended: bool
    present: int
    arrivals: tuple[Player, ...] = ()
    """All who have had a seat, in order of first arrival, which is how namesakes are numbered."""
    former_hosts: Sequence[PlayerId] = ()
    host_request: Json | None = None
    lessons: Json = field(default_factory=dict)
    spectators: Sequence[PlayerId] = ()
    options: Json = field(default_factory=dict)
    muted: Sequence[PlayerId] = ()
    given_names: Json = field(default_factory=dict)
    audience: Audience = "public"
    policy: Json | None = None
    gathering: Json | None = None


@dataclass(frozen=True, slots=True)
class OpenRoom:
    code: str
    game: str
    host: str
    present: int


MOST_LISTED = 20
HAS_HOST = rooms.c.policy.is_(None)
"""Only such a room's games make a night."""
_JUST_OPENED = timedelta(minutes=10)
LIVE_ROOMS = union(
    select(rooms.c.code).where(rooms.c.present > 0),
    select(games.c.room_code).where(games.c.finished_at.is_(None)),
)
"""Those that had people in them, or a game under way, when last stored."""
_SAVED = (
    "game",
    "settings",
    "game_number",
    "lineup",
    "removed",
    "locked",
    "listed",
    "ended",
    "present",
    "former_hosts",
    "host_request",
    "lessons",
    "spectators",
    "options",
    "muted",
    "given_names",
    "audience",
    "policy",
    "gathering",
)
_ROOM = select(rooms).where(rooms.c.code == bindparam("room"))
UPDATE_ROOM = update(rooms).where(rooms.c.code == bindparam("room"))
_MEMBERS = (
    select(*PLAYER_COLUMNS)
    .select_from(members.join(players))
    .where(members.c.room_code == bindparam("room"))
    .order_by(members.c.position)
)
_CLEAR_MEMBERS = delete(members).where(members.c.room_code == bindparam("room"))
_ADD_MEMBERS = insert(members)
_OPEN_ROOMS = (
    select(rooms.c.code, rooms.c.game, rooms.c.present, rooms.c.given_names, *PLAYER_COLUMNS)
    .join(players)
    # SQLite uses the index only for a flag that is compared with something.
    .where(rooms.c.listed == true(), rooms.c.present > 0, ~rooms.c.locked, ~rooms.c.ended)
    .order_by(rooms.c.present.desc())
    .limit(MOST_LISTED)
)


def has_room(db: Connection, code: str) -> bool:
    return db.scalar(_ROOM, {"room": code}) is not None


def add_room(
    db: Connection,
    game: str,
    settings: Json,
    host: PlayerId,
    now: datetime,
    club: Club | None = None,
    *,
    code_length: int = CODE_LENGTH,
) -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(code_length))
        if not has_room(db, code):
            break
    night_id = secrets.token_hex(6)
    room = StoredRoom(code, game, settings, host, 1, (), night_id, [], [], False, False, False, 0)
    fixed = {"code": code, "night_id": night_id, "opener_id": host, "created_at": now}
    of_club = (
        {"club_id": club.id, "audience": "public" if club.is_public else "club"} if club else {}
    )
    db.execute(insert(rooms), fixed | _columns(room) | of_club)
    return code


def find_or_add_room(
    db: Connection, game: str, settings: Json, host: PlayerId, now: datetime, *, is_solo: bool
) -> str:
    """Gives the room that the host has just opened for the same, if nobody is in it yet.

    A new one has the audience that they last chose, unless it is for one player, who plays for a
    record and sees no lobby.
    """
    is_unused = (
        rooms.c.present == 0,
        rooms.c.club_id.is_(None),
        HAS_HOST,
        ~rooms.c.ended,
        ~HAS_GAMES,
        ~exists().where(members.c.room_code == rooms.c.code, members.c.player_id != host),
    )
    is_recent = rooms.c.host_id == host, rooms.c.created_at > now - _JUST_OPENED
    for room in db.execute(select(rooms).where(*is_recent, *is_unused)).all():
        if (room.game, room.settings) == (game, settings):
            return str(room.code)
    audience = "public" if is_solo else last_audience(db, host)
    code = add_room(db, game, settings, host, now)
    db.execute(UPDATE_ROOM, {"room": code, "audience": audience})
    return code


def save_room(db: Connection, room: StoredRoom) -> None:
    columns = _columns(room)
    if room.ended:
        del columns["lineup"]  # The row keeps what was still planned, for the host's next night.
    db.execute(UPDATE_ROOM, {"room": room.code, **columns})
    db.execute(_CLEAR_MEMBERS, {"room": room.code})
    if room.members:
        rows = [
            {"room_code": room.code, "player_id": member.id, "position": position}
            for position, member in enumerate(room.members)
        ]
        db.execute(_ADD_MEMBERS, rows)


def note_end(db: Connection, code: str, now: datetime) -> None:
    db.execute(UPDATE_ROOM, {"room": code, "ended_at": now})


def find_room(db: Connection, code: str) -> StoredRoom | None:
    room = db.execute(_ROOM, {"room": code}).first()
    if room is None:
        return None
    people = db.execute(_MEMBERS, {"room": code}).all()
    arrived = find_players(db, room.arrivals)
    saved = {name: getattr(room, name) for name in _SAVED}
    if room.ended:
        saved["lineup"] = []
    return StoredRoom(
        code=code,
        host=None if room.policy else room.host_id,
        night_id=room.night_id,
        members=tuple(Player(*row) for row in people),
        arrivals=tuple(arrived[player] for player in room.arrivals),
        **saved,
    )


def open_rooms(db: Connection) -> list[OpenRoom]:
    """The listed rooms that a stranger could join now, the fullest first."""
    listed = []
    for code, game, present, given_names, *columns in db.execute(_OPEN_ROOMS):
        host = Player(*columns)
        listed.append(
            OpenRoom(code, game, host.called(given_names.get(host.id)).public_name, present)
        )
    return listed


def forget_given_names(db: Connection, ids: Collection[PlayerId]) -> None:
    """A host may have typed someone's real name, which must go when they delete themselves."""
    theirs = select(_ties(ids).c.room_code)
    named = select(rooms.c.code, rooms.c.given_names).where(rooms.c.code.in_(theirs))
    for code, given in db.execute(named).all():
        if (kept := {one: name for one, name in given.items() if one not in ids}) != given:
            db.execute(UPDATE_ROOM, {"room": code, "given_names": kept})


def untied_from_room(db: Connection, code: str, ids: Collection[PlayerId]) -> set[PlayerId]:
    """Those of these players from whom `forget_given_names` would not find its way to the room."""
    ties = _ties(ids)
    return set(ids).difference(db.scalars(select(ties.c.player_id).where(ties.c.room_code == code)))


def live_room_codes(db: Connection) -> list[str]:
    return list(db.scalars(LIVE_ROOMS))


def _ties(ids: Collection[PlayerId]) -> Subquery:
    """The rooms in which these players have played, and those that they have not left."""
    return union(
        select(games.c.room_code, seats.c.player_id).join(seats).where(seats.c.player_id.in_(ids)),
        select(attendees.c.room_code, attendees.c.player_id).where(attendees.c.player_id.in_(ids)),
    ).subquery()


def _columns(room: StoredRoom) -> Json:
    host = {"host_id": room.host} if room.host else {}
    arrivals = {"arrivals": [player.id for player in room.arrivals]}
    return host | arrivals | {name: getattr(room, name) for name in _SAVED}
