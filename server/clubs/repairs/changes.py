"""Each repair is one transaction, with its entry in the log. Made twice, it does no more.

None of them works anything out again. They change what a club's tables are a fold of. Each gives
the number of its entry, by which it can be undone, or None if there was nothing to do.
"""

from sqlalchemy import Connection, select, update

from server.clubs.changing import require_organizer
from server.clubs.members.changes import on_roster, require_vacancy
from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.names import DELETED_NAME
from server.storage.clubs.log import Act, amend, find_entries, note
from server.storage.clubs.roster import (
    Member,
    Role,
    Roster,
    add_visitors,
    highest,
    read_roster,
    set_role,
)
from server.storage.history.finished_games import unknown_game
from server.storage.history.nights import retally
from server.storage.live.revisions import revise_club_rooms
from server.storage.people.players import find_players, merges_of
from server.storage.tables import club_log, games, rooms, roster


def merge_members(db: Connection, act: Act, player: PlayerId, into: PlayerId) -> int | None:
    """Either may be a visitor. The member that they make is admitted."""
    require_organizer(db, act)
    known = read_roster(db, act.club_id)
    merged, kept = sides_of_merge(known, player, into)
    if merged == kept:
        return None
    if not (merged.is_admitted or kept.is_admitted):
        require_vacancy(known)
    # An account that a guest was merged into may have no row of its own yet.
    add_visitors(db, act.club_id, [merged.id, kept.id], act.at)
    set_on_roster(db, act.club_id, merged.id, merged_into=kept.id)
    roles = [merged.role, kept.role]
    sides = [sorted({one.id, *one.players}) for one in (merged, kept)]
    set_role(db, act.club_id, [*sides[0], *sides[1]], role_together(*roles), act.at)
    return note_repair(db, act, "merged", player=merged.id, into=kept.id, roles=roles, sides=sides)


def sides_of_merge(known: Roster, player: PlayerId, into: PlayerId) -> tuple[Member, Member]:
    merged, kept = on_roster(known, player), on_roster(known, into)
    if merged != kept and "removed" in (merged.role, kept.role):
        raise Refusal("bad-request", message("refused-merge-removed"))
    return merged, kept


def role_together(*roles: Role) -> Role:
    return highest(["member", *roles])


def made_organizer(merged: Member, kept: Member) -> Member | None:
    """The one of them, if any, whom a merge would give the run of the club."""
    others = [one for one in (merged, kept) if one.role != "organizer"]
    return others[0] if len(others) == 1 else None


def rename_member(db: Connection, act: Act, player: PlayerId, name: str) -> int | None:
    """In this club alone. The name has been cleaned."""
    require_organizer(db, act)
    member = on_roster(read_roster(db, act.club_id), player)
    row = _row_that_names(db, member)
    before = db.scalar(
        select(roster.c.name).where(roster.c.club_id == act.club_id, roster.c.player_id == row)
    )
    if name in (before, member.name):
        return None
    set_on_roster(db, act.club_id, row, name=name)
    return note_repair(db, act, "renamed", player=row, name=name, before=before)


def _row_that_names(db: Connection, member: Member) -> PlayerId:
    """The first of their own, or if that player has been deleted, of those merged into them."""
    owners, people = merges_of(db, member.players), find_players(db, member.players)
    living = [one for one in member.players if people[one].name != DELETED_NAME]
    return min(living, key=lambda one: owners.get(one, one) != member.id)


def void_game(db: Connection, act: Act, game_id: int) -> int | None:
    require_organizer(db, act)
    if not set_voided(db, act.club_id, game_id, is_voided=True):
        return None
    return note_repair(db, act, "voided", game=game_id)


def set_voided(db: Connection, club_id: str, game_id: int, *, is_voided: bool) -> bool:
    """Whether that changed anything."""
    game = db.execute(
        select(games.c.room_code, games.c.voided_by_club)
        .join(rooms)
        .where(games.c.id == game_id, rooms.c.club_id == club_id)
        .where(games.c.finished_at.is_not(None))
    ).first()
    if game is None:
        raise unknown_game()
    if game.voided_by_club == is_voided:
        return False
    db.execute(update(games).where(games.c.id == game_id).values(voided_by_club=is_voided))
    retally(db, game.room_code)
    # The entering of a game stands for as long as that game does.
    is_its_entry = club_log.c.kind == "entered", club_log.c.details["game"].as_integer() == game_id
    for entry in find_entries(db, club_id, *is_its_entry):
        amend(db, entry, is_undone=is_voided)
    return True


def set_on_roster(db: Connection, club_id: str, player: PlayerId, **columns: object) -> None:
    its_row = roster.c.club_id == club_id, roster.c.player_id == player
    db.execute(update(roster).where(*its_row).values(columns))


def note_repair(db: Connection, act: Act, kind: str, **details: object) -> int:
    """Any of the club's rooms may be showing its names or its season's table."""
    revise_club_rooms(db, act.club_id)
    return note(db, act, kind, **details)
