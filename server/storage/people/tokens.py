"""The secrets by which a device or a return code names its player. Only digests are kept."""

import hashlib
import hmac
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import Connection, bindparam, delete, insert, select

from server.games.kit.seats import PlayerId
from server.storage.live.rooms import CODE_LETTERS
from server.storage.people.players import PLAYER_COLUMNS, Player, player_in
from server.storage.tables import players, tokens

RETURN_CODE_LENGTH = 12

ROOM_PASS_LASTS = timedelta(hours=12)

TokenKind = Literal["session", "replaced", "replacement", "return", "room-pass"]
"""A replaced token works until its replacement is used, which shows that the device has got it.
A room pass lets its player into rooms for one night, and never into their account."""


@dataclass(frozen=True, slots=True)
class Session:
    player: Player
    is_guest: bool
    kind: TokenKind
    since: datetime


def return_code(token: str) -> str:
    """Brings a guest back without a cookie. Made from the token, it can be shown again."""
    digest = hmac.digest(token.encode(), b"return code", "sha256")
    return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest[:RETURN_CODE_LENGTH])


def find_session(db: Connection, token: str) -> Session | None:
    found = _find_token(db, token)
    return found if found and found.kind not in ("return", "room-pass") else None


def find_room_pass(db: Connection, token: str, now: datetime) -> Session | None:
    found = _find_token(db, token)
    is_good = found and found.kind == "room-pass" and now < found.since + ROOM_PASS_LASTS
    return found if is_good else None


def find_by_return_code(db: Connection, code: str) -> Player | None:
    found = _find_token(db, code)
    return found.player if found and found.kind == "return" else None


_BY_TOKEN = (
    select(*PLAYER_COLUMNS, players.c.password_hash, tokens.c.kind, tokens.c.created_at)
    .join(tokens)
    .where(tokens.c.digest == bindparam("digest"))
)


def _find_token(db: Connection, secret: str) -> Session | None:
    row = db.execute(_BY_TOKEN, {"digest": digest_of(secret)}).first()
    return (
        Session(player_in(row), row.password_hash is None, row.kind, row.created_at)
        if row
        else None
    )


def keep_token(
    db: Connection, player: PlayerId, kind: TokenKind, secret: str, now: datetime
) -> None:
    row = {"digest": digest_of(secret), "kind": kind, "player_id": player, "created_at": now}
    db.execute(insert(tokens), row)


def revoke_all(db: Connection, player: PlayerId) -> None:
    db.execute(delete(tokens).where(tokens.c.player_id == player))


def digest_of(secret: str) -> str:
    # These are random, not chosen by a person, so a fast hash will do.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
