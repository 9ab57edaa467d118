"""Founding a club, on nothing but a name or on a night that a group has had."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, select, union, update

from server.clubs.members.changes import MAX_MEMBERS
from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.names import DELETED_NAME
from server.storage.clubs.clubs import Club, add_club, clubs_of, seasons_of
from server.storage.clubs.helps import adopt_helps
from server.storage.clubs.log import Act, note
from server.storage.clubs.roster import add_visitors, role_in, set_role
from server.storage.history.night_scores import room_hosted_by
from server.storage.live.revisions import revise_club_rooms
from server.storage.live.rooms import Audience
from server.storage.people.players import Player, find_players, merges_of
from server.storage.tables import attendees, games, players, rooms, roster, seats

MAX_CLUBS = 100
"""Whoever is in so many can found no more."""

_JUST_FOUNDED = timedelta(minutes=10)


class Group(NamedTuple):
    """The people of one night."""

    code: str
    audience: Audience
    club_id: str | None
    members: list[Player]
    """Those who would be members, as the room knows them."""
    everyone: list[PlayerId]
    """With the deleted and the removed, whose results the club's tables still have to place."""
    given_names: dict[PlayerId, str]


def found_club(
    db: Connection, name: str, founder: PlayerId, now: datetime, *, is_public: bool = False
) -> Club:
    if len(clubs_of(db, founder, MAX_CLUBS)) >= MAX_CLUBS:
        raise Refusal("too-many-clubs", message("refused-too-many-clubs", most=MAX_CLUBS))
    club = add_club(db, name, now, is_public=is_public)
    add_visitors(db, club.id, [founder], now)
    set_role(db, club.id, [founder], "organizer", now)
    note(db, Act(club.id, founder, now), "founded")
    return club


def find_or_found_club(
    db: Connection, name: str, founder: PlayerId, now: datetime, *, is_public: bool
) -> str:
    """Gives the id of the club that they have just founded, if this is that form sent again."""
    for club in clubs_of(db, founder, MAX_CLUBS):
        is_same = (club.name, club.is_public) == (name, is_public)
        is_new = club.created_at > now - _JUST_FOUNDED
        if is_same and is_new and role_in(db, club.id, founder) == "organizer":
            return club.id
    return found_club(db, name, founder, now, is_public=is_public).id


def found_on_night(
    db: Connection, night_id: str, name: str, founder: PlayerId, now: datetime, *, is_public: bool
) -> str:
    """Gives the id of the night's club, which is new unless the night had one already."""
    group = group_of(db, night_id, founder)
    if group.club_id:
        return group.club_id
    club = found_club(db, name, founder, now, is_public=is_public)
    _enroll(db, club.id, group, founder, now)
    adopt_helps(db, club.id, group.code)
    (season,) = seasons_of(db, club.id)
    db.execute(update(rooms).where(rooms.c.code == group.code).values(club_id=club.id))
    db.execute(update(games).where(games.c.room_code == group.code).values(season_id=season.id))
    revise_club_rooms(db, club.id)
    return club.id


def group_of(db: Connection, night_id: str, host: PlayerId) -> Group:
    """To anyone but its host, a night looks like no night at all."""
    code = room_hosted_by(db, night_id, host)
    if code is None:
        raise not_your_night()
    room = db.execute(select(rooms).where(rooms.c.code == code)).one()
    came = union(
        select(attendees.c.player_id).where(attendees.c.room_code == code),
        select(seats.c.player_id).join(games).where(games.c.room_code == code),
    )
    people = select(players.c.id).where(players.c.id.in_(came), players.c.bot.is_(None))
    everyone = list(db.scalars(people.order_by(players.c.created_at, players.c.id)))
    merges = merges_of(db, [*everyone, *room.removed])
    removed = {merges.get(one, one) for one in room.removed}
    given = {merges.get(one, one): name for one, name in room.given_names.items()}
    owners = dict.fromkeys([host, *(merges.get(one, one) for one in everyone)])
    found = find_players(db, owners)
    members = [
        found[one].called(given.get(one))
        for one in owners
        if one == host or not (one in removed or found[one].name == DELETED_NAME)
    ]
    return Group(code, room.audience, room.club_id, members[:MAX_MEMBERS], everyone, given)


def not_your_night() -> Refusal:
    return Refusal("not-found", message("refused-not-your-night"))


def _enroll(db: Connection, club_id: str, group: Group, founder: PlayerId, now: datetime) -> None:
    others = [one.id for one in group.members if one.id != founder]
    add_visitors(db, club_id, [*group.everyone, *others], now)
    set_role(db, club_id, others, "member", now)
    in_club = update(roster).where(roster.c.club_id == club_id)
    # Whoever is left over was turned out of the room, and is not waiting to be let in.
    db.execute(in_club.where(roster.c.role == "visitor").values(is_answered=True))
    for player, name in group.given_names.items():
        db.execute(in_club.where(roster.c.player_id == player).values(name=name))
