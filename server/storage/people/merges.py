"""Merging one player into another, as when a guest signs in and brings their history along.

Journals, seats and rooms keep the id under which someone played. All else goes to the other player.
"""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    bindparam,
    delete,
    func,
    insert,
    select,
    union,
    update,
)

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.engine.upsert import upsert
from server.storage.history.rebuild import rebuild
from server.storage.history.records import move_records
from server.storage.history.totals import ACCURACY_COLUMNS
from server.storage.live.attendees import rooms_of
from server.storage.people.accounts import retire_player
from server.storage.people.namesakes import number_namesakes
from server.storage.people.players import PLAYER_COLUMNS, Player, find_person
from server.storage.tables import (
    attendees,
    careers,
    games,
    magazines,
    players,
    ratings,
    rebuilds_due,
    records,
    results,
    rooms,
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

    def __bool__(self) -> bool:
        return bool(self.seats or self.games or self.magazines)


def preview_merge(db: Connection, player: PlayerId, now: datetime) -> MergePreview:
    def count(table: Table, *conditions: ColumnElement[bool]) -> int:
        return db.scalar(select(func.count()).select_from(table).where(*conditions)) or 0

    played = select(results.c.game_id).where(results.c.player_id == player)
    return MergePreview(
        len(rooms_of(db, player, now)),
        count(results, results.c.player_id == player),
        count(ratings, ratings.c.player_id == player),
        count(records, records.c.game_id.in_(played)),
        count(magazines, magazines.c.owner_id == player, ~magazines.c.disowned),
    )


def merge_players(
    db: Connection, player: PlayerId, into: PlayerId, short_history: int | None = None
) -> None:
    """After a rebuild, all that is derived from results is as if `into` had played those games.

    That is done here, unless there are more than `short_history` results. Then it is only due.
    """
    people = [find_person(db, one) for one in (player, into)]
    if player == into or [person and person.id for person in people] != [player, into]:
        raise Refusal("unknown-player", message("refused-merge"))
    needs_rebuild = _has_career(db, player)
    move_records(db, player, into)
    _move_results(db, player, into)
    _move_careers(db, player, into)
    owned = magazines.c.owner_id == player, ~magazines.c.disowned
    db.execute(update(magazines).where(*owned).values(owner_id=into))
    # A keen player's head to head is spread over the whole file, so it is left to the rebuild.
    for table in (ratings, careers):
        db.execute(delete(table).where(table.c.player_id == player))
    retire_player(db, player, into)
    number_namesakes(db, [into])
    if needs_rebuild:
        db.execute(insert(rebuilds_due).values(player_id=player))
        beyond = select(results.c.game_id).offset(short_history).limit(1)
        if short_history is None or db.scalar(beyond) is None:
            rebuild(db)


def identities_in_room(db: Connection, player: PlayerId, code: str) -> list[Player]:
    """This player and those merged into them who have been in this room, by most games there."""
    rows = db.execute(_IDENTITIES, {"player": player, "code": code})
    return [Player(*row) for row in rows]


def _has_career(db: Connection, player: PlayerId) -> bool:
    return db.scalar(select(careers.c.game).where(careers.c.player_id == player)) is not None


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
    """A rebuild corrects the games and wins, but cannot work out accuracy and speed."""
    theirs = db.execute(select(careers).where(careers.c.player_id == player)).mappings()
    rows = [{**row, "player_id": into} for row in theirs]
    upsert(db, careers, rows, adding=("games", "wins", *ACCURACY_COLUMNS))
