"""Parting two members who were merged, and giving each the role that they would have had.

A merge's entry keeps the roster rows and the role that each side brought to it. What a side brought
may have come from an earlier merge, so undoing that one corrects the later entries. Merges can
therefore be undone in any order.

An organizer may have changed the member's role since. A promotion stays with the side whose name
the member had. A demotion or a removal holds for both, so that undoing gives nobody more access.
But a side that was taken out only because the other deleted itself comes back.
"""

from collections.abc import Collection
from typing import get_args

from sqlalchemy import Connection, select, update

from server.clubs.repairs.changes import role_together
from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.clubs.log import Act, Entry, amend, find_entries, standing
from server.storage.clubs.own_data import bring_back, find_deletion
from server.storage.clubs.roster import Member, Role, Roster, highest, read_roster, set_role
from server.storage.people.players import merges_of
from server.storage.tables import club_log, roster

_STANDING_OF = get_args(Role).index


def unmerge(db: Connection, act: Act, merge: Entry) -> None:
    player, into = merge.details["player"], merge.details["into"]
    owners = merges_of(db, [player, into])
    if owners.get(player, player) == owners.get(into, into):
        raise Refusal("bad-request", message("refused-undo-one-account"))
    before = read_roster(db, act.club_id)
    its_row = roster.c.club_id == act.club_id, roster.c.player_id == player
    whole = before.members[before.member_ids[player]]
    deletion = find_deletion(db, act.club_id, whole) if whole.is_deleted else None
    shared = _shared_roles(db, merge, whole).values()
    role: Role = deletion.details["deleted_as"] if deletion else highest(shared)
    db.execute(
        update(roster).where(*its_row, roster.c.merged_into == into).values(merged_into=None)
    )
    parted = read_roster(db, act.club_id)
    leaving, staying = (parted.members[parted.member_ids[one]] for one in (player, into))
    # After a sign-in, another merge may still hold the two together.
    if leaving != staying:
        for side in (leaving, staying):
            if deletion and deletion.actor and parted.member(deletion.actor) != side:
                bring_back(db, act, side, role)
        had, would_have_had = _correct_later_merges(db, merge, leaving.players)
        _give_back(db, act, merge, leaving, _at_most(role, merge.details["roles"][0]))
        _give_back(db, act, merge, staying, _corrected(role, had, would_have_had))
    if before.organizers == [whole]:
        _require_still_run(read_roster(db, act.club_id), act.actor)


def _correct_later_merges(
    db: Connection, merge: Entry, leaving: Collection[PlayerId]
) -> tuple[Role, Role]:
    """Gives the role that the merges came to for the side that stays, with this one and without."""
    had, would_have_had = role_together(*merge.details["roles"]), merge.details["roles"][1]
    is_later = club_log.c.number > merge.number
    for later in find_entries(db, merge.club_id, standing("merged"), is_later):
        roles, sides = list(later.details["roles"]), list(later.details["sides"])
        for side, players in enumerate(later.details["sides"]):
            if merge.details["into"] in players:
                roles[side] = _corrected(roles[side], had, would_have_had)
                sides[side] = [one for one in players if one not in leaving]
                had, would_have_had = role_together(*later.details["roles"]), role_together(*roles)
                amend(db, later, details=later.details | {"roles": roles, "sides": sides})
    return had, would_have_had


def _corrected(role: Role, had: Role, would_have_had: Role) -> Role:
    was_promoted = _STANDING_OF(role) > _STANDING_OF(had)
    return role if was_promoted else _at_most(role, would_have_had)


def _at_most(role: Role, most: Role) -> Role:
    return role if role == "removed" else min(role, most, key=_STANDING_OF)


def _give_back(db: Connection, act: Act, merge: Entry, side: Member, role: Role) -> None:
    """A deleted player's row is removed by itself, and stays so."""
    rows = [one for one, has in _shared_roles(db, merge, side).items() if has != "removed"]
    set_role(db, act.club_id, rows, role, act.at)


def _shared_roles(db: Connection, merge: Entry, member: Member) -> dict[PlayerId, Role]:
    """By row. An account that has been signed in to since, with a role from before, is left out."""
    merged = [one for players in merge.details["sides"] for one in players]
    rows = db.execute(
        select(roster.c.player_id, roster.c.role)
        .where(roster.c.club_id == merge.club_id, roster.c.player_id.in_(member.players))
        .where(roster.c.player_id.in_(merged) | (roster.c.since >= merge.at))
    )
    return {row.player_id: row.role for row in rows}


def _require_still_run(known: Roster, actor: PlayerId | None) -> None:
    """It is not enough that the other side is an organizer, since that may be a lost phone."""
    organizers = known.organizers
    if not organizers or (actor and known.member(actor) not in organizers):
        raise Refusal("last-organizer", message("refused-undo-last-organizer"))
