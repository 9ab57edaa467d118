"""Who may see which history. Every query that a viewer's request leads to takes their `Scope`.

A room has an audience, which holds for all its games and never changes once one has begun.

- `public`: anyone. Only these games count on the server's ladders, careers and records.
- `players`: those who were in the room.
- `club`: the club's members, and visitors who were in the room. Someone who has been removed from
  the club sees only the rooms that they have come into since.

Members see every room of their club, which matters for the night on which it was founded.
"""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Select, select, union

from server.games.kit.seats import PlayerId
from server.storage.clubs.roster import ADMITTED
from server.storage.people.players import Player, ids_of
from server.storage.tables import attendees, games, rooms, roster, seats

IS_PUBLIC = rooms.c.audience == "public"

COUNTS_ON_SERVER = IS_PUBLIC & ~games.c.on_paper & ~games.c.voided_by_operator
"""An organizer's word, whether it enters a game or voids one, has no say in the server's totals."""

IS_VOIDED = games.c.voided_by_club | games.c.voided_by_operator


@dataclass(frozen=True, slots=True)
class Scope:
    viewer: PlayerId | None

    @classmethod
    def of(cls, viewer: Player | None) -> "Scope":
        return cls(viewer.id if viewer else None)

    def sees_room(self) -> ColumnElement[bool]:
        """A condition for a query that has `rooms` in it."""
        if self.viewer is None:
            return IS_PUBLIC
        theirs = roster.c.player_id.in_(ids_of(self.viewer))
        clubs = select(roster.c.club_id).where(theirs, roster.c.role.in_(ADMITTED))
        removed_since = select(roster).where(
            theirs,
            roster.c.club_id == rooms.c.club_id,
            roster.c.role == "removed",
            roster.c.since >= rooms.c.created_at,
        )
        is_shut_out = (rooms.c.audience == "club") & removed_since.exists()
        was_there = rooms.c.code.in_(_rooms_of(self.viewer))
        return IS_PUBLIC | rooms.c.club_id.in_(clubs) | (was_there & ~is_shut_out)


def _rooms_of(player: PlayerId) -> Select[str]:
    ids, opened, played = ids_of(player), rooms.alias(), games.alias()
    sat = seats.alias()
    return select(
        union(
            select(opened.c.code).where(opened.c.opener_id.in_(ids)),
            select(attendees.c.room_code).where(attendees.c.player_id.in_(ids)),
            select(played.c.room_code).join_from(sat, played).where(sat.c.player_id.in_(ids)),
        ).subquery()
    )
