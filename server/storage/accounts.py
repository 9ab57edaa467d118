"""How a person proves who they are: tokens, return codes and passwords. Only digests are kept."""

import hashlib
import hmac
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from server.games.refusal import Refusal
from server.games.seats import PlayerId
from server.names import DELETED_NAME, look_of
from server.storage.magazines import disown_magazines
from server.storage.players import PLAYER_COLUMNS, Player, add_player, new_player
from server.storage.rooms import CODE_LETTERS
from server.storage.tables import careers, members, players, ratings, records, tokens

RETURN_CODE_LENGTH = 12


@dataclass(frozen=True, slots=True)
class Account:
    player: Player
    password_hash: str | None


@dataclass(frozen=True, slots=True)
class Change:
    player: Player
    revision: int
    is_deleted: bool


def add_guest(db: Connection, name: str, now: datetime) -> tuple[Player, str]:
    player = new_player(name)
    add_player(db, player, now)
    return player, add_token(db, player.id, now)


def add_token(db: Connection, player: PlayerId, now: datetime) -> str:
    token = secrets.token_urlsafe(32)
    _keep(db, player, "session", token, now)
    if account_of(db, player).password_hash is None:
        _keep(db, player, "return", return_code(token), now)
    return token


def sign_in(db: Connection, checked: Account, now: datetime) -> str:
    """Checking a password takes a while, in which it may have been changed."""
    if account_of(db, checked.player.id).password_hash != checked.password_hash:
        raise Refusal("wrong-password", "That password has just been changed.")
    return add_token(db, checked.player.id, now)


def return_code(token: str) -> str:
    """Brings a guest back without a cookie. Made from the token, it can be shown again."""
    digest = hmac.digest(token.encode(), b"return code", "sha256")
    return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest[:RETURN_CODE_LENGTH])


def find_by_token(db: Connection, token: str, kind: str = "session") -> Player | None:
    row = db.execute(_BY_TOKEN, {"digest": _digest(token), "kind": kind}).first()
    return Player(*row) if row else None


def revoke_token(db: Connection, player: PlayerId, token: str) -> None:
    _change(db, player)
    db.execute(delete(tokens).where(tokens.c.digest == _digest(token)))


def account_of(db: Connection, player: PlayerId) -> Account:
    row = db.execute(_ACCOUNTS.where(players.c.id == player)).one()
    return Account(Player(*row[:3]), row.password_hash)


def find_account(db: Connection, name: str) -> Account | None:
    row = db.execute(_ACCOUNTS.where(players.c.account_name == look_of(name))).first()
    return Account(Player(*row[:3]), row.password_hash) if row else None


def set_password(db: Connection, player: Player, password_hash: str, now: datetime) -> str:
    """Signs every device out, voids the return codes, and gives a new token for this device."""
    _require_free(db, player.id, player.name)
    _change(db, player.id, account_name=look_of(player.name), password_hash=password_hash)
    _revoke_all(db, player.id)
    return add_token(db, player.id, now)


def reset_password(db: Connection, player: PlayerId, now: datetime) -> str:
    """Makes the player a guest again, and gives the one return code that now lets them in."""
    _change(db, player, account_name=None, password_hash=None)
    _revoke_all(db, player)
    code = return_code(secrets.token_urlsafe(32))
    _keep(db, player, "return", code, now)
    return code


def rename(db: Connection, player: PlayerId, name: str) -> Player:
    has_password = account_of(db, player).password_hash is not None
    if has_password:
        _require_free(db, player, name)
    _change(db, player, name=name, account_name=look_of(name) if has_password else None)
    return Player(player, name)


def delete_player(db: Connection, player: PlayerId, now: datetime) -> None:
    """The row stays, without a name, so that other people's games stay whole."""
    _change(db, player, name=DELETED_NAME, account_name=None, password_hash=None, deleted_at=now)
    erase_deleted(db, [player])


def erase_deleted(db: Connection, among: Sequence[PlayerId]) -> None:
    """Removes all that belongs to those of these players who have been deleted."""
    if gone := db.scalars(_DELETED, {"among": among}).all():
        owners = (table.c.player_id for table in (tokens, ratings, careers, members))
        for owner in (*owners, records.c.team):
            db.execute(delete(owner.table).where(owner.in_(gone)))
        disown_magazines(db, gone)


def latest_revision(db: Connection) -> int:
    return db.scalar(select(func.max(players.c.revision))) or 0


def changed_since(db: Connection, revision: int) -> list[Change]:
    """Those whose name or tokens have changed, in the order of their last changes."""
    rows = db.execute(
        select(*PLAYER_COLUMNS, players.c.revision, players.c.deleted_at)
        .where(players.c.revision > revision)
        .order_by(players.c.revision)
    )
    return [Change(Player(*row[:3]), row.revision, row.deleted_at is not None) for row in rows]


def search_players(db: Connection, part_of_name: str) -> list[Account]:
    people = _ACCOUNTS.where(players.c.bot.is_(None), players.c.deleted_at.is_(None))
    named = people.where(players.c.name.icontains(part_of_name, autoescape=True))
    rows = db.execute(named.order_by(players.c.created_at))
    return [Account(Player(*row[:3]), row.password_hash) for row in rows]


_ACCOUNTS = select(*PLAYER_COLUMNS, players.c.password_hash)
_DELETED = select(players.c.id).where(
    players.c.id.in_(bindparam("among")), players.c.deleted_at.is_not(None)
)
_BY_TOKEN = (
    select(*PLAYER_COLUMNS)
    .join(tokens)
    .where(tokens.c.digest == bindparam("digest"), tokens.c.kind == bindparam("kind"))
)


def _require_free(db: Connection, player: PlayerId, name: str) -> None:
    holder = find_account(db, name)
    if holder and holder.player.id != player:
        raise Refusal("name-taken", "Someone else signs in with that name. Choose another.")


def _change(db: Connection, player: PlayerId, **columns: object) -> None:
    revised = {**columns, "revision": latest_revision(db) + 1}
    db.execute(update(players).where(players.c.id == player).values(revised))


def _keep(db: Connection, player: PlayerId, kind: str, secret: str, now: datetime) -> None:
    row = {"digest": _digest(secret), "kind": kind, "player_id": player, "created_at": now}
    db.execute(insert(tokens).values(row))


def _revoke_all(db: Connection, player: PlayerId) -> None:
    db.execute(delete(tokens).where(tokens.c.player_id == player))


def _digest(secret: str) -> str:
    # These are random, not chosen by a person, so a fast hash will do.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
