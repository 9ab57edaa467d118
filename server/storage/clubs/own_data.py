"""What clubs keep of one player, for the download of their data and for their deletion.

A deleted member counts as one who has left. So past seasons keep their champions, without a name.
"""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, func, select, update

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.names import DELETED_NAME
from server.storage.clubs.clubs import Club
from server.storage.clubs.log import Act, Entry, amend, find_entries, note
from server.storage.clubs.roster import ADMITTED, Member, Role, Roster, read_roster, set_role
from server.storage.live.revisions import revise_club_rooms
from server.storage.people.players import IS_PERSON, ids_of, merges_of
from server.storage.tables import club_log, clubs, players, roster


class Particulars(NamedTuple):
    """What a player's row on a roster says of them, besides their name and role."""

    claim: str | None
    younger: bool | None
    helps: Json


@dataclass(frozen=True, slots=True)
class Place:
    """A player's place on one club's roster, in any role."""

    club: Club
    member: Member
    known_as: str
    """Only a member's has its number, which tells that someone else there has the same name."""
    particulars: Particulars
    has_other_devices: bool
    """Whether that member would go on without this player."""
    is_last_organizer: bool
    heir: Member | None
    """Who would take over from a last organizer, if there is anyone else."""


def places_of(db: Connection, player: PlayerId) -> list[Place]:
    rows = db.execute(
        select(clubs, roster.c.claim, roster.c.younger, roster.c.helps)
        .add_columns(func.coalesce(roster.c.name, players.c.name))
        .select_from(clubs.join(roster).join(players))
        .where(roster.c.player_id.in_(ids_of(player)))
        .order_by(clubs.c.created_at, clubs.c.id)
    )
    by_club = {Club(*row[:-4]): (Particulars(*row[-4:-1]), row[-1]) for row in rows}
    return [_place(db, player, club, *own_row) for club, own_row in by_club.items()]


def acts_of(db: Connection, player: PlayerId, club_id: str) -> list[Entry]:
    return find_entries(db, club_id, club_log.c.actor_id.in_(ids_of(player)))


def erase_from_clubs(
    db: Connection, player: PlayerId, now: datetime, *, with_other_devices: bool
) -> None:
    """Call it while the player still has a name, by which it tells that they were a member."""
    own_ids = db.scalars(ids_of(player)).all()
    for place in places_of(db, player):
        act, member = Act(place.club.id, player, now), place.member
        is_gone = with_other_devices or not place.has_other_devices
        # On any row of a member, this name hides those that their other devices still have.
        name = DELETED_NAME if is_gone and place.has_other_devices else None
        _erase_rows(db, act, member.players if is_gone else own_ids, name)
        if is_gone and (member.is_admitted or place.has_other_devices):
            note(db, act, "left", player=member.id, deleted_as=member.role)
        if is_gone and place.heir:
            set_role(db, act.club_id, place.heir.players, "organizer", now)
            note(db, act, "organizer-added", player=place.heir.id)
        revise_club_rooms(db, act.club_id)


def find_deletion(db: Connection, club_id: str, member: Member) -> Entry | None:
    """The entry in the log by which one of this member's players took them all out."""
    is_deletion = club_log.c.details["deleted_as"].as_string().is_not(None)
    entries = find_entries(db, club_id, club_log.c.kind == "left", is_deletion)
    owners = {*member.players, *merges_of(db, member.players).values()}
    return next((one for one in reversed(entries) if one.actor in owners), None)


def bring_back(db: Connection, act: Act, member: Member, role: Role) -> None:
    """Those of their players who were taken out by another's deletion, and not by their own."""
    theirs = roster.c.club_id == act.club_id, roster.c.player_id.in_(member.players)
    db.execute(update(roster).where(*theirs, roster.c.name == DELETED_NAME).values(name=None))
    living = players.c.id.in_(member.players), players.c.name != DELETED_NAME
    set_role(db, act.club_id, db.scalars(select(players.c.id).where(*living)).all(), role, act.at)


def _place(
    db: Connection, player: PlayerId, club: Club, particulars: Particulars, own_name: str
) -> Place:
    known = read_roster(db, club.id)
    member = known.members[known.member_ids[player]]
    ids = [one for one, member_id in known.member_ids.items() if member_id == member.id]
    others = select(players.c.id).where(players.c.id.in_(ids), players.c.id != player, IS_PERSON)
    has_others = not member.is_deleted and db.scalar(others.limit(1)) is not None
    is_last = known.organizers == [member]
    heir = _longest_standing(db, known, but=member) if is_last else None
    known_as = member.name if member.is_admitted else own_name
    return Place(club, member, known_as, particulars, has_others, is_last, heir)


def _longest_standing(db: Connection, known: Roster, *, but: Member) -> Member | None:
    admitted = roster.c.club_id == known.club_id, roster.c.role.in_(ADMITTED)
    in_order = (
        select(roster.c.player_id).where(*admitted).order_by(roster.c.since, roster.c.player_id)
    )
    members = map(known.member, db.scalars(in_order).all())
    return next((one for one in members if one and one.is_admitted and one != but), None)


def _erase_rows(db: Connection, act: Act, ids: Collection[PlayerId], name: str | None) -> None:
    theirs = update(roster).where(roster.c.club_id == act.club_id, roster.c.player_id.in_(ids))
    db.execute(theirs.values(name=name, claim=None, younger=None, helps={}, is_answered=True))
    db.execute(theirs.where(roster.c.role.in_(ADMITTED)).values(role="removed", since=act.at))
    is_theirs = club_log.c.kind == "renamed", club_log.c.details["player"].as_string().in_(ids)
    for entry in find_entries(db, act.club_id, *is_theirs):
        amend(db, entry, details=entry.details | {"name": None, "before": None})
