"""Who is marked as a younger player. All the ids of someone who has been merged share one mark."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, exists, select, update

from server.games.kit.seats import PlayerId
from server.storage.people.players import owner_id
from server.storage.tables import players

_asked = players.alias("asked")
_OWNER = owner_id(_asked)
_IS_SAME_PERSON = (players.c.id == _OWNER) | (players.c.merged_into == _OWNER)
_MARKED = select(_asked.c.id).where(
    _asked.c.id.in_(bindparam("ids")), exists().where(_IS_SAME_PERSON, players.c.younger)
)


def younger_among(db: Connection, ids: Collection[PlayerId]) -> frozenset[PlayerId]:
    return frozenset(db.scalars(_MARKED, {"ids": list(ids)}))


def set_younger(db: Connection, player: PlayerId, *, younger: bool) -> None:
    own_ids = db.scalars(select(players.c.id).where(_asked.c.id == player, _IS_SAME_PERSON)).all()
    db.execute(update(players).where(players.c.id.in_(own_ids)).values(younger=younger))
