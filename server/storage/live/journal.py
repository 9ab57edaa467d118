"""How each game began and all that has happened in it: enough to rebuild it at any moment.

A game's setup is its settings, its deal and its seats. Its journal is a row for each `Entry`,
numbered without gaps, and is only ever added to. An entry has a moment in the room's time, and may
have an event, the id of the command that it answers, both, or neither. One with neither only notes
that time has passed, so that a crash gives little of it back.
"""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, bindparam, exists, insert, select, update

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.storage.people.players import PLAYER_COLUMNS, Player
from server.storage.tables import games, journal, players, rooms, seasons, seats


@dataclass(frozen=True, slots=True)
class GameSetup:
    room_code: str
    game_number: int
    game: str
    settings: Json
    deal: Any
    players: tuple[Player, ...]
    started_ms: Ms
    magazine_id: str | None
    late: int = 0
    """How many of the players, the last ones, sat down after the start."""


class Entry(NamedTuple):
    room_code: str
    game_number: int
    seq: int
    at_ms: Ms
    player_id: PlayerId | None
    command_id: str | None
    event: Json | None


_APPEND = {
    dialect: f"INSERT INTO journal ({', '.join(Entry._fields)}) VALUES ({', '.join([mark] * 7)})"
    for dialect, mark in (("sqlite", "?"), ("postgresql", "%s"))
}

MOST_AT_ONCE = 100
"""An older SQLite takes only 999 values in a statement."""

IS_GAME = (games.c.room_code == bindparam("code")) & (games.c.game_number == bindparam("number"))

HAS_GAMES = exists().where(games.c.room_code == rooms.c.code)
"""For queries of rooms. A further `where` says which of a room's games count."""
_CURRENT_SEASON = (
    select(seasons.c.id)
    .join(rooms, rooms.c.club_id == seasons.c.club_id)
    .where(rooms.c.code == bindparam("code"))
    .order_by(seasons.c.number.desc())
    .limit(1)
)
_ADD_GAME = insert(games).values(season_id=_CURRENT_SEASON.scalar_subquery()).returning(games.c.id)
_ADD_SEATS = insert(seats)
_GAME = select(games).where(IS_GAME)
_IS_REAL = games.c.finished_at.is_not(None), games.c.unrated.is_distinct_from("practice")
_HAS_FINISHED_GAME = select(exists().where(games.c.room_code == bindparam("code"), *_IS_REAL))
_SEATED = (
    select(seats.c.late, *PLAYER_COLUMNS)
    .select_from(seats.join(players))
    .where(seats.c.game_id == bindparam("game_id"))
    .order_by(seats.c.position)
)
_ENTRIES = (
    select(journal)
    .where(journal.c.room_code == bindparam("code"), journal.c.game_number == bindparam("number"))
    .order_by(journal.c.seq)
)


def add_game(db: Connection, setup: GameSetup, now: datetime) -> None:
    game = {
        "room_code": setup.room_code,
        "game_number": setup.game_number,
        "game": setup.game,
        "settings": setup.settings,
        "deal": setup.deal,
        "started_at": now,
        "started_ms": setup.started_ms,
        "magazine_id": setup.magazine_id,
    }
    game_id = db.scalar(_ADD_GAME, game | {"code": setup.room_code})
    rows = [
        {"game_id": game_id, "player_id": player.id, "position": position}
        for position, player in enumerate(setup.players)
    ]
    db.execute(_ADD_SEATS, rows)


def note_source(db: Connection, code: str, game_number: int, source_id: int) -> None:
    """Every game on a borrowed deal names the game for which that deal was made."""
    original = db.scalar(select(games.c.source_id).where(games.c.id == source_id)) or source_id
    this_game = {"code": code, "number": game_number}
    db.execute(update(games).where(IS_GAME).values(source_id=original), this_game)


def add_seat(db: Connection, code: str, game_number: int, player: PlayerId, position: int) -> None:
    game = db.execute(_GAME, {"code": code, "number": game_number}).one()
    seat = {"game_id": game.id, "player_id": player, "position": position, "late": True}
    db.execute(_ADD_SEATS, seat)


def append(db: Connection, entries: Sequence[Entry]) -> None:
    """Every command comes this way, so it skips the building of a statement."""
    if entries:
        db.exec_driver_sql(_APPEND[db.dialect.name], _rows(entries))


def commit_to_sqlite(driver: sqlite3.Connection, entries: Sequence[Entry]) -> None:
    """A whole transaction in one statement, for up to `MOST_AT_ONCE` entries.

    SQLAlchemy's bookkeeping would cost more than the insert. And after each statement this thread
    must wait to get the interpreter back from the event loop, so BEGIN and COMMIT are left implied.
    """
    statement = _APPEND["sqlite"] + f", ({', '.join('?' * 7)})" * (len(entries) - 1)
    level, driver.isolation_level = driver.isolation_level, None
    try:
        driver.execute(statement, [value for row in _rows(entries) for value in row])
    finally:
        driver.isolation_level = level


def find_setup(db: Connection, code: str, game_number: int) -> GameSetup | None:
    game = db.execute(_GAME, {"code": code, "number": game_number}).first()
    if game is None:
        return None
    seated = db.execute(_SEATED, {"game_id": game.id}).all()
    return GameSetup(
        code,
        game_number,
        game.game,
        game.settings,
        game.deal,
        tuple(Player(*row[1:]) for row in seated),
        game.started_ms,
        game.magazine_id,
        late=sum(row.late for row in seated),
    )


def start_date(db: Connection, code: str, game_number: int) -> datetime:
    started = select(games.c.started_at).where(IS_GAME)
    date: datetime = db.execute(started, {"code": code, "number": game_number}).scalar_one()
    return date


def read_entries(db: Connection, code: str, game_number: int) -> list[Entry]:
    rows = db.execute(_ENTRIES, {"code": code, "number": game_number}).all()
    return list(map(Entry._make, rows))


def _rows(entries: Sequence[Entry]) -> list[tuple[object, ...]]:
    return [(*entry[:-1], entry.event and orjson.dumps(entry.event).decode()) for entry in entries]


def has_finished_game(db: Connection, code: str) -> bool:
    """Whether the room has finished any game but a practice round."""
    return bool(db.scalar(_HAS_FINISHED_GAME, {"code": code}))
