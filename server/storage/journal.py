"""How each game began and all that has happened in it: enough to rebuild it at any moment."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, insert, select

from server.games.contract import Json
from server.games.seats import PlayerId
from server.games.timing import Ms
from server.storage.players import PLAYER_COLUMNS, Player
from server.storage.tables import games, journal, players, seats


@dataclass(frozen=True, slots=True)
class Opening:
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


def add_game(db: Connection, opening: Opening, now: datetime) -> None:
    game_id = db.scalar(
        insert(games)
        .values(
            room_code=opening.room_code,
            game_number=opening.game_number,
            game=opening.game,
            settings=opening.settings,
            deal=opening.deal,
            started_at=now,
            started_ms=opening.started_ms,
            magazine_id=opening.magazine_id,
        )
        .returning(games.c.id)
    )
    rows = [
        {"game_id": game_id, "player_id": player.id, "position": position}
        for position, player in enumerate(opening.players)
    ]
    db.execute(insert(seats), rows)


def add_seat(db: Connection, code: str, game_number: int, player: PlayerId, position: int) -> None:
    this_game = select(games.c.id).where(is_game(code, game_number)).scalar_subquery()
    seat = {"game_id": this_game, "player_id": player, "position": position, "late": True}
    db.execute(insert(seats).values(seat))


def is_game(code: str, game_number: int) -> ColumnElement[bool]:
    return (games.c.room_code == code) & (games.c.game_number == game_number)


def append(db: Connection, entries: Sequence[Entry]) -> None:
    """Every command comes this way, so it skips the building of a statement."""
    rows = [(*entry[:-1], entry.event and orjson.dumps(entry.event).decode()) for entry in entries]
    if rows:
        db.exec_driver_sql(_APPEND[db.dialect.name], rows)


def find_opening(db: Connection, code: str, game_number: int) -> Opening | None:
    game = db.execute(select(games).where(is_game(code, game_number))).first()
    if game is None:
        return None
    seated = db.execute(
        select(seats.c.late, *PLAYER_COLUMNS)
        .select_from(seats.join(players))
        .where(seats.c.game_id == game.id)
        .order_by(seats.c.position)
    ).all()
    return Opening(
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


def read_entries(db: Connection, code: str, game_number: int) -> list[Entry]:
    rows = db.execute(
        select(journal)
        .where(journal.c.room_code == code, journal.c.game_number == game_number)
        .order_by(journal.c.seq)
    )
    return [Entry(*row) for row in rows]
