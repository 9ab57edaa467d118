"""Nights: everything that was played in one room."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, select

from server.games.catalog import GAMES
from server.games.kit.seats import PlayerId
from server.names import DELETED_NAME
from server.rankings.awards import Award, night_awards
from server.rankings.feats import Results
from server.rankings.night import (
    NightStanding,
)
from server.storage.engine.paging import Page, fetch_page
from server.storage.history.scope import IS_VOIDED
from server.storage.history.tallies import Absence, NightGame, Tally, save_tally, stored_tallies
from server.storage.live.journal import IS_GAME, GameSetup
from server.storage.live.rooms import revise_rooms
from server.storage.people.players import SEAT_ID, Player, find_players, told_apart
from server.storage.tables import games, night_tallies, results, rooms, seats

Standings = tuple[tuple[Player, NightStanding], ...]

_Rows = Sequence[Row[*tuple[Any, ...]]]

_NIGHTS_A_PAGE = 10
_ROOMS = select(
    rooms.c.code, rooms.c.night_id, rooms.c.created_at, rooms.c.arrivals, rooms.c.given_names
)
_ROOM = _ROOMS.where(rooms.c.code == bindparam("code"))
_FINISHED_GAMES = (
    select(games.c.room_code, games.c.id, games.c.game, games.c.settings)
    .add_columns(games.c.unrated, games.c.abandoned_by)
    .where(games.c.finished_at.is_not(None))
    .order_by(games.c.game_number)
)
_PAST_NIGHTS = _ROOMS.where(rooms.c.played_at.is_not(None)).order_by(rooms.c.played_at.desc())
_GAME = _FINISHED_GAMES.where(IS_GAME)
_COUNT_SEATS = select(func.count()).select_from(seats.join(games))
_THEIR_RESULT = (results.c.game_id == seats.c.game_id) & (seats.c.player_id == SEAT_ID)
_SEATS = (
    select(seats.c.game_id, seats.c.player_id, results.c.rank, results.c.departure)
    .add_columns(results.c.counted, results.c.feats)
    .select_from(seats.outerjoin(results, _THEIR_RESULT))
    .where(seats.c.game_id.in_(bindparam("ids")))
    .order_by(seats.c.game_id, seats.c.position)
)


@dataclass(frozen=True, slots=True)
class Night:
    """Its players go by the ids under which they sat in the room, even if merged since."""

    id: str
    began_at: datetime
    tally: Tally
    players: dict[PlayerId, Player]
    """In order of first arrival, with those who have no result."""
    given_names: Mapping[PlayerId, str]

    @property
    def standings(self) -> Standings:
        return tuple((self.players[row.player], row) for row in self.tally.standings)

    @property
    def awards(self) -> tuple[Award, ...]:
        tally = self.tally
        if not tally.games_together:
            return ()
        people = {one.id for one in self.played_by if not one.bot} - tally.barred
        results = Results(tally.progress, tally.standings)
        feats = (game.feats for game in GAMES.values())
        given = night_awards(results, feats, tally.feats or {}, people)
        # Left out only now, so that nobody's award changes when someone else is deleted.
        return tuple(one for one in given if self.players[one.player].name != DELETED_NAME)

    @property
    def played_by(self) -> list[Player]:
        return [player for player in self.players.values() if player.id in self.tally.totals]

    def named(self, ids: Iterable[PlayerId]) -> list[Player]:
        return [self.players[player] for player in ids]

    def absences_from(self, game: NightGame) -> list[tuple[Player, Absence]]:
        return [(self.players[player], why) for player, why in game.absences.items()]


def tally_game(db: Connection, code: str, game_number: int) -> None:
    """Adds a game whose results have just been stored."""
    if tally := stored_tallies(db, [code]).get(code):
        for game in _with_ranks(db, db.execute(_GAME, {"code": code, "number": game_number})):
            tally.add(game)
    else:
        tally = _added_up(db, [code])[code]
    save_tally(db, code, tally)


def retally(db: Connection, code: str) -> None:
    """Adds a night up again, after one of its games has been voided, restored or entered."""
    save_tally(db, code, _added_up(db, [code])[code])
    revise_rooms(db, rooms.c.code == code)


def night_in_room(db: Connection, code: str) -> Night:
    return _nights(db, db.execute(_ROOM, {"code": code}).all())[0]


def night_by_id(db: Connection, night_id: str) -> Night | None:
    found = db.execute(_ROOMS.where(rooms.c.night_id == night_id)).all()
    return for_readers(_nights(db, found)[0]) if found else None


def night_of_game(db: Connection, setup: GameSetup) -> tuple[Night, NightGame | None]:
    """One game, and a night that has its players' names and no tally."""
    code, game_number = setup.room_code, setup.game_number
    room = db.execute(_ROOM, {"code": code}).one()
    played = _with_ranks(db, db.execute(_GAME, {"code": code, "number": game_number}))
    seated = [player.id for player in setup.players]
    ids = [*room.arrivals, *seated, *(one for game in played for one in game.absences)]
    named = find_players(db, set(ids))
    people = {one: named[one] for one in ids}
    night = Night(room.night_id, room.created_at, Tally(), people, room.given_names)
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
    """By the names that they had in the room, as far as strangers may read those."""
    called = [one.called(night.given_names.get(one.id)) for one in night.players.values()]
    return replace(night, players=told_apart(called))


def _nights(db: Connection, found: _Rows, also: Sequence[PlayerId] = ()) -> list[Night]:
    """`also` are people to name who may never have had a seat, such as a host."""
    codes = [room.code for room in found]
    tallies = stored_tallies(db, codes)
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
            room.given_names,
        )
        for room in found
    ]


def _added_up(db: Connection, codes: Sequence[str]) -> dict[str, Tally]:
    rows = db.execute(_FINISHED_GAMES.where(games.c.room_code.in_(codes), ~IS_VOIDED)).all()
    room_of, tallies = {row.id: row.room_code for row in rows}, {code: Tally() for code in codes}
    for game in _with_ranks(db, rows):
        tallies[room_of[game.id]].add(game)
    return tallies


def _with_ranks(db: Connection, found: Iterable[Row[*tuple[Any, ...]]]) -> list[NightGame]:
    """Those of these games in which anyone has a result."""
    rows = list(found)
    by_id = {row.id: NightGame(row.id, row.game, row.settings, row.unrated) for row in rows}
    for game_id, player, rank, departure, is_counted, feats in db.execute(
        _SEATS, {"ids": list(by_id)}
    ):
        game = by_id[game_id]
        if rank is not None:
            game.ranks[player] = rank
            if not is_counted:
                game.uncounted.add(player)
        if feats is not None:
            game.feats[player] = feats
        if rank is None or departure:
            game.absences[player] = departure or "never-came"
    for row in rows:
        if row.abandoned_by:
            by_id[row.id].absences[row.abandoned_by] = "abandoned"
    return [game for game in by_id.values() if game.ranks]
