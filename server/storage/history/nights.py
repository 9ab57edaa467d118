"""Nights: everything that was played in one room."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from fractions import Fraction
from typing import Any, Literal

from sqlalchemy import Connection, Row, bindparam, select

from server.games.kit.contract import Json
from server.games.kit.results import Unrated
from server.games.kit.seats import Departure, PlayerId
from server.rankings.night import NightStanding, night_points, night_standings
from server.rankings.ratings import is_between_rivals
from server.storage.engine.paging import Page, fetch_page
from server.storage.people.players import SEAT_ID, Player, find_players, told_apart
from server.storage.tables import games, results, rooms, seats

Standings = tuple[tuple[Player, NightStanding], ...]
Absence = Departure | Literal["never-came"]
"""Why a seat was empty at the end of a game."""

_ROOMS = select(rooms.c.code, rooms.c.night_id, rooms.c.created_at, rooms.c.arrivals)
_ROOM = _ROOMS.where(rooms.c.code == bindparam("code"))
_FINISHED_GAMES = (
    select(games.c.room_code, games.c.id, games.c.game, games.c.settings)
    .add_columns(games.c.unrated, games.c.abandoned_by)
    .where(games.c.room_code.in_(bindparam("codes")), games.c.finished_at.is_not(None))
    .order_by(games.c.game_number)
)
_THEIR_RESULT = (results.c.game_id == seats.c.game_id) & (seats.c.player_id == SEAT_ID)
_SEATS = (
    select(seats.c.game_id, seats.c.player_id, results.c.rank, results.c.departure)
    .select_from(seats.outerjoin(results, _THEIR_RESULT))
    .where(seats.c.game_id.in_(bindparam("ids")))
    .order_by(seats.c.game_id, seats.c.position)
)


@dataclass(frozen=True, slots=True)
class NightGame:
    id: int
    game: str
    settings: Json
    unrated: Unrated | None
    ranks: dict[PlayerId, int] = field(default_factory=dict)
    absences: dict[PlayerId, Absence] = field(default_factory=dict)
    """With a host who abandoned the game, even one who had no seat in it."""

    @property
    def counts(self) -> bool:
        return is_between_rivals(self.unrated, len(self.ranks))

    @property
    def winners(self) -> list[PlayerId]:
        return [player for player, rank in self.ranks.items() if rank == 1]

    @property
    def points(self) -> dict[PlayerId, Fraction]:
        return night_points(self.ranks) if self.counts else {}


@dataclass(frozen=True, slots=True)
class Night:
    """Its players go by the ids under which they sat in the room, even if merged since."""

    id: str
    began_at: datetime
    games: list[NightGame]
    players: dict[PlayerId, Player]
    """In order of first arrival, with those who have no result."""

    @property
    def standings(self) -> Standings:
        rows = night_standings(game.ranks for game in self.games if game.counts)
        return tuple((self.players[row.player], row) for row in rows)

    @property
    def played_by(self) -> list[Player]:
        ranked = {player for game in self.games for player in game.ranks}
        return [player for player in self.players.values() if player.id in ranked]

    def named(self, ids: Iterable[PlayerId]) -> list[Player]:
        return [self.players[player] for player in ids]

    def absences_from(self, game: NightGame) -> list[tuple[Player, Absence]]:
        return [(self.players[player], why) for player, why in game.absences.items()]


def night_in_room(db: Connection, code: str) -> Night:
    return _nights(db, db.execute(_ROOM, {"code": code}).all())[0]


def find_night(db: Connection, night_id: str) -> Night | None:
    found = _nights(db, db.execute(_ROOMS.where(rooms.c.night_id == night_id)).all())
    return for_readers(found[0]) if found else None


def past_nights(db: Connection, page: int) -> Page[Night]:
    query = _ROOMS.where(rooms.c.played_at.is_not(None)).order_by(rooms.c.played_at.desc())
    rows, has_more = fetch_page(db, query, page, size=10)
    return Page([for_readers(night) for night in _nights(db, rows)], page, has_more)


def for_readers(night: Night) -> Night:
    """With namesakes numbered as they are in the room."""
    return replace(night, players=told_apart(night.players.values()))


def _nights(db: Connection, found: Sequence[Row[*tuple[Any, ...]]]) -> list[Night]:
    arrivals = {room.code: list(room.arrivals) for room in found}
    played: dict[str, list[NightGame]] = {code: [] for code in arrivals}
    by_id, abandoned = {}, {}
    for code, *columns, abandoned_by in db.execute(_FINISHED_GAMES, {"codes": list(arrivals)}):
        game = NightGame(*columns)
        played[code].append(game)
        by_id[game.id] = code, game
        if abandoned_by:
            abandoned[game.id] = abandoned_by
    for game_id, player, rank, departure in db.execute(_SEATS, {"ids": list(by_id)}):
        code, game = by_id[game_id]
        arrivals[code].append(player)
        if rank is not None:
            game.ranks[player] = rank
        if rank is None or departure:
            game.absences[player] = departure or "never-came"
    for game_id, host in abandoned.items():
        code, game = by_id[game_id]
        arrivals[code].append(host)
        game.absences[host] = "abandoned"
    named = find_players(db, {player for ids in arrivals.values() for player in ids})
    return [
        Night(
            room.night_id,
            room.created_at,
            [game for game in played[room.code] if game.ranks],
            {player: named[player] for player in arrivals[room.code]},
        )
        for room in found
    ]
