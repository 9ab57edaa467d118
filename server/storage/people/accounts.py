"""A person's account: becoming a guest, passwords, their name and avatar, and being deleted.

A guest is a player with no password, who is known by a token alone and can come back with a return
code. Each change that a room must show, or that should close a player's sockets, raises that
player's `revision`. Every server asks for what has `changed_since` its last look, so none of this
needs to know where the player's rooms are running.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, bindparam, delete, func, select, update

from server.avatars import BLANK_AVATAR, Avatar
from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.names import DELETED_NAME, look_of
from server.storage.clubs.own_data import erase_from_clubs
from server.storage.live.rooms import forget_given_names
from server.storage.people.namesakes import number_namesakes
from server.storage.people.own_dares import erase_dares
from server.storage.people.owned_content import withdraw_content
from server.storage.people.players import (
    IS_PERSON,
    PLAYER_COLUMNS,
    Player,
    add_player,
    new_person,
    player_in,
    update_ghosts,
)
from server.storage.people.tokens import (
    digest_of,
    find_session,
    keep_token,
    return_code,
    revoke_all,
)
from server.storage.people.younger import set_younger
from server.storage.tables import (
    careers,
    daily_attempts,
    drill_runs,
    drill_tries,
    early_accuracies,
    magazines,
    match_tickets,
    members,
    players,
    ratings,
    records,
    tokens,
)


@dataclass(frozen=True, slots=True)
class Account:
    player: Player
    password_hash: str | None


@dataclass(frozen=True, slots=True)
class Change:
    player: Player
    revision: int
    is_deleted: bool
    is_only_avatar: bool
    """Then their open sockets are as good as before."""


def add_guest(db: Connection, name: str, now: datetime) -> tuple[Player, str]:
    player = new_person(db, name)
    add_player(db, player, now)
    return player, add_token(db, player.id, now)


def add_token(db: Connection, player: PlayerId, now: datetime) -> str:
    token = secrets.token_urlsafe(32)
    keep_token(db, player, "session", token, now)
    if account_of(db, player).password_hash is None:
        keep_token(db, player, "return", return_code(token), now)
    return token


def sign_in(db: Connection, checked: Account, now: datetime) -> str:
    _require_unchanged(db, checked)
    return add_token(db, checked.player.id, now)


def add_room_pass(db: Connection, checked: Account, now: datetime) -> str:
    _require_unchanged(db, checked)
    token = secrets.token_urlsafe(32)
    keep_token(db, checked.player.id, "room-pass", token, now)
    return token


def confirm_replacement(db: Connection, player: PlayerId) -> None:
    theirs = tokens.c.player_id == player
    db.execute(delete(tokens).where(theirs, tokens.c.kind == "replaced"))
    db.execute(update(tokens).where(theirs, tokens.c.kind == "replacement").values(kind="session"))
    _change(db, player)


def revoke_token(db: Connection, player: PlayerId, token: str) -> None:
    _change(db, player)
    db.execute(delete(tokens).where(tokens.c.digest == digest_of(token)))


def account_of(db: Connection, player: PlayerId) -> Account:
    row = db.execute(_ACCOUNT, {"player": player}).one()
    return Account(player_in(row), row.password_hash)


def find_account(db: Connection, name: str) -> Account | None:
    row = db.execute(_ACCOUNTS.where(players.c.account_name == look_of(name))).first()
    return Account(player_in(row), row.password_hash) if row else None


def set_password(
    db: Connection, checked: Account, password_hash: str, token: str, now: datetime
) -> str:
    """Signs other devices out, voids the return codes, and gives a replacement for this token."""
    player, replacement = checked.player, secrets.token_urlsafe(32)
    _require_unchanged(db, checked)
    _require_free(db, player.id, player.name)
    if find_session(db, token) is None:
        raise Refusal("unauthenticated", message("refused-signed-out"))
    _change(db, player.id, account_name=look_of(player.name), password_hash=password_hash)
    revoke_all(db, player.id)
    keep_token(db, player.id, "replaced", token, now)
    keep_token(db, player.id, "replacement", replacement, now)
    return replacement


def reset_password(db: Connection, player: PlayerId, now: datetime) -> str:
    """Makes the player a guest again, and gives the one return code that now lets them in."""
    _change(db, player, account_name=None, password_hash=None)
    revoke_all(db, player)
    code = return_code(secrets.token_urlsafe(32))
    keep_token(db, player, "return", code, now)
    return code


def rename(db: Connection, player: PlayerId, name: str) -> Player:
    has_password = account_of(db, player).password_hash is not None
    if has_password:
        _require_free(db, player, name)
    _change(db, player, name=name, account_name=look_of(name) if has_password else None)
    number_namesakes(db, [player])
    return account_of(db, player).player


def set_avatar(db: Connection, player: PlayerId, avatar: Avatar) -> None:
    """Unlike every other change, this leaves `identity_revision` alone, and so sockets open."""
    for one in (player, *_merged_into(db, player)):
        revised = {**avatar._asdict(), "revision": latest_revision(db) + 1}
        db.execute(update(players).where(players.c.id == one).values(revised))
    _update_ghosts_of(db, player)


def delete_player(
    db: Connection, player: PlayerId, now: datetime, *, with_other_devices: bool = False
) -> None:
    """The row stays, without a name, so that other people's games stay whole.

    `with_other_devices` also ends each membership that a club has joined to other players.
    """
    erase_from_clubs(db, player, now, with_other_devices=with_other_devices)
    set_younger(db, player, younger=False)
    _change(db, player, name=DELETED_NAME, deleted_at=now, **_NO_IDENTITY, **BLANK_AVATAR._asdict())
    erase_deleted(db, [player, *_merged_into(db, player)])


def retire_player(db: Connection, player: PlayerId, into: PlayerId) -> None:
    """The row stays, under the other's name, because rooms and journals know its id."""
    moved = (players.c.id == player) | (players.c.merged_into == player)
    db.execute(update(players).where(moved).values(merged_into=into, **_NO_IDENTITY))
    revoke_all(db, player)
    kept = account_of(db, into).player
    _change(db, into, name=kept.name, color=kept.color, emblem=kept.emblem)


