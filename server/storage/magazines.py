"""The shelf of magazines."""

import secrets
from datetime import datetime

from pydantic import TypeAdapter
from sqlalchemy import Connection, insert

from server.games.acrylogic.magazine import Magazine, Puzzle
from server.storage.tables import magazines

_PUZZLES = TypeAdapter(tuple[Puzzle, ...])


def shelve_raced_magazine(db: Connection, deal: object, game_id: int, now: datetime) -> None:
    """Until its race ends a fresh magazine exists only as that game's deal, and so is secret."""
    if isinstance(deal, Magazine):
        db.execute(
            insert(magazines).values(
                id=secrets.token_hex(6),
                title=deal.title,
                game_id=game_id,
                created_at=now,
                puzzles=_PUZZLES.dump_python(deal.puzzles, mode="json"),
            )
        )
