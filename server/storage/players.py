"""People and bots, and the tokens that people are known by."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, insert, select

from server.games.contract import Strength
from server.games.seats import PlayerId
from server.storage.tables import players, tokens


@dataclass(frozen=True, slots=True)
class Player:
    id: PlayerId
    name: str
    bot: Strength | None = None


PLAYER_COLUMNS = players.c.id, players.c.name, players.c.bot


def new_player(name: str, bot: Strength | None = None) -> Player:
    return Player(secrets.token_hex(6), name, bot)


def add_player(db: Connection, player: Player, now: datetime) -> None:
    db.execute(
        insert(players).values(id=player.id, name=player.name, bot=player.bot, created_at=now)
    )


def add_guest(db: Connection, name: str, now: datetime) -> tuple[Player, str]:
    """A new person and their token, of which only a digest is kept."""
    player, token = new_player(name), secrets.token_urlsafe(32)
    add_player(db, player, now)
    db.execute(insert(tokens).values(digest=_digest(token), player_id=player.id, created_at=now))
    return player, token


def find_player(db: Connection, player_id: PlayerId) -> Player | None:
    row = db.execute(select(*PLAYER_COLUMNS).where(players.c.id == player_id)).first()
    return Player(*row) if row else None


def find_by_token(db: Connection, token: str) -> Player | None:
    query = select(*PLAYER_COLUMNS).join(tokens).where(tokens.c.digest == _digest(token))
    row = db.execute(query).first()
    return Player(*row) if row else None


def _digest(token: str) -> str:
    # A token is 256 random bits, so a fast hash is as safe as a slow one.
    return hashlib.sha256(token.encode()).hexdigest()
