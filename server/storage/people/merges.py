"""Merging one player into another, as when a guest signs in and brings their history along.

Journals, seats and rooms keep the id under which someone played. All else goes to the other player.
A club's roster keeps it too, and follows `players.merged_into` whenever it is read.

The player that they make is banned if either was, and invited if either was. An operator's rights
never move, or whoever signed in on an operator's device could take them away with them.
"""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    bindparam,
    func,
    select,
    union,
    update,
)

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.rankings.totals import CareerTotal
from server.storage.clubs.roster import ADMITTED
from server.storage.daily.counting import recount_player
from server.storage.engine.upsert import upsert
from server.storage.history.corrections import ban_player
from server.storage.history.rebuild import is_rebuild_due, note_correction, rebuild
from server.storage.history.records import is_record_of, move_records
from server.storage.history.totals import leave_ladders
from server.storage.live.attendees import rooms_of
from server.storage.live.revisions import revise_club_rooms
from server.storage.people.accounts import retire_player
from server.storage.people.drill_tries import count_drill_tries
from server.storage.people.namesakes import number_namesakes
from server.storage.people.owned_content import count_content, owned_by
from server.storage.people.players import PLAYER_COLUMNS, Player, find_person, ids_of
from server.storage.tables import (
    attendees,
    careers,
    clubs,
    early_accuracies,
    games,
    magazines,
    players,
    ratings,
    records,
    results,
    rooms,
    roster,
    seats,
)

_GAMES_HERE = (
    select(func.count())
    .select_from(seats.join(games))
    .where(seats.c.player_id == players.c.id, games.c.room_code == bindparam("code"))
    .scalar_subquery()
)
_IS_IN_ROOM = players.c.id.in_(
    union(
        select(rooms.c.host_id).where(rooms.c.code == bindparam("code")),
        select(attendees.c.player_id).where(attendees.c.room_code == bindparam("code")),
    )
)
_IS_OWN = players.c.id == bindparam("player")
_IDENTITIES = (
    select(*PLAYER_COLUMNS)
    .where(_IS_OWN | (players.c.merged_into == bindparam("player")))
    .where(_IS_OWN | _IS_IN_ROOM | (_GAMES_HERE > 0))
    .order_by(_GAMES_HERE.desc(), _IS_OWN.desc(), players.c.id)
)


@dataclass(frozen=True, slots=True)
class MergePreview:
    """What a merge would move."""

    seats: int
    games: int
    ratings: int
    records: int
    magazines: int
    clubs: int
    drills: int

    def __bool__(self) -> bool:
        return bool(self.seats or self.games or self.magazines or self.clubs or self.drills)


def preview_merge(db: Connection, player: PlayerId, now: datetime) -> MergePreview:
    def count(table: Table, *conditions: ColumnElement[bool]) -> int:
        return db.scalar(select(func.count()).select_from(table).where(*conditions)) or 0

    is_admitted = roster.c.player_id.in_(ids_of(player)), roster.c.role.in_(ADMITTED)
    return MergePreview(
        len(rooms_of(db, player, now)),
        count(results, results.c.player_id == player),
        count(ratings, ratings.c.player_id == player),
        count(records, is_record_of(player)),
        count_content(db, player),
        count(clubs, clubs.c.id.in_(select(roster.c.club_id).where(*is_admitted))),
        count_drill_tries(db, player),
    )


def merge_players(
    db: Connection, player: PlayerId, into: PlayerId, short_history: int | None = None
) -> None:
    """After a rebuild, all that is derived from results is as if `into` had played those games.

    That is done here, unless there are more than `short_history` results or a rebuild is due
    already. Then it is only due.
    """
    people = [find_person(db, one) for one in (player, into)]
    if player == into or [person and person.id for person in people] != [player, into]:
        raise Refusal("unknown-player", message("refused-merge"))
    was_due, has_career = is_rebuild_due(db), _has_career(db, player)
    move_records(db, player, into)
    _move_results(db, player, into)
    _move_careers(db, player, into)
    db.execute(update(magazines).where(owned_by(player)).values(owner_id=into))
    leave_ladders(db, player)
    retire_player(db, player, into)
    number_namesakes(db, [into])
    _merge_flags(db, player, into)
    recount_player(db, into)
    theirs = select(roster.c.club_id).where(roster.c.player_id.in_(ids_of(into)))
    for club_id in set(db.scalars(theirs)):
        revise_club_rooms(db, club_id)
    note_correction(db, needs_rebuild=has_career)
    if is_rebuild_due(db) and not was_due and _is_short(db, short_history):
        rebuild(db)


def identities_in_room(db: Connection, player: PlayerId, code: str) -> list[Player]:
    """This player and those merged into them who have been in this room, by most games there."""
    rows = db.execute(_IDENTITIES, {"player": player, "code": code})
    return [Player(*row) for row in rows]


def _is_short(db: Connection, most: int | None) -> bool:
    return most is None or db.scalar(select(results.c.game_id).offset(most).limit(1)) is None


def _merge_flags(db: Connection, player: PlayerId, into: PlayerId) -> None:
    both = db.execute(select(players).where(players.c.id.in_([player, into]))).all()
    is_invited = any(one.is_invited for one in both)
    db.execute(update(players).where(players.c.id == into).values(is_invited=is_invited))
    gone = {"is_invited": False, "is_operator": False}
    db.execute(update(players).where(players.c.id == player).values(gone))
    if any(one.banned for one in both):
        ban_player(db, into, banned=True)


def _has_career(db: Connection, player: PlayerId) -> bool:
    return any(
        db.scalar(select(table.c.game).where(table.c.player_id.in_(ids_of(player))).limit(1))
        for table in (careers, early_accuracies)
    )


def _move_results(db: Connection, player: PlayerId, into: PlayerId) -> None:
    """In a game that both played, each keeps their own result."""
    theirs = results.alias()
    shared = select(theirs.c.game_id).where(theirs.c.player_id == into)
    db.execute(
        update(results)
        .where(results.c.player_id == player, results.c.game_id.not_in(shared))
        .values(player_id=into, played_as=func.coalesce(results.c.played_as, player))
    )


def _move_careers(db: Connection, player: PlayerId, into: PlayerId) -> None:
    """Nearly right until the rebuild, which counts a game that both played only once."""
    theirs = db.execute(select(careers).where(careers.c.player_id == player)).mappings()
    rows = [{**row, "player_id": into} for row in theirs]
    upsert(db, careers, rows, adding=CareerTotal._fields)
