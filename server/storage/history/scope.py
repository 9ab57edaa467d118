"""Who may see which history. Every query that a viewer's request leads to takes their `Scope`.

A room has an audience, which holds for all its games and never changes once one has begun.

- `public`: anyone. Only these games count on the server's ladders, careers and records, so those
  totals are the same for every viewer, and are read without a scope.
- `players`: those who were in the room.
- `club`: the club's members, and visitors who were in the room. Someone who has been removed from
  the club sees only the rooms that were opened since, and that they came into.
- `daily`: a room that plays a daily's puzzle. Its own player, whoever has finished their attempt at
  that puzzle, and anyone once the day is over, unless they are still in the middle of theirs.

Members see every room of their club, which matters for the night on which it was founded.

The conditions here are for a query that has `rooms` in it. They name no viewer, because building a
query around them takes longer than running it. It is built once, and run with a scope's `values`,
without which it fails.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Boolean, ColumnElement, Row, String, bindparam, case, exists, select, union

from server.games.kit.seats import PlayerId
from server.storage.clubs.roster import ADMITTED
from server.storage.live.rooms import Audience
from server.storage.people.players import Player, ids_of
from server.storage.tables import (
    attendees,
    clubs,
    dailies,
    daily_attempts,
    games,
    rooms,
    roster,
    seats,
)

IS_PUBLIC = rooms.c.audience == "public"

COUNTS_ON_SERVER = IS_PUBLIC & ~games.c.on_paper & ~games.c.voided_by_operator
"""An organizer's word, whether it enters a game or voids one, has no say in the server's totals."""

IS_VOIDED = games.c.voided_by_club | games.c.voided_by_operator

VIEWER = bindparam("viewer", type_=String)
VIEWERS_IDS = ids_of(VIEWER)

# The queries around these conditions have some of the same tables in them.
_rooms, _games, _seats = rooms.alias(), games.alias(), seats.alias()
_attendees, _roster = attendees.alias(), roster.alias()
_dailies, _attempts = dailies.alias(), daily_attempts.alias()

_OPENED_IT = rooms.c.opener_id.in_(VIEWERS_IDS)
_ROSTERS = select(_roster.c.club_id).where(_roster.c.player_id.in_(VIEWERS_IDS))
_IS_OWN_CLUB = rooms.c.club_id.in_(_ROSTERS.where(_roster.c.role.in_(ADMITTED)))


def _was_welcome_there() -> ColumnElement[bool]:
    is_removed_since = exists().where(
        _roster.c.club_id == rooms.c.club_id,
        _roster.c.player_id.in_(VIEWERS_IDS),
        _roster.c.role == "removed",
        _roster.c.since >= rooms.c.created_at,
    )
    # Whoever was in a club's room is on its roster, so a stranger's seats are not looked for.
    is_guest = rooms.c.club_id.in_(_ROSTERS) & ~is_removed_since.correlate(rooms)
    return ((rooms.c.audience == "players") | is_guest) & _was_there()


def _was_there() -> ColumnElement[bool]:
    """Whoever leaves a room on purpose is no attendee any more, but may have had a seat."""
    came = exists().where(
        _attendees.c.room_code == rooms.c.code, _attendees.c.player_id.in_(VIEWERS_IDS)
    )
    had_seat = exists().where(_seats.c.game_id == _games.c.id, _seats.c.player_id.in_(VIEWERS_IDS))
    played = exists().where(_games.c.room_code == rooms.c.code, had_seat.correlate(_games))
    return _OPENED_IT | came.correlate(rooms) | played.correlate(rooms)


def _cannot_be_spoiled() -> ColumnElement[bool]:
    its_daily = _dailies.c.day == rooms.c.daily_day, _dailies.c.game == rooms.c.game
    is_day_over = exists().where(*its_daily, _dailies.c.is_over).correlate(rooms)
    attempt = exists().where(
        _attempts.c.day == rooms.c.daily_day,
        _attempts.c.game == rooms.c.game,
        _attempts.c.player_id.in_(VIEWERS_IDS),
        _attempts.c.started_at.is_not(None),
    )
    has_finished = attempt.where(_attempts.c.finished_at.is_not(None)).correlate(rooms)
    is_at_it = attempt.where(_attempts.c.finished_at.is_(None)).correlate(rooms)
    return _OPENED_IT | ((is_day_over | has_finished) & ~is_at_it)


IS_SEEN = (
    IS_PUBLIC
    | bindparam("is_granted", type_=Boolean)
    | _IS_OWN_CLUB
    | _was_welcome_there()
    | ((rooms.c.audience == "daily") & _cannot_be_spoiled())
)
"""It looks only at the room in question, however many the viewer has been in."""

ROOMS_AROUND = union(
    select(_rooms.c.code).where(_rooms.c.club_id.in_(_ROSTERS)),
    select(_rooms.c.code).where(_rooms.c.opener_id.in_(VIEWERS_IDS)),
    select(_attendees.c.room_code).where(_attendees.c.player_id.in_(VIEWERS_IDS)),
    select(_games.c.room_code).join_from(_seats, _games).where(_seats.c.player_id.in_(VIEWERS_IDS)),
)
"""The codes of all rooms that may be open to the viewer without being public, and of more.

A list begins from these, so that it never goes through other people's private rooms.
"""

_CLUB_NAME = select(clubs.c.name).where(clubs.c.id == rooms.c.club_id).scalar_subquery()
VISIBILITY = (
    rooms.c.audience,
    rooms.c.club_id.is_not(None).label("has_club"),
    case((_IS_OWN_CLUB, rooms.c.club_id)).label("club_id"),
    case((_IS_OWN_CLUB, _CLUB_NAME)).label("club_name"),
)
"""The columns of a `Visibility`."""


class Visibility(NamedTuple):
    """Who can see a room, as one viewer is told it. Only a member learns whose club it is."""

    audience: Audience = "public"
    has_club: bool = False
    club_id: str | None = None
    club_name: str | None = None

    @classmethod
    def in_row(cls, row: Row[*tuple[Any, ...]]) -> "Visibility":
        return cls(*(getattr(row, name) for name in cls._fields))


@dataclass(frozen=True, slots=True)
class Scope:
    """One viewer of history."""

    viewer: PlayerId | None
    is_granted: bool = False
    """Whether they were given leave earlier to see what is asked for, as when a race was opened."""

    @classmethod
    def of(cls, viewer: Player | None) -> "Scope":
        return cls(viewer.id if viewer else None)

    def values(self, **others: object) -> dict[str, object]:
        """What to run a query with, together with the values of its other parameters."""
        return {"viewer": self.viewer, "is_granted": self.is_granted, **others}
