"""Rebuilding a room from the database.

This is the only way in which a room comes into memory, whether it was opened a moment ago, lay
idle, outlived a crash or belonged to another server. So recovery is exercised on every day of
ordinary use, and these things always hold:

- The state is the stored room, plus the fold of its current game's journal. No command is judged
  again, so a change to the rules cannot alter what has happened.
- Every command that was answered `ok` is in that journal, and its receipt is read back with it.
  A client that sends it again gets `ok` again, and nothing happens twice.
- The room's clock goes on from the last stored moment, so time spent down is charged to nobody.
  But where a policy `follows_date`, the clock catches up with the date.
- Only sockets can tell who is connected. Whoever may have been is taken to be, until they fail to
  come back within the grace that the room gives them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import Connection

from server.games.kit.timing import Ms
from server.names import DELETED_NAME
from server.priority import with_rests
from server.rooms.model.play import Play, replay
from server.rooms.model.state import RoomState
from server.rooms.model.storing import room_from
from server.rooms.model.succession import HAS_LEFT
from server.rooms.runtime.receipts import Receipts
from server.rooms.runtime.revisions import as_revised
from server.storage.engine.database import Database
from server.storage.history.journals import current_journal_length
from server.storage.live.journal import (
    Entry,
    GameSetup,
    find_setup,
    has_finished_game,
    read_entries,
    start_date,
)
from server.storage.live.rooms import find_room

LONG_JOURNAL = 2000


@dataclass(frozen=True, slots=True)
class Recovered:
    room: RoomState
    seq: int
    now: Ms
    receipts: Receipts
    started_at: datetime | None = None
    """The date on which its game began, if that game's clock must keep up with the date."""

    def caught_up(self, date: datetime) -> "Recovered":
        if self.started_at is None or self.room.running is None:
            return self
        passed = (date - self.started_at) // timedelta(milliseconds=1)
        by_date = self.room.running.participation.started_at + passed
        return replace(self, now=max(self.now, by_date))


async def read_back(database: Database, code: str) -> Recovered | None:
    """Long journals are folded one at a time, and never keep a short one or a sign-in waiting."""
    return await database.read_by_cost(
        lambda db: current_journal_length(db, code) > LONG_JOURNAL, lambda db: recover(db, code)
    )


def recover(db: Connection, code: str) -> Recovered | None:
    stored = find_room(db, code)
    if stored is None:
        return None
    room, entries = room_from(stored), read_entries(db, code, stored.game_number)
    room = _without_deleted_spectators(room)
    seq, now = (entries[-1].seq, entries[-1].at_ms) if entries else (0, 0)
    if setup := find_setup(db, code, stored.game_number):
        room = room._replace(play=_folded(setup, entries))
    # Whoever may have been connected is taken to be, until they fail to come back.
    # But spectators are kept however long ago they went, and no clock should wait for them.
    in_game = room.running.seats.away if room.running else {}
    known_away = (room.spectators - {room.host}).union(in_game)
    away = {one: now for one in room.people if one in known_away or not stored.present}
    # A host's seat never lapses, so one who has come in and is not in the room has left.
    if room.host and room.arrival(room.host) and not room.includes(room.host):
        away[room.host] = HAS_LEFT
    has_played = bool(room.play and not room.play.is_practice) or has_finished_game(db, code)
    room = as_revised(db, room._replace(away=away, has_played=has_played))
    follows_date = room.running and room.follows_date
    started_at = start_date(db, code, stored.game_number) if follows_date else None
    return Recovered(room, seq, now, Receipts(entries), started_at)


def _folded(setup: GameSetup, entries: Sequence[Entry]) -> Play:
    """The longest journals take seconds, for which the other rooms must not be slowed."""
    play = replay(setup, ())
    for first in with_rests(range(0, len(entries), LONG_JOURNAL)):
        play = play.after_entries(entries[first : first + LONG_JOURNAL])
    return play


def _without_deleted_spectators(room: RoomState) -> RoomState:
    """Deleting a player takes away their seats, but only a room in memory hears of the rest."""
    deleted = {one.id for one in room.arrivals if one.name == DELETED_NAME}
    return room._replace(spectators=room.spectators - deleted)
