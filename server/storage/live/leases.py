"""Which of several servers owns a room.

A room has at most one owner, and only its owner may write to it. That rests on three things:

- Each server renews one row in `servers`, for all its rooms at once. Its leases hold until that
  row runs out, and PostgreSQL's clock alone says when it has, so servers' clocks need not agree.
- Taking a room raises its epoch, and every write checks the epoch with the lease's row locked. So
  a former owner can store nothing, whatever it believes and however long it was frozen.
- An owner counts its lease from before it asked for the renewal (see cluster/lease_keeper.py), so
  it stops answering no later than another server may take over. Even a refusal, which stores
  nothing, therefore never rests on a stale room.
"""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from server.storage.engine.upsert import upsert
from server.storage.live.rooms import LIVE_ROOMS
from server.storage.tables import leases, servers

ServerId = str

# Not now(), which stands still for the whole of a transaction.
_NOW = func.timezone("UTC", func.clock_timestamp())
_HELD = (
    select(leases.c.room_code, leases.c.server_id)
    .join(servers, servers.c.id == leases.c.server_id)
    .where(servers.c.expires_at > _NOW)
)


class Lease(NamedTuple):
    room_code: str
    epoch: int


class LeaseLost(Exception):
    """Another server owns the room now, or may."""


def renew(db: Connection, server: ServerId, lasts: timedelta) -> frozenset[ServerId]:
    """Gives all the servers that are alive."""
    db.execute(delete(servers).where((servers.c.id == server) | (servers.c.expires_at <= _NOW)))
    db.execute(insert(servers).values(id=server, expires_at=_NOW + lasts))
    return frozenset(db.scalars(select(servers.c.id)))


def resign(db: Connection, server: ServerId) -> None:
    """Gives up all its rooms."""
    db.execute(update(leases).where(leases.c.server_id == server).values(server_id=None))


def owner_of(db: Connection, code: str) -> ServerId | None:
    held = db.execute(_HELD.where(leases.c.room_code == code)).first()
    return held.server_id if held else None


def take(db: Connection, code: str, server: ServerId) -> Lease:
    """Raises LeaseLost if another server holds it."""
    if owner_of(db, code) not in (None, server):
        raise LeaseLost
    upsert(db, leases, [{"room_code": code, "server_id": server, "epoch": 1}], adding=("epoch",))
    return Lease(*db.execute(_EPOCHS.where(leases.c.room_code == code)).one())


def require(db: Connection, claimed: Collection[Lease]) -> None:
    """Their rows stay locked, so nobody takes a room between this check and the commit."""
    theirs = _EPOCHS.where(leases.c.room_code.in_([lease.room_code for lease in claimed]))
    if not set(claimed) <= set(map(Lease._make, db.execute(theirs.with_for_update(read=True)))):
        raise LeaseLost


def orphans(db: Connection) -> list[str]:
    """The rooms in use that nobody owns."""
    live, held = LIVE_ROOMS.subquery(), _HELD.with_only_columns(leases.c.room_code)
    return list(db.scalars(select(live.c.code).where(live.c.code.not_in(held))))


_EPOCHS = select(leases.c.room_code, leases.c.epoch)
