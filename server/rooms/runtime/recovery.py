"""Rebuilding a room from the database, whether it was made a moment ago or before a crash."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from server.games.kit.timing import Ms
from server.rooms.model.play import replay
from server.rooms.model.state import RoomState, room_from
from server.rooms.runtime.receipts import Receipts
from server.storage.history.nights import night_in_room
from server.storage.history.results import find_summary
from server.storage.live.journal import find_setup, read_entries
from server.storage.live.rooms import find_room


@dataclass(frozen=True, slots=True)
class Recovered:
    room: RoomState
    seq: int
    now: Ms
    receipts: Receipts


def recover(db: Connection, code: str) -> Recovered | None:
    stored = find_room(db, code)
    if stored is None:
        return None
    room, entries = room_from(stored), read_entries(db, code, stored.game_number)
    seq, now = (entries[-1].seq, entries[-1].at_ms) if entries else (0, 0)
    if setup := find_setup(db, code, stored.game_number):
        room = room._replace(play=replay(setup, entries))
    # Whoever may have been connected is taken to be, until they fail to come back.
    people = [member.id for member in stored.members if not member.bot]
    known_away = room.running.seats.away if room.running else {}
    away = {one: now for one in people if one in known_away or not stored.present}
    room = room._replace(away=away)
    has_results = room.game_number > 1 or (room.play and room.play.result)
    return Recovered(with_results(db, room) if has_results else room, seq, now, Receipts(entries))


def with_results(db: Connection, room: RoomState) -> RoomState:
    """With what its finished games have left in the database."""
    play = room.play
    if play and play.result:
        play = replace(
            play, summary=find_summary(db, room.code, room.game_number, play.result.attempt)
        )
    night = night_in_room(db, room.code)
    together = sum(len(game.ranks) > 1 for game in night.games)
    return room._replace(play=play, standings=night.standings, games_together=together)
