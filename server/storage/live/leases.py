"""Which of several servers owns a room.

A room has at most one owner, and only its owner may write to it. That rests on three things:

- Each server renews one row in `servers`, for all its rooms at once. Its leases hold until that
  row runs out, and PostgreSQL's clock alone says when it has, so servers' clocks need not agree.
  The row stands for one term. After a break the server begins another, which has no rooms yet.
- Taking a room raises its epoch, and every write checks the epoch with the lease's row locked. So
  a former owner can store nothing, whatever it believes and however long it was frozen.
- An owner counts its lease from before it asked for the renewal (see cluster/lease_keeper.py), so
  it stops answering no later than another server may take over. Even a refusal, which stores
  nothing, therefore never rests on a stale room.
"""

import secrets
from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, select
from sqlalchemy.dialects.postgresql import insert

from server.storage.live.rooms import LIVE_ROOMS
from server.storage.tables import leases, servers

ServerId = str
TermId = str
"""Its server's id, a slash, and what tells it from that server's other terms."""

# It is never later than what the statement sees, so a renewal that came in time is never missed.
_NOW = func.timezone("UTC", func.statement_timestamp())
_LASTING = select(servers.c.id).where(servers.c.expires_at > _NOW)
_HELD = select(leases.c.room_code).where(leases.c.server_id.in_(_LASTING))
_OWNER = _HELD.with_only_columns(leases.c.server_id).where(leases.c.room_code == bindparam("room"))
_EPOCHS = select(leases.c.room_code, leases.c.epoch)
_TAKE = (
    insert(leases)
    .values(room_code=bindparam("room"), server_id=bindparam("term"), epoch=1)
    .on_conflict_do_update(
        index_elements=leases.primary_key,
        set_={"server_id": bindparam("term"), "epoch": leases.c.epoch + 1},
        where=leases.c.server_id.not_in(_LASTING.where(servers.c.id != bindparam("term")))
        | leases.c.server_id.is_(None),
    )
    .returning(leases.c.epoch)
)


class Lease(NamedTuple):
    room_code: str
    epoch: int


class LeaseLost(Exception):
    """Another server owns the room now, or may."""


def new_term(server: ServerId) -> TermId:
    return f"{server}/{secrets.token_hex(4)}"


def renew(db: Connection, term: TermId, lasts: timedelta) -> frozenset[ServerId]:
    """Gives all the servers that are alive."""
    row = {"id": term, "expires_at": _NOW + lasts}
    db.execute(insert(servers).values(row).on_conflict_do_update(index_elements=["id"], set_=row))
    db.execute(delete(servers).where(servers.c.expires_at <= _NOW))
    return frozenset(map(_server_of, db.scalars(_LASTING)))


def resign(db: Connection, term: TermId) -> None:
    """Gives up all its rooms."""
    db.execute(delete(servers).where(servers.c.id == term))


def owner_of(db: Connection, code: str) -> ServerId | None:
    term = db.scalar(_OWNER, {"room": code})
    return _server_of(term) if term else None


def take(db: Connection, code: str, term: TermId) -> Lease | None:
    """None if another holds it. Raising would have each write in its group stored separately."""
    epoch = db.scalar(_TAKE, {"room": code, "term": term})
    return Lease(code, epoch) if epoch else None


def require(db: Connection, claimed: Collection[Lease]) -> None:
    """Their rows stay locked, so nobody takes a room between this check and the commit."""
    theirs = _EPOCHS.where(leases.c.room_code.in_([lease.room_code for lease in claimed]))
    if not set(claimed) <= set(map(Lease._make, db.execute(theirs.with_for_update(read=True)))):
        raise LeaseLost


def orphans(db: Connection) -> list[str]:
    """The rooms in use that nobody owns."""
    live = LIVE_ROOMS.subquery()
    return list(db.scalars(select(live.c.code).where(live.c.code.not_in(_HELD))))


def _server_of(term: TermId) -> ServerId:
    return term.partition("/")[0]
