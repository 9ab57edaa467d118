"""Nights as one viewer may see them: which there are, and what their players are called."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Row, Select, desc, func, select, union_all

from server.names import DELETED_NAME
from server.storage.clubs.roster import Roster, read_roster
from server.storage.engine.paging import Page, Query, fetch_page
from server.storage.history.nights import (
    FINISHED_GAMES,
    ONE_GAME,
    ROOMS,
    Night,
    PlayedGame,
    nights_in,
    with_ranks,
)
from server.storage.history.scope import IS_PUBLIC, Scope, Visibility, rooms_around
from server.storage.history.tallies import Tally
from server.storage.live.journal import GameSetup
from server.storage.live.rooms import HAS_HOST
from server.storage.people.players import Player, find_players, told_apart
from server.storage.tables import games, night_tallies, results, rooms, seats

_NIGHTS_A_PAGE = 10
_COUNT_SEATS = select(func.count()).select_from(seats.join(games))


def night_by_id(db: Connection, scope: Scope, night_id: str) -> Night | None:
    found = db.execute(_night(scope, night_id)).all()
    return _for_viewer(db, found, nights_in(db, found))[0] if found else None


def find_night(
    db: Connection, scope: Scope, night_id: str, page: int
) -> tuple[Night, Page[PlayedGame]] | None:
    found = db.execute(_night(scope, night_id)).all()
    if not found:
        return None
    has_results = select(results).where(results.c.game_id == games.c.id).exists()
    its_games = FINISHED_GAMES.where(games.c.room_code == found[0].code, has_results)
    rows, has_more = fetch_page(db, its_games, page)
    played = with_ranks(db, rows)
    named = [one for game in played for one in (*game.ranks, *game.absences)]
    (night,) = _for_viewer(db, found, nights_in(db, found, also=named))
    return night, Page(played, page, has_more)


def last_game_without_host(db: Connection, scope: Scope, night_id: str) -> int | None:
    """A room with no host has a night's id like any other, but only games to show for it."""
    its_games = select(func.max(games.c.id)).join(rooms).where(games.c.finished_at.is_not(None))
    is_it = rooms.c.night_id == night_id, ~HAS_HOST, scope.sees_room()
    game_id: int | None = db.scalar(its_games.where(*is_it))
    return game_id


def night_of_game(
    db: Connection, scope: Scope, setup: GameSetup
) -> tuple[Night, PlayedGame | None]:
    """One game that the viewer sees, and a night that has its players' names and no tally."""
    room = db.execute(_rooms(scope).where(rooms.c.code == setup.room_code)).one()
    played = with_ranks(db, db.execute(ONE_GAME, {"code": room.code, "number": setup.game_number}))
    seated = [player.id for player in setup.players]
    ids = [*room.arrivals, *seated, *(one for game in played for one in game.absences)]
    named = find_players(db, set(ids))
    people = {one: named[one] for one in ids}
    night = Night(room.night_id, room.created_at, Tally(), people, room.given_names)
    return _for_viewer(db, [room], [night])[0], next(iter(played), None)


def past_nights(db: Connection, scope: Scope, page: int) -> Page[Night]:
    listed, has_more = fetch_page(db, _latest_first(scope), page, _NIGHTS_A_PAGE)
    codes = [room.code for room in listed]
    found = db.execute(_rooms(scope).where(rooms.c.code.in_(codes))).all()
    in_order = sorted(found, key=lambda room: codes.index(room.code))
    return Page(_for_viewer(db, in_order, nights_in(db, in_order)), page, has_more)


def seats_in_night(db: Connection, scope: Scope, night_id: str) -> int:
    """The seats of all its games together, which tells how much work its page is."""
    room = select(rooms.c.code).where(rooms.c.night_id == night_id, scope.sees_room())
    return db.execute(_COUNT_SEATS.where(games.c.room_code.in_(room))).scalar_one()


def untallied_seats(db: Connection, scope: Scope, page: int) -> int:
    """How many a page of past nights would have to add up."""
    shown = (
        _latest_first(scope).limit(_NIGHTS_A_PAGE).offset((page - 1) * _NIGHTS_A_PAGE).subquery()
    )
    is_tallied = select(night_tallies).where(night_tallies.c.room_code == shown.c.code).exists()
    untallied = select(shown.c.code).where(~is_tallied)
    return db.execute(_COUNT_SEATS.where(games.c.room_code.in_(untallied))).scalar_one()


def _rooms(scope: Scope) -> Select[*tuple[Any, ...]]:
    return ROOMS.add_columns(*scope.visibility()).where(scope.sees_room())


def _night(scope: Scope, night_id: str) -> Select[*tuple[Any, ...]]:
    return _rooms(scope).where(rooms.c.night_id == night_id, HAS_HOST)


def _latest_first(scope: Scope) -> Query:
    """Public nights and the viewer's own are found apart, so that each kind has its index."""
    nights = select(rooms.c.code, rooms.c.played_at).where(rooms.c.played_at.is_not(None))
    if scope.viewer is None:
        return nights.where(IS_PUBLIC).order_by(desc("played_at"))
    own = nights.where(rooms.c.code.in_(rooms_around(scope.viewer)), ~IS_PUBLIC, scope.sees_room())
    return union_all(nights.where(IS_PUBLIC), own).order_by(desc("played_at"))


def _for_viewer(
    db: Connection, found: Sequence[Row[*tuple[Any, ...]]], nights: Sequence[Night]
) -> list[Night]:
    """With each one's visibility, and its players' names as far as strangers may read those."""
    rosters = {club: read_roster(db, club) for club in {room.club_id for room in found} - {None}}
    shown = []
    for room, night in zip(found, nights, strict=True):
        called = [_called(one, night, rosters.get(room.club_id)) for one in night.players.values()]
        shown.append(replace(night, players=told_apart(called), visibility=Visibility.in_row(room)))
    return shown


def _called(player: Player, night: Night, roster: Roster | None) -> Player:
    """As the viewer's club knows them, whose name for them comes before that night's host's."""
    member = roster.member(player.id) if roster else None
    if member and player.name != DELETED_NAME:
        player = replace(player, color=member.color, emblem=member.emblem)
    if member and member.name != player.name:
        return player.called(member.name)
    return player.called(night.given_names.get(player.id))
