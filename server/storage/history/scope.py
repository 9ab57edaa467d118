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
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    CompoundSelect,
    Row,
    Select,
    case,
    exists,
    false,
    select,
    union,
)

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

# The queries around these conditions have some of the same tables in them.
_games, _seats, _attendees, _roster = (
    games.alias(),
    seats.alias(),
    attendees.alias(),
    roster.alias(),
)
_dailies, _attempts = dailies.alias(), daily_attempts.alias()

_IS_DAILY = rooms.c.audience == "daily"
_IS_DAY_OVER = (
    exists()
    .where(_dailies.c.day == rooms.c.daily_day, _dailies.c.game == rooms.c.game, _dailies.c.is_over)
    .correlate(rooms)
)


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
    """One viewer of history. Its conditions and columns are for a query that has `rooms` in it."""

    viewer: PlayerId | None

    @classmethod
    def of(cls, viewer: Player | None) -> "Scope":
        return cls(viewer.id if viewer else None)

    def sees_room(self) -> ColumnElement[bool]:
        """It looks only at the room in question, however many the viewer has been in."""
        if self.viewer is None:
            return IS_PUBLIC | (_IS_DAILY & _IS_DAY_OVER)
        return _is_seen_by(self.viewer)

    def visibility(self) -> tuple[ColumnElement[Any], ...]:
        """The columns of a `Visibility`."""
        return _visibility_for(self.viewer)


# Building one of these takes longer than running it, and a page needs it in several queries.
_RECENT_VIEWERS = 32


@lru_cache(_RECENT_VIEWERS)
def _is_seen_by(viewer: PlayerId) -> ColumnElement[bool]:
    ids = ids_of(viewer)
    is_removed_since = exists().where(
        _roster.c.club_id == rooms.c.club_id,
        _roster.c.player_id.in_(ids),
        _roster.c.role == "removed",
        _roster.c.since >= rooms.c.created_at,
    )
    # Whoever was in a club's room is on its roster, so a stranger's seats are not looked for.
    is_guest = rooms.c.club_id.in_(_rosters_with(ids)) & ~is_removed_since.correlate(rooms)
    may_have_been_there = (rooms.c.audience == "players") | is_guest
    was_there = may_have_been_there & _was_there(ids)
    return IS_PUBLIC | _is_own_club(ids) | was_there | (_IS_DAILY & _cannot_be_spoiled(ids))


@lru_cache(_RECENT_VIEWERS)
def _visibility_for(viewer: PlayerId | None) -> tuple[ColumnElement[Any], ...]:
    is_own = false() if viewer is None else _is_own_club(ids_of(viewer))
    name = select(clubs.c.name).where(clubs.c.id == rooms.c.club_id).scalar_subquery()
    return (
        rooms.c.audience,
        rooms.c.club_id.is_not(None).label("has_club"),
        case((is_own, rooms.c.club_id)).label("club_id"),
        case((is_own, name)).label("club_name"),
    )


def rooms_around(viewer: PlayerId) -> CompoundSelect[str]:
    """The codes of all rooms that may be open to this viewer without being public, and of more.

    A list begins from these, so that it never goes through other people's private rooms.
    """
    ids, room = ids_of(viewer), rooms.alias()
    return union(
        select(room.c.code).where(room.c.club_id.in_(_rosters_with(ids))),
        select(room.c.code).where(room.c.opener_id.in_(ids)),
        select(_attendees.c.room_code).where(_attendees.c.player_id.in_(ids)),
        select(_games.c.room_code).join_from(_seats, _games).where(_seats.c.player_id.in_(ids)),
    )


def _rosters_with(ids: Select[str]) -> Select[str]:
    return select(_roster.c.club_id).where(_roster.c.player_id.in_(ids))


def _is_own_club(ids: Select[str]) -> ColumnElement[bool]:
    return rooms.c.club_id.in_(_rosters_with(ids).where(_roster.c.role.in_(ADMITTED)))


def _was_there(ids: Select[str]) -> ColumnElement[bool]:
    """Whoever leaves a room on purpose is no attendee any more, but may have had a seat."""
    came = exists().where(_attendees.c.room_code == rooms.c.code, _attendees.c.player_id.in_(ids))
    had_seat = exists().where(_seats.c.game_id == _games.c.id, _seats.c.player_id.in_(ids))
    played = exists().where(_games.c.room_code == rooms.c.code, had_seat.correlate(_games))
    return rooms.c.opener_id.in_(ids) | came.correlate(rooms) | played.correlate(rooms)


def _cannot_be_spoiled(ids: Select[str]) -> ColumnElement[bool]:
    attempt = exists().where(
        _attempts.c.day == rooms.c.daily_day,
        _attempts.c.game == rooms.c.game,
        _attempts.c.player_id.in_(ids),
        _attempts.c.started_at.is_not(None),
    )
    has_finished = attempt.where(_attempts.c.finished_at.is_not(None)).correlate(rooms)
    is_at_it = attempt.where(_attempts.c.finished_at.is_(None)).correlate(rooms)
    return rooms.c.opener_id.in_(ids) | ((_IS_DAY_OVER | has_finished) & ~is_at_it)
