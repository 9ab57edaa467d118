"""Deleting stored content that a player owns, as they or their account go."""

from sqlalchemy import ColumnElement, Connection, delete, exists, func, select, update

from server.games.kit.seats import PlayerId
from server.storage.people.players import owner_id
from server.storage.tables import games, magazines, players, seats

WITHDRAWN_AT_ONCE = 5


def owned_by(owner: PlayerId | ColumnElement[str]) -> ColumnElement[bool]:
    return (magazines.c.owner_id == owner) & ~magazines.c.disowned


def count_content(db: Connection, owner: PlayerId) -> int:
    return db.execute(select(func.count()).where(owned_by(owner))).scalar_one()


def withdraw_some_content(db: Connection, owner: PlayerId) -> bool:
    """Gives whether any was left. Withdrawing all at once could hold the writer for a second."""
    some = db.scalars(select(magazines.c.id).where(owned_by(owner)).limit(WITHDRAWN_AT_ONCE)).all()
    withdraw_content(db, magazines.c.id.in_(some))
    return bool(some)


def withdraw_content(db: Connection, chosen: ColumnElement[bool]) -> None:
    """What someone else has played stays theirs, so that only loses its owner."""
    is_played_by_another = exists().where(
        games.c.magazine_id == magazines.c.id,
        seats.c.game_id == games.c.id,
        seats.c.player_id == players.c.id,
        owner_id() != magazines.c.owner_id,
        players.c.bot.is_(None),
        players.c.deleted_at.is_(None),
    )
    db.execute(delete(magazines).where(chosen, ~is_played_by_another))
    db.execute(update(magazines).where(chosen, ~magazines.c.disowned).values(disowned=True))
