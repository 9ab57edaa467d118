"""Keeping a room's knowledge of which games its members have played.

It is read inside transactions that happen anyway: when the room is read back, when its members
change, and when a game ends. So it costs no trip to the database of its own, and no socket has to
bring it along from another server.
"""

from sqlalchemy import Connection

from server.games.catalog import GAMES
from server.rooms.model.state import RoomState
from server.storage.history.experience import games_played


def with_experience(db: Connection, room: RoomState) -> RoomState:
    people = [member.id for member in room.members if not member.bot]
    return room._replace(games_played=games_played(db, people, list(GAMES)))
