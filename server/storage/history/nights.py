"""Nights: everything that was played in one room."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal

from sqlalchemy import Connection, Row, bindparam, func, select

from server.games.kit.contract import Json
from server.games.kit.results import Unrated
from server.games.kit.seats import Departure, PlayerId
from server.rankings.night import (
    NightStanding,
    NightTotal,
    add_to_night,
    night_points,
    night_standings,
)
from server.rankings.ratings import is_between_rivals
from server.storage.engine.paging import Page, fetch_page
from server.storage.engine.upsert import upsert
from server.storage.live.journal import IS_GAME, GameSetup
from server.storage.people.players import SEAT_ID, Player, find_players, told_apart
from server.storage.tables import games, night_tallies, results, rooms, seats

Standings = tuple[tuple[Player, NightStanding], ...]
Absence = Departure | Literal["never-came"]
"""Why a seat was empty at the end of a game."""

_Rows = Sequence[Row[*tuple[Any, ...]]]

_NIGHTS_A_PAGE = 10
_ROOMS = select(rooms.c.code, rooms.c.night_id, rooms.c.created_at, rooms.c.arrivals)
_ROOM = _ROOMS.where(rooms.c.code == bindparam("code"))
_FINISHED_GAMES = (
    select(games.c.room_code, games.c.id, games.c.game, games.c.settings)
    .add_columns(games.c.unrated, games.c.abandoned_by)
    .where(games.c.finished_at.is_not(None))
    .order_by(games.c.game_number)
)
_PAST_NIGHTS = _ROOMS.where(rooms.c.played_at.is_not(None)).order_by(rooms.c.played_at.desc())
_TALLIES = select(night_tallies).where(night_tallies.c.room_code.in_(bindparam("codes")))
_GAME = _FINISHED_GAMES.where(IS_GAME)
_COUNT_SEATS = select(func.count()).select_from(seats.join(games))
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


@dataclass(slots=True)
class Tally:
    """What a night's games add up to. It is stored as each ends, so that nobody adds them again."""

    games: int = 0
    games_together: int = 0
    totals: dict[PlayerId, NightTotal] = field(default_factory=dict)
    """For everyone with a result, even if in no game that counts."""

    def add(self, game: NightGame) -> None:
        self.games += 1
        self.games_together += len(game.ranks) > 1
        for player in game.ranks:
            self.totals.setdefault(player, NightTotal())
        if game.counts:
            add_to_night(self.totals, game.ranks)


@dataclass(frozen=True, slots=True)
class Night:
    """Its players go by the ids under which they sat in the room, even if merged since."""

    id: str
    began_at: datetime
    tally: Tally
    players: dict[PlayerId, Player]
    """In order of first arrival, with those who have no result."""

    @property
    def standings(self) -> Standings:
        rows = night_standings({one: it for one, it in self.tally.totals.items() if it.games})
        return tuple((self.players[row.player], row) for row in rows)

    @property
    def played_by(self) -> list[Player]:
        return [player for player in self.players.values() if player.id in self.tally.totals]

    def named(self, ids: Iterable[PlayerId]) -> list[Player]:
        return [self.players[player] for player in ids]

    def absences_from(self, game: NightGame) -> list[tuple[Player, Absence]]:
        return [(self.players[player], why) for player, why in game.absences.items()]


def tally_game(db: Connection, code: str, game_number: int) -> None:
    """Adds a game whose results have just been stored."""
    if tally := _stored_tallies(db, [code]).get(code):
        for game in _with_ranks(db, db.execute(_GAME, {"code": code, "number": game_number})):
            tally.add(game)
    else:
        tally = _added_up(db, [code])[code]
    # As text, since they can outgrow the integers of JSON.
    totals = [
        (one, str(points.numerator), str(points.denominator), *rest)
        for one, (points, *rest) in tally.totals.items()
    ]
    counts = {"games": tally.games, "games_together": tally.games_together}
    upsert(db, night_tallies, [{"room_code": code, "players": totals, **counts}])


def night_in_room(db: Connection, code: str) -> Night:
    return _nights(db, db.execute(_ROOM, {"code": code}).all())[0]


def night_of_game(db: Connection, setup: GameSetup) -> tuple[Night, NightGame | None]:
    """One game, and a night that has its players' names and no tally."""
    code, game_number = setup.room_code, setup.game_number
    room = db.execute(_ROOM, {"code": code}).one()
    played = _with_ranks(db, db.execute(_GAME, {"code": code, "number": game_number}))
    seated = [player.id for player in setup.players]
    ids = [*room.arrivals, *seated, *(one for game in played for one in game.absences)]
    named = find_players(db, set(ids))
    night = Night(room.night_id, room.created_at, Tally(), {one: named[one] for one in ids})
    return for_readers(night), next(iter(played), None)


