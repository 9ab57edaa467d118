"""Who did what to a club. An entry is written in the transaction of the change that it tells."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select

from server.games.kit.seats import PlayerId
from server.storage.tables import club_log


class Act(NamedTuple):
    """Who is changing which club, and when."""

    club_id: str
    actor: PlayerId | None
    """None for the server's operator."""
    at: datetime


def note(db: Connection, act: Act, kind: str, **details: object) -> int:
    """Gives the entry's number. Its kind and details are a stored format."""
    last = select(func.max(club_log.c.number)).where(club_log.c.club_id == act.club_id)
    number: int = (db.scalar(last) or 0) + 1
    entry = {"club_id": act.club_id, "number": number, "actor_id": act.actor, "at": act.at}
    db.execute(insert(club_log).values(**entry, kind=kind, details=details))
    return number
