"""Who may open rooms on a server that lets only invited people do so."""

import secrets
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.people.tokens import digest_of
from server.storage.tables import host_invitations, players

INVITATION_LASTS = timedelta(days=14)


def may_host(db: Connection, player: PlayerId) -> bool:
    may = select(players.c.is_invited | players.c.is_operator).where(players.c.id == player)
    return bool(db.scalar(may))


def set_invited(db: Connection, player: PlayerId, *, is_invited: bool) -> None:
    db.execute(update(players).where(players.c.id == player).values(is_invited=is_invited))


def add_invitation(db: Connection, now: datetime) -> str:
    """Gives its secret, of which only a digest is kept."""
    secret = secrets.token_hex(12)
    db.execute(delete(host_invitations).where(~_is_fresh(now)))
    db.execute(insert(host_invitations).values(digest=digest_of(secret), created_at=now))
    return secret


def require_invitation(db: Connection, secret: str, now: datetime) -> None:
    if not db.execute(select(host_invitations).where(_is_it(secret), _is_fresh(now))).first():
        days = INVITATION_LASTS.days
        raise Refusal("not-found", message("refused-invitation-spent", days=days))


def accept_invitation(db: Connection, secret: str, player: PlayerId, now: datetime) -> None:
    """Someone who may host already does not use it up."""
    if not may_host(db, player):
        require_invitation(db, secret, now)
        db.execute(delete(host_invitations).where(_is_it(secret)))
        set_invited(db, player, is_invited=True)


def _is_it(secret: str) -> ColumnElement[bool]:
    return host_invitations.c.digest == digest_of(secret)


def _is_fresh(now: datetime) -> ColumnElement[bool]:
    return host_invitations.c.created_at > now - INVITATION_LASTS
