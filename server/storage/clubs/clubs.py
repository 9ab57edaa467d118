"""Clubs and their seasons."""

import secrets
from dataclasses import asdict, dataclass
from datetime import datetime

from sqlalchemy import Column, Connection, bindparam, func, insert, select

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import Text, message
from server.storage.clubs.roster import ADMITTED
from server.storage.people.players import ids_of
from server.storage.tables import clubs, roster, seasons

_ADMITTED_TO = select(roster.c.club_id).where(
    roster.c.player_id.in_(ids_of(bindparam("player"))), roster.c.role.in_(ADMITTED)
)
_CLUBS_OF = (
    select(clubs)
    .where(clubs.c.id.in_(_ADMITTED_TO))
    .order_by(clubs.c.created_at.desc(), clubs.c.id)
    .limit(bindparam("most"))
)


@dataclass(frozen=True, slots=True)
class Club:
    id: str
    name: str
    is_public: bool
    invitation: str
    address: str
    created_at: datetime

    @property
    def invitation_path(self) -> str:
        return f"/clubs/join/{self.invitation}"

    @property
    def address_path(self) -> str:
        return f"/c/{self.address}"


@dataclass(frozen=True, slots=True)
class Season:
    id: str
    club_id: str
    number: int
    name: str | None
    best_nights: int | None
    began_at: datetime

    @property
    def title(self) -> Text:
        return self.name or message("club-season-numbered", number=self.number)


def add_club(db: Connection, name: str, now: datetime, *, is_public: bool) -> Club:
    """With its first season, and nobody in it yet."""
    club = Club(secrets.token_hex(6), name, is_public, new_invitation(), secrets.token_hex(6), now)
    db.execute(insert(clubs).values(asdict(club)))
    add_season(db, club.id, None, None, now)
    return club


def new_invitation() -> str:
    return secrets.token_hex(12)


def find_club(db: Connection, club_id: str) -> Club | None:
    return _club_with(db, clubs.c.id, club_id)


def club_inviting(db: Connection, invitation: str) -> Club | None:
    return _club_with(db, clubs.c.invitation, invitation)


def club_at(db: Connection, address: str) -> Club | None:
    """It may have been typed from a sheet of paper, in capitals."""
    return _club_with(db, clubs.c.address, address.lower())


def clubs_of(db: Connection, player: PlayerId, most: int) -> list[Club]:
    """Those of which they are a member, the newest first."""
    return [Club(*row) for row in db.execute(_CLUBS_OF, {"player": player, "most": most})]


def add_season(
    db: Connection, club_id: str, name: str | None, best_nights: int | None, now: datetime
) -> Season:
    """A season lasts until the next begins."""
    so_far = db.execute(select(func.count()).where(seasons.c.club_id == club_id)).scalar_one()
    season = Season(secrets.token_hex(6), club_id, so_far + 1, name, best_nights, now)
    db.execute(insert(seasons).values(asdict(season)))
    return season


def seasons_of(db: Connection, club_id: str) -> list[Season]:
    """Oldest first, so the last is the current one."""
    theirs = select(seasons).where(seasons.c.club_id == club_id).order_by(seasons.c.number)
    return [Season(*row) for row in db.execute(theirs)]


def _club_with(db: Connection, column: Column[str], typed: str) -> Club | None:
    if not (typed.isascii() and typed.isalnum()):  # PostgreSQL cannot even compare with a NUL.
        return None
    row = db.execute(select(clubs).where(column == typed)).first()
    return Club(*row) if row else None


def unknown_club() -> Refusal:
    return Refusal("unknown-club", message("refused-unknown-club"))