def deleted_among(db: Connection, among: Sequence[PlayerId]) -> Sequence[PlayerId]:
    return db.scalars(_DELETED, {"among": among}).all()


def erase_deleted(db: Connection, among: Sequence[PlayerId]) -> None:
    """Removes all that belongs to those of these players who have been deleted."""
    if gone := deleted_among(db, among):
        forget_given_names(db, gone)
        erase_dares(db, gone)
        theirs = tokens, ratings, careers, early_accuracies, members, daily_attempts
        owners = (table.c.player_id for table in (*theirs, drill_runs, drill_tries, match_tickets))
        for owner in (*owners, records.c.team):
            db.execute(delete(owner.table).where(owner.in_(gone)))
        withdraw_content(db, magazines.c.owner_id.in_(gone))


def latest_revision(db: Connection) -> int:
    return db.scalar(select(func.max(players.c.revision))) or 0


def changed_since(db: Connection, revision: int) -> list[Change]:
    """Those whose name, avatar or tokens have changed, in the order of their last changes."""
    rows = db.execute(
        select(*PLAYER_COLUMNS, players.c.revision, players.c.deleted_at)
        .add_columns(players.c.identity_revision)
        .where(players.c.revision > revision)
        .order_by(players.c.revision)
    )
    return [
        Change(
            player_in(row),
            row.revision,
            is_deleted=row.deleted_at is not None,
            is_only_avatar=(row.identity_revision or 0) <= revision,
        )
        for row in rows
    ]


def search_players(db: Connection, part_of_name: str) -> list[Account]:
    people = _ACCOUNTS.where(IS_PERSON)
    named = people.where(players.c.name.icontains(part_of_name, autoescape=True))
    rows = db.execute(named.order_by(players.c.created_at))
    return [Account(player_in(row), row.password_hash) for row in rows]


_SHARED_WITH_MERGED = "name", "color", "emblem", "deleted_at"
_NO_IDENTITY = dict.fromkeys(("account_name", "password_hash", "name_key", "namesake"))
_ACCOUNTS = select(*PLAYER_COLUMNS, players.c.password_hash)
_ACCOUNT = _ACCOUNTS.where(players.c.id == bindparam("player"))
_DELETED = select(players.c.id).where(
    players.c.id.in_(bindparam("among")), players.c.deleted_at.is_not(None)
)


def _require_unchanged(db: Connection, checked: Account) -> None:
    """Checking a password takes a while, in which it may have been changed."""
    if account_of(db, checked.player.id).password_hash != checked.password_hash:
        raise Refusal("wrong-password", message("refused-password-changed"))


def _require_free(db: Connection, player: PlayerId, name: str) -> None:
    holder = find_account(db, name)
    if holder and holder.player.id != player:
        raise Refusal("name-taken", message("refused-name-taken"))


def _change(db: Connection, player: PlayerId, **columns: object) -> None:
    """Rooms may know the player by a merged id, so those change too, and share their fate."""
    shared = {name: columns[name] for name in _SHARED_WITH_MERGED if name in columns}
    for one in (player, *_merged_into(db, player)):
        revisions = dict.fromkeys(("revision", "identity_revision"), latest_revision(db) + 1)
        revised = (columns if one == player else shared) | revisions
        db.execute(update(players).where(players.c.id == one).values(revised))
    if shared:
        _update_ghosts_of(db, player)


def _update_ghosts_of(db: Connection, player: PlayerId) -> None:
    """They may be many, and get no revisions. A live room follows the person's own change."""
    update_ghosts(db, players.c.ghost_of.in_([player, *_merged_into(db, player)]))


def _merged_into(db: Connection, player: PlayerId) -> Sequence[PlayerId]:
    return db.scalars(select(players.c.id).where(players.c.merged_into == player)).all()