def find_night(db: Connection, night_id: str, page: int) -> tuple[Night, Page[NightGame]] | None:
    found = db.execute(_ROOMS.where(rooms.c.night_id == night_id)).all()
    if not found:
        return None
    has_results = select(results).where(results.c.game_id == games.c.id).exists()
    its_games = _FINISHED_GAMES.where(games.c.room_code == found[0].code, has_results)
    rows, has_more = fetch_page(db, its_games, page)
    played = _with_ranks(db, rows)
    (night,) = _nights(db, found, also=[one for game in played for one in game.absences])
    return for_readers(night), Page(played, page, has_more)


def past_nights(db: Connection, page: int) -> Page[Night]:
    rows, has_more = fetch_page(db, _PAST_NIGHTS, page, _NIGHTS_A_PAGE)
    return Page([for_readers(night) for night in _nights(db, rows)], page, has_more)


def seats_in_night(db: Connection, night_id: str) -> int:
    """Over all its games."""
    room = select(rooms.c.code).where(rooms.c.night_id == night_id)
    return db.execute(_COUNT_SEATS.where(games.c.room_code.in_(room))).scalar_one()


def untallied_seats(db: Connection, page: int) -> int:
    """How many a page of past nights would have to add up."""
    shown = _PAST_NIGHTS.with_only_columns(rooms.c.code).limit(_NIGHTS_A_PAGE)
    codes = shown.offset((page - 1) * _NIGHTS_A_PAGE).subquery()
    is_tallied = select(night_tallies).where(night_tallies.c.room_code == codes.c.code).exists()
    untallied = select(codes).where(~is_tallied)
    return db.execute(_COUNT_SEATS.where(games.c.room_code.in_(untallied))).scalar_one()


def for_readers(night: Night) -> Night:
    """With namesakes numbered as they are in the room."""
    return replace(night, players=told_apart(night.players.values()))


def _nights(db: Connection, found: _Rows, also: Sequence[PlayerId] = ()) -> list[Night]:
    """`also` are people to name who may never have had a seat, such as a host."""
    codes = [room.code for room in found]
    tallies = _stored_tallies(db, codes)
    if untallied := [code for code in codes if code not in tallies]:
        tallies |= _added_up(db, untallied)
    ids = {room.code: [*room.arrivals, *tallies[room.code].totals, *also] for room in found}
    named = find_players(db, {player for people in ids.values() for player in people})
    return [
        Night(
            room.night_id,
            room.created_at,
            tallies[room.code],
            {player: named[player] for player in ids[room.code]},
        )
        for room in found
    ]


def _stored_tallies(db: Connection, codes: Sequence[str]) -> dict[str, Tally]:
    return {
        code: Tally(
            played,
            together,
            {
                one: NightTotal(_fraction(above, below), *rest)
                for one, above, below, *rest in totals
            },
        )
        for code, played, together, totals in db.execute(_TALLIES, {"codes": codes})
    }


@lru_cache(maxsize=4096)  # A tally is read twice as a game ends, and little of it has changed.
def _fraction(numerator: str, denominator: str) -> Fraction:
    return Fraction(int(numerator), int(denominator))


def _added_up(db: Connection, codes: Sequence[str]) -> dict[str, Tally]:
    rows = db.execute(_FINISHED_GAMES.where(games.c.room_code.in_(codes))).all()
    room_of, tallies = {row.id: row.room_code for row in rows}, {code: Tally() for code in codes}
    for game in _with_ranks(db, rows):
        tallies[room_of[game.id]].add(game)
    return tallies


def _with_ranks(db: Connection, found: Iterable[Row[*tuple[Any, ...]]]) -> list[NightGame]:
    """Those of these games in which anyone has a result."""
    rows = list(found)
    by_id = {row.id: NightGame(row.id, row.game, row.settings, row.unrated) for row in rows}
    for game_id, player, rank, departure in db.execute(_SEATS, {"ids": list(by_id)}):
        game = by_id[game_id]
        if rank is not None:
            game.ranks[player] = rank
        if rank is None or departure:
            game.absences[player] = departure or "never-came"
    for row in rows:
        if row.abandoned_by:
            by_id[row.id].absences[row.abandoned_by] = "abandoned"
    return [game for game in by_id.values() if game.ranks]
