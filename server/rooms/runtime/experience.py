"""Keeping a room's knowledge of which games its members have played, and which of them are younger.

It is read inside transactions that happen anyway: when the room is read back, when its members
change, and when a game ends. So it costs no trip to the database of its own, and no socket has to
bring it along from another server.
"""

from sqlalchemy import Connection

from server.games.catalog import GAMES
from server.rooms.model.state import RoomState
from server.rooms.model.tailoring import tailored
from server.storage.history.experience import games_played
from server.storage.people.younger import younger_among


def with_experience(db: Connection, room: RoomState) -> RoomState:
    people = [member.id for member in room.members if not member.bot]
    club = room.club
    if club is None:
        played, younger = games_played(db, people, list(GAMES)), younger_among(db, people)
        return tailored(room._replace(games_played=played, younger=younger))
    # A member on a new phone is no newcomer to the games.
    same = {player: club.players_of(player) for player in people}
    found = games_played(db, frozenset().union(*same.values()), list(GAMES))
    played = {player: frozenset().union(*(found[one] for one in same[player])) for player in people}
    return tailored(room._replace(games_played=played))
