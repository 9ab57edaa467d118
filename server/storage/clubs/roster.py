"""Who is in a club, and which players are one member.

Everyone who has joined a club or come into one of its rooms has a row. Two things join rows. An
organizer says that two players are one member, which holds in this club alone and can be undone.
And a guest who signs in is merged into that account, on the whole server. Neither rewrites a game.
They are followed whenever the roster is read, so whatever is worked out from it is as if it had
always been so.

A role is kept on every row of a member, so that one look in an index tells what a player may see.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple, get_args

from sqlalchemy import Connection, bindparam, insert, select, update

from server.avatars import BLANK_AVATAR
from server.games.kit.seats import PlayerId
from server.names import DELETED_NAME, distinct_names
from server.storage.people.players import Player, ids_of, owner_id
from server.storage.tables import players, roster

Role = Literal["visitor", "removed", "member", "organizer"]
"""Of a player who has several rows, the later of these holds."""

ADMITTED: tuple[Role, ...] = "member", "organizer"

_ROWS = (
    select(roster.c.player_id, owner_id())
    .add_columns(roster.c.role, roster.c.merged_into, roster.c.name)
    .add_columns(players.c.name, players.c.color, players.c.emblem)
    .join_from(roster, players)
    .where(roster.c.club_id == bindparam("club"))
    .order_by(players.c.created_at, players.c.id)
)


@dataclass(frozen=True, slots=True)
class Member(Player):
    """A name on the roster. Its id is that of the player whom the others were merged into."""

    role: Role = "visitor"
    players: tuple[PlayerId, ...] = ()
    """Those of its rows."""

    @property
    def is_admitted(self) -> bool:
        return self.role in ADMITTED and not self.is_deleted

    @property
    def is_deleted(self) -> bool:
        return self.name == DELETED_NAME


@dataclass(frozen=True, slots=True)
class Roster:
    club_id: str
    members: Mapping[PlayerId, Member]
    """With visitors and the removed. Namesakes are numbered, the admitted first."""
    member_ids: Mapping[PlayerId, PlayerId]
    """The member that each player is, by any id that they have had."""

    def member(self, player: PlayerId) -> Member | None:
        return self.members[self.member_ids[player]] if player in self.member_ids else None

    @property
    def admitted(self) -> dict[PlayerId, Member]:
        return {one.id: one for one in self.members.values() if one.is_admitted}

    @property
    def organizers(self) -> list[Member]:
        return [one for one in self.admitted.values() if one.role == "organizer"]


class _Row(NamedTuple):
    player_id: PlayerId
    owner: PlayerId
    """Whoever has this player's history on the server."""
    role: Role
    merged_into: PlayerId | None
    given_name: str | None
    name: str
    color: str
    emblem: str


def read_roster(db: Connection, club_id: str) -> Roster:
    rows = list(map(_Row._make, db.execute(_ROWS, {"club": club_id})))
    member_ids, grouped = _member_ids(rows), defaultdict(list)
    for row in rows:
        grouped[member_ids[row.player_id]].append(row)
    members = [_member(member_id, theirs) for member_id, theirs in grouped.items()]
    members.sort(key=lambda one: not one.is_admitted)
    names = distinct_names(one.name for one in members)
    told_apart = {
        one.id: one if name == one.name else one.called(name)
        for one, name in zip(members, names, strict=True)
    }
    return Roster(club_id, told_apart, member_ids)


def role_in(db: Connection, club_id: str, player: PlayerId) -> Role | None:
    theirs = roster.c.club_id == club_id, roster.c.player_id.in_(ids_of(player))
    roles = db.scalars(select(roster.c.role).where(*theirs)).all()
    return highest(roles) if roles else None


def highest(roles: Collection[Role]) -> Role:
    return max(roles, key=get_args(Role).index)


def add_visitors(db: Connection, club_id: str, ids: Collection[PlayerId], now: datetime) -> None:
    """Those who have a row already stay as they are."""
    known = select(roster.c.player_id).where(
        roster.c.club_id == club_id, roster.c.player_id.in_(ids)
    )
    if new := set(ids).difference(db.scalars(known)):
        row = {"club_id": club_id, "role": "visitor", "since": now}
        db.execute(insert(roster), [row | {"player_id": one} for one in sorted(new)])


def set_role(
    db: Connection, club_id: str, ids: Collection[PlayerId], role: Role, now: datetime
) -> None:
    theirs = roster.c.club_id == club_id, roster.c.player_id.in_(ids), roster.c.role != role
    db.execute(update(roster).where(*theirs).values(role=role, since=now, claim=None))


def _member_ids(rows: Sequence[_Row]) -> dict[PlayerId, PlayerId]:
    owners = {row.player_id: row.owner for row in rows}
    # What was said of an account itself comes last, and so outweighs what was said of its guests.
    said = sorted(rows, key=lambda row: row.player_id == row.owner)
    into = {
        row.owner: owners.get(row.merged_into, row.merged_into) for row in said if row.merged_into
    }

    def follow(player: PlayerId) -> PlayerId:
        path = [player]
        while (after := into.get(path[-1])) is not None:
            if after in path:  # Signing in can close a circle.
                return min(path[path.index(after) :])
            path.append(after)
        return path[-1]

    return {one: follow(row.owner) for row in rows for one in (row.player_id, row.owner)}


def _member(member_id: PlayerId, rows: Sequence[_Row]) -> Member:
    """It is named like the player whom the others were merged into, unless that one is deleted.

    It has the avatar of the newest, which the club's rooms show and the member can still change.
    """
    own_first = sorted(rows, key=lambda row: row.owner != member_id)
    role, ids = highest([row.role for row in rows]), tuple(row.player_id for row in rows)
    # A member may sign in on a device that a deletion has taken out, and is not deleted by that.
    unsaid = (None, DELETED_NAME) if role in ADMITTED else (None,)
    given = next((row.given_name for row in own_first if row.given_name not in unsaid), None)
    shown = next((row for row in own_first if row.name != DELETED_NAME), None)
    if shown is None or given == DELETED_NAME:
        return Member(member_id, DELETED_NAME, None, *BLANK_AVATAR, role=role, players=ids)
    name, newest = given or shown.name, next(it for it in reversed(rows) if it.name != DELETED_NAME)
    return Member(member_id, name, None, newest.color, newest.emblem, role=role, players=ids)
