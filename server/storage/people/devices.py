"""The players whom one device claims to know, checked against the tokens that are stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection

from server.games.kit.seats import PlayerId
from server.storage.people.accounts import account_of
from server.storage.people.players import Player, find_person
from server.storage.people.tokens import find_room_pass, find_session

KeyKind = Literal["guest", "remembered", "tonight", "locked"]


@dataclass(frozen=True, slots=True)
class Key:
    """What a device holds for one player.

    guest:       the token of someone with no password, which may be their only one
    remembered:  the token of someone with a password, who chose not to be asked for it here
    tonight:     a pass for playing in rooms, which cannot make them the current player
    locked:      no token. The device knows who they are, and asks for their password
    """

    kind: KeyKind
    token: str = ""


LOCKED = Key("locked")


@dataclass(frozen=True, slots=True)
class DevicePlayer:
    player: Player
    key: Key
    is_current: bool = False

    @property
    def can_switch(self) -> bool:
        """Whether they can become the current player with no password."""
        return self.is_current or self.key.kind in ("guest", "remembered")

    @property
    def can_play(self) -> bool:
        return self.is_current or self.key != LOCKED


def find_device_players(
    db: Connection, current: str, earlier_guest: str, keys: Mapping[PlayerId, Key], now: datetime
) -> dict[PlayerId, DevicePlayer]:
    """From the tokens of the current player and of a guest who has just signed in, and the keys."""
    checked = (_check(db, player, key, now) for player, key in keys.items())
    found = {one.player.id: one for one in checked if one}
    if (guest := find_session(db, earlier_guest)) and guest.is_guest:
        found[guest.player.id] = DevicePlayer(guest.player, Key("guest", earlier_guest))
    if session := find_session(db, current):
        if session.is_guest:
            key = Key("guest", current)
        elif keys.get(session.player.id, LOCKED).kind == "remembered":
            key = Key("remembered", current)
        else:
            key = LOCKED
        found[session.player.id] = DevicePlayer(session.player, key, is_current=True)
    return found


def _check(db: Connection, player: PlayerId, key: Key, now: datetime) -> DevicePlayer | None:
    """A key that no longer works leaves a player with a password locked, and anyone else gone."""
    person = find_person(db, player)
    if person is None or person.id != player:
        return None
    account = account_of(db, player)
    is_guest = account.password_hash is None
    if key.kind == "tonight":
        session = find_room_pass(db, key.token, now)
    else:
        session = find_session(db, key.token) if key.kind != "locked" else None
    # A guest who has since added a password did not choose to be remembered.
    if session and session.player.id == player and is_guest == (key.kind == "guest"):
        return DevicePlayer(account.player, key)
    return None if is_guest else DevicePlayer(account.player, LOCKED)
