"""Nights as one viewer may see them: which there are, and what their players are called."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Row, bindparam, desc, exists, func, select, union_all

from server.names import DELETED_NAME
from server.storage.clubs.roster import Roster, read_roster
from server.storage.engine.paging import Page, fetch_page
from server.storage.history.nights import (
    FINISHED_GAMES,
    ONE_GAME,
    ROOMS,
    Night,
    PlayedGame,
    nights_in,
    with_ranks,
)
from server.storage.history.scope import (
    IS_PUBLIC,
    IS_SEEN,
    ROOMS_AROUND,
    VISIBILITY,
    Scope,
    Visibility,
)
from server.storage.history.tallies import Tally
from server.storage.live.journal import GameSetup
from server.storage.live.rooms import HAS_HOST
from server.storage.people.players import Player, find_players, told_apart
from server.storage.tables import games, night_tallies, results, rooms, seats

_NIGHTS_A_PAGE = 10

_IS_NIGHT = rooms.c.night_id == bindparam("night_id")
_SEEN_ROOMS = ROOMS.add_columns(*VISIBILITY).where(IS_SEEN)
_NIGHT = _SEEN_ROOMS.where(_IS_NIGHT, HAS_HOST)
_WITH_CODES = _SEEN_ROOMS.where(rooms.c.code.in_(bindparam("codes")))
_WITH_RESULTS = FINISHED_GAMES.where(
    games.c.room_code == bindparam("code"), exists().where(results.c.game_id == games.c.id)
)
_LAST_WITHOUT_HOST = (
    select(func.max(games.c.id))
    .join(rooms)
    .where(games.c.finished_at.is_not(None), _IS_NIGHT, ~HAS_HOST, IS_SEEN)
)

# Public nights and the viewer's own are found apart, so that each kind has its index.
_PLAYED = select(rooms.c.code, rooms.c.played_at).where(rooms.c.played_at.is_not(None))
_LATEST_FIRST = union_all(
    _PLAYED.where(IS_PUBLIC), _PLAYED.where(rooms.c.code.in_(ROOMS_AROUND), ~IS_PUBLIC, IS_SEEN)
).order_by(desc("played_at"))

_COUNT_SEATS = select(func.count()).select_from(seats.join(games))
_SEATS_IN_NIGHT = _COUNT_SEATS.where(
    games.c.room_code.in_(select(rooms.c.code).where(_IS_NIGHT, IS_SEEN))
)
_UNTALLIED = select(rooms.c.code).where(
    rooms.c.code.in_(bindparam("codes")), ~exists().where(night_tallies.c.room_code == rooms.c.code)
)
_UNTALLIED_SEATS = _COUNT_SEATS.where(games.c.room_code.in_(_UNTALLIED))


def night_by_id(db: Connection, scope: Scope, night_id: str) -> Night | None:
    found = db.execute(_NIGHT, scope.values(night_id=night_id)).all()
    return _for_viewer(db, found, nights_in(db, found))[0] if found else None


def find_night(
    db: Connection, scope: Scope, night_id: str, page: int
) -> tuple[Night, Page[PlayedGame]] | None:
    found = db.execute(_NIGHT, scope.values(night_id=night_id)).all()
    if not found:
        return None
    rows, has_more = fetch_page(db, _WITH_RESULTS, page, values={"code": found[0].code})
    played = with_ranks(db, rows)
    named = [one for game in played for one in (*game.ranks, *game.absences)]
    (night,) = _for_viewer(db, found, nights_in(db, found, also=named))
    return night, Page(played, page, has_more)


def last_game_without_host(db: Connection, scope: Scope, night_id: str) -> int | None:
    """A room with no host has a night's id like any other, but only games to show for it."""
    game_id: int | None = db.scalar(_LAST_WITHOUT_HOST, scope.values(night_id=night_id))
    return game_id


def night_of_game(
    db: Connection, scope: Scope, setup: GameSetup
) -> tuple[Night, PlayedGame | None]:
    """One game that the viewer sees, and a night that has its players' names and no tally."""
    room = db.execute(_WITH_CODES, scope.values(codes=[setup.room_code])).one()
    played = with_ranks(db, db.execute(ONE_GAME, {"code": room.code, "number": setup.game_number}))
    seated = [player.id for player in setup.players]
    ids = [*room.arrivals, *seated, *(one for game in played for one in game.absences)]
    named = find_players(db, set(ids))
    people = {one: named[one] for one in ids}
    night = Night(room.night_id, room.created_at, Tally(), people, room.given_names)
    return _for_viewer(db, [room], [night])[0], next(iter(played), None)


def latest_rooms(db: Connection, scope: Scope, page: int) -> Page[str]:
    """The codes of the rooms on one page of past nights."""
    listed, has_more = fetch_page(db, _LATEST_FIRST, page, _NIGHTS_A_PAGE, scope.values())
    return Page([room.code for room in listed], page, has_more)


def past_nights(db: Connection, scope: Scope, codes: Page[str]) -> Page[Night]:
    found = db.execute(_WITH_CODES, scope.values(codes=codes.items)).all()
    in_order = sorted(found, key=lambda room: codes.items.index(room.code))
    return Page(_for_viewer(db, in_order, nights_in(db, in_order)), codes.number, codes.has_more)


def seats_in_night(db: Connection, scope: Scope, night_id: str) -> int:
    """The seats of all its games together, which tells how much work its page is."""
    return db.execute(_SEATS_IN_NIGHT, scope.values(night_id=night_id)).scalar_one()


def untallied_seats(db: Connection, codes: Sequence[str]) -> int:
    """How many a page of these rooms' nights would have to add up."""
    return db.execute(_UNTALLIED_SEATS, {"codes": codes}).scalar_one()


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
