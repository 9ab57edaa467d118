"""A room between games: what it will play, who hosts, and who is in it."""

import secrets
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, delete, insert, select, update

from server.games.contract import Json
from server.games.seats import PlayerId
from server.storage.players import PLAYER_COLUMNS, Player
from server.storage.tables import members, players, rooms

# Letters alone, so a phone needs one keyboard. No vowels, so no words; nothing like 0, 1 or U.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 5


@dataclass(frozen=True, slots=True)
class StoredRoom:
    code: str
    game: str
    settings: Json
    host: PlayerId
    game_number: int
    members: tuple[Player, ...]


def add_room(db: Connection, game: str, settings: Json, host: PlayerId, now: datetime) -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if db.scalar(select(rooms.c.code).where(rooms.c.code == code)) is None:
            break
    db.execute(
        insert(rooms).values(
            code=code, game=game, settings=settings, host_id=host, game_number=1, created_at=now
        )
    )
    return code


def save_room(db: Connection, room: StoredRoom) -> None:
    db.execute(
        update(rooms)
        .where(rooms.c.code == room.code)
        .values(
            game=room.game, settings=room.settings, host_id=room.host, game_number=room.game_number
        )
    )
    db.execute(delete(members).where(members.c.room_code == room.code))
    if room.members:
        rows = [
            {"room_code": room.code, "player_id": member.id, "position": position}
            for position, member in enumerate(room.members)
        ]
        db.execute(insert(members), rows)


def find_room(db: Connection, code: str) -> StoredRoom | None:
    room = db.execute(select(rooms).where(rooms.c.code == code)).first()
    if room is None:
        return None
    people = db.execute(
        select(*PLAYER_COLUMNS)
        .select_from(members.join(players))
        .where(members.c.room_code == code)
        .order_by(members.c.position)
    )
    return StoredRoom(
        code,
        room.game,
        room.settings,
        room.host_id,
        room.game_number,
        tuple(Player(*row) for row in people),
    )
