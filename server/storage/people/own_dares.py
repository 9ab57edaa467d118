"""What dares keep of one player, for the download of their data and for their deletion."""

from collections.abc import Collection

from sqlalchemy import Connection, Table, delete, select

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.storage.people.players import ids_of
from server.storage.tables import dare_tries, dares


def dares_as_json(db: Connection, player: PlayerId) -> Json:
    """The runs themselves are among their results."""

    def theirs(table: Table, *columns: str) -> list[Json]:
        rows = select(*table.c[columns]).where(table.c.player_id.in_(ids_of(player)))
        oldest_first = db.execute(rows.order_by(table.c.created_at))
        return [dict(zip(columns, row, strict=True)) for row in oldest_first]

    return {
        "sent": theirs(dares, "token", "game_id", "created_at"),
        "taken_up": theirs(dare_tries, "token", "created_at"),
    }


def erase_dares(db: Connection, ids: Collection[PlayerId]) -> None:
    """Their links stop working, and their tries leave other people's dares."""
    is_sent = dares.c.player_id.in_(ids)
    is_on_theirs = dare_tries.c.token.in_(select(dares.c.token).where(is_sent))
    db.execute(delete(dare_tries).where(dare_tries.c.player_id.in_(ids) | is_on_theirs))
    db.execute(delete(dares).where(is_sent))
