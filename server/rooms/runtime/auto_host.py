"""What a feature provides in place of a host, for the rooms whose policy is of its kind.

A room knows when to start (see model/gathering.py). What it then plays, against whom, and what is
kept of that are the feature's business. It keeps nothing in memory, since any server may ask.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection

from server.games.kit.contract import Settings
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.rooms.model.state import RoomState
from server.storage.engine.database import Database
from server.storage.people.players import Player


@dataclass(frozen=True, slots=True)
class Opening:
    settings: Settings | None = None
    """For this game alone. They must lead to rules that take the same commands as the room's."""
    deal: Any = None
    """None is a fresh one."""
    rivals: tuple[Player, ...] = ()
    """The bots and ghosts who take a seat."""
    source_id: int | None = None
    """The finished game whose deal this is."""
    latecomers: tuple[Player, ...] = ()
    """People who have been promised a seat, and are not here."""
    wait: Ms = 0
    """For how much longer they are worth waiting for. A room does so once for each game."""


Note = Callable[[Connection, RoomState, datetime], None]


@dataclass(frozen=True, kw_only=True)
class AutoHost:
    opening: Callable[[Connection, RoomState], Opening]
    """Asked on a reader, with the lobby's people seated, and again if a deal must be waited for."""
    is_slow_to_open: Callable[[Connection, RoomState], bool] = lambda _db, _room: False
    """Whether `opening` would go through a long journal."""
    note_start: Note = lambda _db, _room, _now: None
    """Runs in the transaction that starts a game, and so must be quick."""
    note_end: Note = lambda _db, _room, _now: None
    """Runs in the transaction that stores a game's result, after that is written."""
    note_leaving: Callable[[Connection, str, Collection[PlayerId]], None] = lambda *_: None
    """Runs with the room's code, in the transaction in which these people leave it by choice."""

    async def read_opening(self, database: Database, lobby: RoomState) -> Opening:
        """Slow ones are read one at a time, and never keep another or a sign-in waiting."""
        return await database.read_by_cost(
            lambda db: self.is_slow_to_open(db, lobby), lambda db: self.opening(db, lobby)
        )
