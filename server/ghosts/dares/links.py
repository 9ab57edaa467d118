"""A dare is one seat of a finished game, under a token that nobody can guess."""

import re
import secrets
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import Connection, bindparam, insert, select

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.names import public_name
from server.storage.engine.paging import Page, fetch_page
from server.storage.history.journals import JOURNAL_LENGTH
from server.storage.history.scope import IS_SEEN, IS_VOIDED, VIEWERS_IDS, Scope
from server.storage.people.players import owner_id
from server.storage.tables import dare_tries, dares, games, players, rooms

_TOKEN_BYTES = 8
_TOKEN = re.compile("[0-9a-f]+")

_DARES = (
    select(dares, owner_id(), players.c.name, games.c.game, rooms.c.daily_day)
    .add_columns(IS_VOIDED, JOURNAL_LENGTH, IS_SEEN.is_(True))
    .select_from(dares.join(games).join(rooms).join(players, players.c.id == dares.c.player_id))
    .where(IS_SEEN | (rooms.c.audience == "daily"))
)
_WITH_TOKEN = _DARES.where(dares.c.token == bindparam("token"))
_SENT = select(dares.c.token).where(dares.c.player_id.in_(VIEWERS_IDS))
_TAKEN = select(dare_tries.c.token).where(dare_tries.c.player_id.in_(VIEWERS_IDS))
_OWN = _DARES.where(dares.c.token.in_(_SENT.union(_TAKEN))).order_by(
    dares.c.game_id.desc(), dares.c.token
)
_HAS_ANY = select(_SENT.exists() | _TAKEN.exists())


@dataclass(frozen=True, slots=True)
class Dare:
    """As one viewer finds it."""

    token: str
    game_id: int
    seat: PlayerId
    """The sender's id in that game."""
    created_at: datetime
    sender: PlayerId
    sender_name: str
    game: str
    daily_day: date | None
    is_voided: bool
    journal_length: int
    is_game_seen: bool
    """Only a daily's dare is found without that, since its link leads to one's own attempt."""

    @property
    def public_name(self) -> str:
        return public_name(self.seat, self.sender_name)


def add_dare(db: Connection, game_id: int, seat: PlayerId, now: datetime) -> str:
    """Its token, which is the same however often it is asked for."""
    known = select(dares.c.token).where(dares.c.game_id == game_id, dares.c.player_id == seat)
    if token := db.scalar(known):
        return str(token)
    token = secrets.token_hex(_TOKEN_BYTES)
    db.execute(insert(dares).values(token=token, game_id=game_id, player_id=seat, created_at=now))
    return token


def find_dare(db: Connection, scope: Scope, token: str) -> Dare | None:
    if not _TOKEN.fullmatch(token):
        return None
    row = db.execute(_WITH_TOKEN, scope.values(token=token)).first()
    return Dare(*row) if row else None


def require_dare(db: Connection, scope: Scope, token: str) -> Dare:
    if dare := find_dare(db, scope, token):
        return dare
    raise Refusal("not-found", message("dare-unknown"))


def dares_of(db: Connection, player: PlayerId, page: int) -> Page[Dare]:
    """Those that they have sent or taken up, the latest first."""
    rows, has_more = fetch_page(db, _OWN, page, values=Scope(player).values())
    return Page([Dare(*row) for row in rows], page, has_more)


def has_dares(db: Connection, player: PlayerId) -> bool:
    return bool(db.scalar(_HAS_ANY, Scope(player).values()))
