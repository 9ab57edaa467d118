"""What one person in a club's room is told of their place in the club, and of its visitors.

None of it is in the room's view, which everyone shares. A visitor's answer is made without reading
anyone else's row of the roster, so that it cannot tell whether a name that they gave is on it.
"""

from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from server.games.kit.seats import PlayerId
from server.names import alphabetical
from server.storage.clubs.roster import Member, Role, highest, read_roster
from server.storage.clubs.visitors import WaitingVisitor, waiting_visitors
from server.storage.people.players import ids_of
from server.storage.tables import attendees, rooms, roster


class VisitorCard(TypedDict):
    """`player` is their id in the room, and `suggested` is the member who has their name."""

    player: PlayerId
    name: str
    color: str
    emblem: str
    claim: str | None
    suggested: PlayerId | None


class MemberChoice(TypedDict):
    """`devices` are the ids by which they have come into this room."""

    id: PlayerId
    name: str
    is_organizer: bool
    devices: list[PlayerId]


class Reception(TypedDict):
    """The lists are empty but for an organizer. `claim` lasts until an organizer has answered."""

    status: Role
    claim: str | None
    has_come_back: bool
    visitors: list[VisitorCard]
    members: list[MemberChoice]


def reception_of(db: Connection, club_id: str, code: str, player: PlayerId) -> Reception:
    theirs = roster.c.club_id == club_id, roster.c.player_id.in_(ids_of(player))
    rows = db.execute(select(roster).where(*theirs)).all()
    role = highest(["visitor", *(row.role for row in rows)])
    visitors, members = _for_organizer(db, club_id, code) if role == "organizer" else ([], [])
    return {
        "status": role,
        "claim": next((row.claim for row in rows if row.claim), None),
        "has_come_back": any(row.merged_into for row in rows),
        "visitors": visitors,
        "members": members,
    }


def _for_organizer(
    db: Connection, club_id: str, code: str
) -> tuple[list[VisitorCard], list[MemberChoice]]:
    """The first to have come is first, so that an arrival moves nobody's card."""
    known = read_roster(db, club_id)
    arrivals = db.execute(select(rooms.c.arrivals).where(rooms.c.code == code)).scalar_one()
    have_not_left = set(
        db.scalars(select(attendees.c.player_id).where(attendees.c.room_code == code))
    )
    devices: dict[PlayerId, list[PlayerId]] = {}
    for player in filter(have_not_left.__contains__, arrivals):
        devices.setdefault(known.member_ids.get(player, player), []).append(player)
    waiting = {one.visitor.id: one for one in waiting_visitors(db, known)}
    cards = [_card(waiting[one], theirs[0]) for one, theirs in devices.items() if one in waiting]
    choices = (
        sorted(known.admitted.values(), key=lambda one: alphabetical(one.name)) if cards else []
    )
    return cards, [_choice(one, devices.get(one.id, [])) for one in choices]


def _card(waiting: WaitingVisitor, player: PlayerId) -> VisitorCard:
    visitor, claim, suggested = waiting
    return {
        "player": player,
        "name": visitor.name,
        "color": visitor.color,
        "emblem": visitor.emblem,
        "claim": claim,
        "suggested": suggested.id if suggested else None,
    }


def _choice(member: Member, devices: list[PlayerId]) -> MemberChoice:
    is_organizer = member.role == "organizer"
    return {"id": member.id, "name": member.name, "is_organizer": is_organizer, "devices": devices}
