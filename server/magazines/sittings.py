"""The sittings in which a player has painted a magazine, and the work done in each.

The journal is the record. A finished sitting's work is kept beside it, to spare replaying it.
"""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, bindparam, select

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.storage.engine.upsert import upsert
from server.storage.history.journals import JOURNAL_LENGTH
from server.storage.history.scope import IS_SEEN, VIEWERS_IDS, Scope
from server.storage.people.players import owner_id
from server.storage.tables import games, players, rooms, seats, sittings

_SITTINGS = (
    select(games.c.id, games.c.room_code, games.c.game_number, games.c.started_at)
    .add_columns(games.c.finished_at.is_not(None), sittings.c.game_id.is_not(None))
    .add_columns(JOURNAL_LENGTH, IS_SEEN)
    .select_from(games.join(rooms).outerjoin(sittings))
    .where(games.c.id.in_(select(seats.c.game_id).where(seats.c.player_id.in_(VIEWERS_IDS))))
    .where(games.c.game == bindparam("game"), games.c.magazine_id == bindparam("magazine_id"))
    .order_by(games.c.id)
)


class StoredSitting(NamedTuple):
    game_id: int
    room_code: str
    game_number: int
    started_at: datetime
    is_finished: bool
    is_kept: bool
    journal_length: int
    is_seen: bool | None
    """Not if it was in a club from which the player has been removed."""


def sittings_of(
    db: Connection, player: PlayerId, game: str, magazine_id: str
) -> list[StoredSitting]:
    """Oldest first, with those that they played as a guest before signing in."""
    rows = db.execute(_SITTINGS, Scope(player).values(game=game, magazine_id=magazine_id))
    return list(map(StoredSitting._make, rows))


def keep_work(db: Connection, game_id: int, work: list[bytes]) -> None:
    """Each piece of work is JSON already, to spare the writer."""
    upsert(db, sittings, [{"game_id": game_id, "work": list(map(orjson.Fragment, work))}])


def kept_work(db: Connection, game_id: int) -> list[Json]:
    query = select(sittings.c.work).where(sittings.c.game_id == game_id)
    work: list[Json] = db.execute(query).scalar_one()
    return work


def accounts_of(db: Connection, ids: Collection[PlayerId]) -> dict[PlayerId, PlayerId]:
    """Who has each of these players' history today."""
    account = owner_id()
    return dict(db.execute(select(players.c.id, account).where(players.c.id.in_(ids))).all())
