"""Deleting stored content that a player owns, as they or their account go."""

from sqlalchemy import ColumnElement, Connection, delete, exists, func, update

from server.storage.tables import games, magazines, players, seats


def withdraw_content(db: Connection, chosen: ColumnElement[bool]) -> None:
    """What someone else has played stays theirs, so that only loses its owner."""
    is_played_by_another = exists().where(
        games.c.magazine_id == magazines.c.id,
        seats.c.game_id == games.c.id,
        seats.c.player_id == players.c.id,
        func.coalesce(players.c.merged_into, players.c.id) != magazines.c.owner_id,
        players.c.bot.is_(None),
        players.c.deleted_at.is_(None),
    )
    db.execute(delete(magazines).where(chosen, ~is_played_by_another))
    db.execute(update(magazines).where(chosen).values(disowned=True))
