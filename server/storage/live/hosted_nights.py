"""What a player chose in the rooms that they opened, so that their next room can offer it again.

Nothing is stored for this alone. It is read from those rooms and their games.
"""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Connection, exists, select

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.storage.people.players import ids_of
from server.storage.tables import games, rooms, seats

MOST_NIGHTS = 20
_MOST_GAMES = 500


class Choice(NamedTuple):
    game: str
    settings: Json


class HostedNight(NamedTuple):
    code: str
    reached: list[Choice]
    """The games that were played or had their lobby, in order, and without rematches."""
    lined_up: list[Choice]


def hosted_nights(db: Connection, player: PlayerId) -> list[HostedNight]:
    """The latest first. Rooms in which they only played alone are left out."""
    has_games = exists().where(games.c.room_code == rooms.c.code)
    has_had_company = has_games.where(seats.c.game_id == games.c.id, seats.c.position > 0)
    opened = db.execute(
        select(rooms.c.code, rooms.c.game, rooms.c.settings, rooms.c.lineup)
        .where(rooms.c.opener_id.in_(ids_of(player)))
        .where(has_had_company | ~has_games)
        .order_by(rooms.c.created_at.desc())
        .limit(MOST_NIGHTS)
    ).all()
    played = _played(db, [room.code for room in opened])
    return [
        HostedNight(
            room.code,
            [one for one, _ in groupby([*played[room.code], Choice(room.game, room.settings)])],
            [Choice(**planned) for planned in room.lineup],
        )
        for room in opened
    ]


def _played(db: Connection, codes: list[str]) -> dict[str, list[Choice]]:
    latest = db.execute(
        select(games.c.room_code, games.c.game, games.c.settings)
        .where(games.c.room_code.in_(codes), games.c.finished_at.is_not(None))
        .where(games.c.unrated.is_distinct_from("practice"))
        .order_by(games.c.id.desc())
        .limit(_MOST_GAMES)
    ).all()
    played = defaultdict(list)
    for code, game, settings in reversed(latest):
        played[code].append(Choice(game, settings))
    return played
