"""Visitors whom no organizer has answered yet. What is read here is for organizers' eyes only."""

import unicodedata
from typing import NamedTuple

from sqlalchemy import Connection, select

from server.games.kit.seats import PlayerId
from server.names import look_of
from server.storage.clubs.roster import Member, Roster
from server.storage.tables import attendees, players, rooms, roster

_HAS_COME_AGAIN = (
    select(attendees)
    .join(rooms)
    .where(attendees.c.player_id == roster.c.player_id, rooms.c.club_id == roster.c.club_id)
    .where(rooms.c.created_at > roster.c.since)
    .exists()
)
IS_WAITING = (roster.c.role == "visitor") & (~roster.c.is_answered | _HAS_COME_AGAIN)
"""Someone who was let visit is asked about again once they come to a later night."""


class WaitingVisitor(NamedTuple):
    visitor: Member
    claim: str | None
    """The name by which they say that the club knows them."""
    suggested: Member | None
    """The member with that name, or else with the visitor's own."""


def waiting_visitors(db: Connection, known: Roster) -> list[WaitingVisitor]:
    """The latest to have come is first."""
    rows = db.execute(
        select(roster.c.player_id, roster.c.claim, players.c.name)
        .join_from(roster, players)
        .where(roster.c.club_id == known.club_id, IS_WAITING)
        .order_by(roster.c.since.desc(), roster.c.player_id)
    )
    members = known.admitted.values()
    by_name = {key(one.name): one for key in (_bare, look_of) for one in members}
    waiting: dict[PlayerId, WaitingVisitor] = {}
    for player, claim, own_name in rows:
        visitor = known.member(player)
        if visitor and visitor.role == "visitor" and not visitor.is_deleted:
            keys = (key(name) for name in (claim or own_name, own_name) for key in (look_of, _bare))
            suggested = next((by_name[key] for key in keys if key in by_name), None)
            waiting.setdefault(visitor.id, WaitingVisitor(visitor, claim, suggested))
    return list(waiting.values())


def _bare(name: str) -> str:
    """Without its accents, which people leave out on a phone."""
    letters = unicodedata.normalize("NFKD", look_of(name))
    return "".join(one for one in letters if not unicodedata.combining(one))
