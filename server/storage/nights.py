"""Nights: everything that was played in one room."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from server.games.contract import Json
from server.games.results import Unrated
from server.games.seats import PlayerId
from server.rankings.night import NightStanding, night_standings
from server.storage.paging import Page, fetch_page
from server.storage.players import PLAYER_COLUMNS, Player, told_apart
from server.storage.tables import games, players, results, rooms, seats

NOT_BETWEEN_RIVALS: tuple[Unrated, ...] = ("no-rivals", "everyone-left")

Standings = tuple[tuple[Player, NightStanding], ...]

_ROOMS = select(rooms.c.code, rooms.c.night_id, rooms.c.created_at)
_ROOM = _ROOMS.where(rooms.c.code == bindparam("code"))
_FINISHED_GAMES = (
    select(games.c.room_code, games.c.id, games.c.game, games.c.settings, games.c.unrated)
    .where(games.c.room_code.in_(bindparam("codes")), games.c.finished_at.is_not(None))
    .order_by(games.c.game_number)
)
_THEIR_SEAT = (seats.c.game_id == results.c.game_id) & (seats.c.player_id == results.c.player_id)
_RANKS = (
    select(results.c.game_id, results.c.rank, *PLAYER_COLUMNS)
    .select_from(results.join(players).join(seats, _THEIR_SEAT))
    .where(results.c.game_id.in_(bindparam("ids")))
    .order_by(results.c.game_id, seats.c.position)  # The order in which namesakes are numbered.
)


@dataclass(frozen=True, slots=True)
class NightGame:
    id: int
    game: str
    settings: Json
    counts: bool
    ranks: dict[PlayerId, int]


@dataclass(frozen=True, slots=True)
class Night:
    id: str
    began_at: datetime
    games: list[NightGame]
    players: dict[PlayerId, Player]

    @property
    def standings(self) -> Standings:
        rows = night_standings(game.ranks for game in self.games if game.counts)
        return tuple((self.players[row.player], row) for row in rows)


def night_in_room(db: Connection, code: str) -> Night:
    return _nights(db, db.execute(_ROOM, {"code": code}).all())[0]


def find_night(db: Connection, night_id: str) -> Night | None:
    found = _nights(db, db.execute(_ROOMS.where(rooms.c.night_id == night_id)).all())
    return _for_readers(found[0]) if found else None


def past_nights(db: Connection, page: int) -> Page[Night]:
    query = _ROOMS.where(rooms.c.played_at.is_not(None)).order_by(rooms.c.played_at.desc())
    rows, has_more = fetch_page(db, query, page, size=10)
    return Page([_for_readers(night) for night in _nights(db, rows)], page, has_more)


def _for_readers(night: Night) -> Night:
    return replace(night, players=told_apart(night.players.values()))


def _nights(db: Connection, found: Sequence[Row[*tuple[Any, ...]]]) -> list[Night]:
    nights = {room.code: Night(room.night_id, room.created_at, [], {}) for room in found}
    by_id = {}
    for row in db.execute(_FINISHED_GAMES, {"codes": list(nights)}):
        game = NightGame(row.id, row.game, row.settings, row.unrated not in NOT_BETWEEN_RIVALS, {})
        nights[row.room_code].games.append(game)
        by_id[row.id] = nights[row.room_code], game
    for game_id, rank, *columns in db.execute(_RANKS, {"ids": list(by_id)}):
        night, game = by_id[game_id]
        player = Player(*columns)
        night.players[player.id], game.ranks[player.id] = player, rank
    return list(nights.values())
