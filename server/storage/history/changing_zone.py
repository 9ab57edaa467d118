"""Taking up the time zone that a server was started with.

Games that are stored stay on the ladders of the months that they were counted in. Only a rebuild
moves them, and that can change ratings that an older release worked out, so it is the operator's
to ask for.
"""

import logging
from datetime import tzinfo

from sqlalchemy import Connection, select

from server.rankings.ratings import periods
from server.storage.engine.database import Database
from server.storage.history.rebuild import note_correction
from server.storage.history.time_zone import store_zone, stored_zone
from server.storage.tables import games, ratings

log = logging.getLogger(__name__)


async def adopt_zone(database: Database, zone: tzinfo) -> None:
    before = await database.read(stored_zone)
    if str(before) == str(zone):
        return
    await database.write(_change_zone, zone)
    log.info("Months and years now begin in %s, and no longer in %s.", zone, before)
    if await database.read_slowly(lambda db: _moves_a_game(db, before, zone)):
        log.warning(
            "Some stored games fall in another month in %s. "
            "Run `gamenight ratings rebuild` to move them to its ladder.",
            zone,
        )


def _change_zone(db: Connection, zone: tzinfo) -> None:
    store_zone(db, zone)
    if db.scalar(select(ratings.c.game).limit(1)):
        note_correction(db, needs_rebuild=False)  # A rebuild that is under way must begin again.


def _moves_a_game(db: Connection, before: tzinfo, zone: tzinfo) -> bool:
    endings = select(games.c.finished_at).where(games.c.finished_at.is_not(None))
    return any(periods(at, before) != periods(at, zone) for at in db.scalars(endings).all())
