"""Rebuilding a room from the database, whether it was made a moment ago or before a crash."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from server.games.catalog import GAMES
from server.games.timing import Ms
from server.rooms.draft import Receipt
from server.rooms.play import replay
from server.rooms.state import RoomState
from server.storage.journal import find_opening, read_entries
from server.storage.results import find_summary
from server.storage.rooms import find_room


@dataclass(frozen=True, slots=True)
class Recovered:
    room: RoomState
    seq: int
    now: Ms
    receipts: set[Receipt]


def recover(db: Connection, code: str) -> Recovered | None:
    stored = find_room(db, code)
    if stored is None:
        return None
    entries = read_entries(db, code, stored.game_number)
    seq, now = (entries[-1].seq, entries[-1].at_ms) if entries else (0, 0)
    game = GAMES[stored.game]
    settings = game.read_settings(stored.settings)
    room = RoomState(code, game, settings, stored.host, stored.game_number, stored.members)
    if opening := find_opening(db, code, stored.game_number):
        play = replay(opening, entries)
        if play.result:
            play = replace(play, summary=find_summary(db, code, stored.game_number))
        away = {member.id: now for member in stored.members if member.id in play.seats.away}
        room = replace(room, play=play, away=away)
    receipts = {
        (entry.player_id, entry.command_id)
        for entry in entries
        if entry.player_id and entry.command_id is not None
    }
    return Recovered(room, seq, now, receipts)
