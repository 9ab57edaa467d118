"""Who is in a club, and as what.

Each change is one transaction, with its entry in the log. Made twice, it does no more.
"""

from datetime import datetime

from sqlalchemy import Connection, update

from server.clubs.changing import require_organizer
from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.clubs.clubs import Club, club_inviting, find_club, unknown_club
from server.storage.clubs.log import Act, note
from server.storage.clubs.own_data import bring_back
from server.storage.clubs.roster import Member, Role, Roster, add_visitors, read_roster, set_role
from server.storage.clubs.visitors import IS_WAITING
from server.storage.live.revisions import revise_club_rooms
from server.storage.people.players import ids_of
from server.storage.tables import roster

MAX_MEMBERS = 1000


def join_club(
    db: Connection, club_id: str, invitation: str, player: PlayerId, now: datetime
) -> None:
    club = club_inviting(db, invitation)
    if club is None or club.id != club_id:
        raise unknown_club()
    add_visitors(db, club_id, [player], now)
    act = Act(club_id, player, now)
    known, joining = _find(db, act, player)
    if joining.role == "removed":
        raise no_longer_a_member()
    if not joining.is_admitted:
        _give_role(db, act, known, joining, "member")
        note(db, act, "joined")


def no_longer_a_member() -> Refusal:
    return Refusal("removed", message("refused-removed-from-club"))


def claim_name(db: Connection, club_id: str, player: PlayerId, name: str) -> None:
    """A visitor says who they are. It goes the same way whether or not a member has that name."""
    theirs = roster.c.club_id == club_id, roster.c.player_id.in_(ids_of(player))
    is_new = roster.c.role == "visitor", roster.c.claim.is_distinct_from(name)
    claimed = update(roster).where(*theirs, *is_new).values(claim=name, is_answered=False)
    if db.execute(claimed).rowcount:
        revise_club_rooms(db, club_id)


def admit(db: Connection, act: Act, player: PlayerId) -> None:
    """A visitor, or someone who was removed, becomes a member."""
    require_organizer(db, act)
    known, admitted = _find(db, act, player)
    if not admitted.is_admitted:
        _give_role(db, act, known, admitted, "member")
        note(db, act, "admitted", player=admitted.id)


def let_visit(db: Connection, act: Act, player: PlayerId) -> None:
    """Organizers are asked no more, until the visitor comes to another night or claims a name."""
    require_organizer(db, act)
    _, visitor = _find(db, act, player)
    theirs = roster.c.club_id == act.club_id, roster.c.player_id.in_(visitor.players), IS_WAITING
    answered = update(roster).where(*theirs).values(is_answered=True, since=act.at, claim=None)
    if db.execute(answered).rowcount:
        note(db, act, "let-visit", player=visitor.id)
        revise_club_rooms(db, act.club_id)


def remove(db: Connection, act: Act, player: PlayerId) -> None:
    """Any member may remove themselves, which is leaving."""
    known, member = _find(db, act, player)
    is_leaving = act.actor is not None and known.member(act.actor) == member
    if not is_leaving:
        require_organizer(db, act)
    if member.is_admitted:
        if len(known.admitted) > 1:
            _require_another_organizer(known, member)
        _give_role(db, act, known, member, "removed")
        note(db, act, "left" if is_leaving else "removed", player=member.id)


def add_organizer(db: Connection, act: Act, player: PlayerId) -> None:
    require_organizer(db, act)
    known, member = _find(db, act, player)
    _give_role(db, act, known, member, "organizer")
    if member.role != "organizer":
        note(db, act, "organizer-added", player=member.id)


def name_organizer(db: Connection, club_id: str, player: PlayerId, now: datetime) -> Club:
    """The operator's way back into a club, for a player who need never have been in it."""
    club = find_club(db, club_id)
    if club is None:
        raise Refusal("unknown-club", message("refused-no-such-club"))
    add_visitors(db, club_id, [player], now)
    act, member = Act(club_id, None, now), read_roster(db, club_id).member(player)
    if member and member.is_deleted:
        bring_back(db, act, member, "member")
    add_organizer(db, act, player)
    return club


def step_down(db: Connection, act: Act, player: PlayerId) -> None:
    require_organizer(db, act)
    known, member = _find(db, act, player)
    if member.role == "organizer":
        _require_another_organizer(known, member)
        _give_role(db, act, known, member, "member")
        note(db, act, "stepped-down", player=member.id)


def _require_another_organizer(known: Roster, going: Member) -> None:
    if known.organizers == [going]:
        raise Refusal("last-organizer", message("refused-last-organizer"))


def on_roster(known: Roster, player: PlayerId) -> Member:
    member = known.member(player)
    if member is None or member.is_deleted:
        raise Refusal("unknown-player", message("refused-not-on-roster"))
    return member


def require_vacancy(known: Roster) -> None:
    if len(known.admitted) >= MAX_MEMBERS:
        raise Refusal("club-full", message("refused-club-full", most=MAX_MEMBERS))


def _find(db: Connection, act: Act, player: PlayerId) -> tuple[Roster, Member]:
    known = read_roster(db, act.club_id)
    return known, on_roster(known, player)


def _give_role(db: Connection, act: Act, known: Roster, member: Member, role: Role) -> None:
    if not member.is_admitted and act.actor is not None:  # No club is full to the operator.
        require_vacancy(known)
    set_role(db, act.club_id, member.players, role, act.at)
    revise_club_rooms(db, act.club_id)
