"""Where the days, months and years of history begin.

It is stored, so that every server of a cluster, and each command run beside them, cuts time alike.
"""

from collections.abc import Callable
from datetime import UTC, datetime, tzinfo
from functools import partial
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, delete, insert, select

from server.rankings.ratings import periods
from server.storage.tables import time_zones

_NAME = select(time_zones.c.name)


def stored_zone(db: Connection) -> tzinfo:
    name = db.scalar(_NAME)
    return ZoneInfo(name) if name else UTC


def stored_periods(db: Connection) -> Callable[[datetime], tuple[str, ...]]:
    return partial(periods, zone=stored_zone(db))


def store_zone(db: Connection, zone: tzinfo) -> None:
    db.execute(delete(time_zones))
    if isinstance(zone, ZoneInfo):
        db.execute(insert(time_zones).values(name=zone.key))
