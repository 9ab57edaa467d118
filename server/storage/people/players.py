"""People and bots. Their own names are kept here alone, so that a change shows everywhere.

No row is ever removed, because seats and journals keep the id under which someone played. A deleted
player's row loses its name. A player who is merged into another gets `merged_into`, which is never
more than one step long. So one person may have several ids, and a query must choose:

- `ids_of` gives all of a person's ids, for rows that keep the id that made them, such as seats.
- `owner_id` gives the id that has their history today, which is where results are moved to.
- `SEAT_ID` gives the id by which a result's own room and journal know them.
"""

import secrets
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace
from datetime import datetime
from typing import Any, Literal, NamedTuple, Self

from sqlalchemy import (
    ColumnElement,
    Connection,
    FromClause,
    Select,
    bindparam,
    case,
    func,
    insert,
    or_,
    select,
    update,
)

from server.avatars import BLANK_AVATAR, BOT_AVATAR, nth_avatar
from server.errors import Refusal
from server.games.kit.contract import Strength
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.names import DELETED_NAME, distinct_names, listed_name, public_name
from server.storage.tables import players, results


@dataclass(frozen=True, slots=True)
class Player:
    id: PlayerId
    name: str
    bot: Strength | Literal["ghost"] | None = None
    """What plays for it, unless it is a person. A ghost is a recording of a person's play."""
    color: str = BLANK_AVATAR.color
    emblem: str = BLANK_AVATAR.emblem
    ghost_of: PlayerId | None = None
    has_given_name: bool = False
    """Of a ghost: its name is from a host or a club, and stays when its person takes another."""

    @property
    def strength(self) -> Strength | None:
        return None if self.bot == "ghost" else self.bot

    @property
    def is_ghost(self) -> bool:
        return self.bot == "ghost"

    @property
    def public_name(self) -> str:
        return public_name(self.ghost_of or self.id, self.name)

    def following(self, person: "Player") -> "Player":
        """This ghost, after its person has changed. `update_ghosts` does the same to its row."""
        is_kept = self.has_given_name and person.name != DELETED_NAME
        name = self.name if is_kept else person.name
        return replace(self, name=name, color=person.color, emblem=person.emblem)

    def called(self, given_name: str | None) -> Self:
        """By the name that a room's host gave them, if any. A deleted player has no name at all."""
        if given_name is None or self.name == DELETED_NAME:
            return self
        return self._renamed(given_name)

    def _renamed(self, name: str) -> Self:
        return replace(self, name=name)


@dataclass(frozen=True, slots=True)
class Listed(Player):
    """A player in a list that spans nights, who may have namesakes anywhere on the server."""

    namesake: int | None = None

    @property
    def listed_name(self) -> str:
        name = self.public_name
        return listed_name(name, self.namesake) if name == self.name else name

    def _renamed(self, name: str) -> Self:
        return replace(self, name=name, namesake=None)


class Flags(NamedTuple):
    """What an operator has said of a player."""

    banned: bool = False
    is_operator: bool = False
    is_invited: bool = False


GivenNames = Mapping[int, Mapping[PlayerId, str]]
"""For each game, what the host of its room has renamed anyone to."""

PLAYER_COLUMNS = tuple(players.c[field.name] for field in fields(Player))
LISTED_COLUMNS = *PLAYER_COLUMNS, players.c.namesake
IS_PERSON = (
    players.c.bot.is_(None) & players.c.deleted_at.is_(None) & players.c.merged_into.is_(None)
)
SEAT_ID = func.coalesce(results.c.played_as, results.c.player_id).label("seat_id")
"""The id by which a result's player is known to that game's room and journal."""

_MERGES = select(players.c.id, players.c.merged_into).where(
    players.c.id.in_(bindparam("ids")), players.c.merged_into.is_not(None)
)
_COUNT = select(func.count()).select_from(players)
_BY_IDS = select(*PLAYER_COLUMNS).where(players.c.id.in_(bindparam("ids")))


def new_person(db: Connection, name: str) -> Player:
    return Player(_new_id(), name, None, *nth_avatar(db.execute(_COUNT).scalar_one()))


def new_bot(name: str, strength: Strength) -> Player:
    return Player(_new_id(), name, strength, *BOT_AVATAR)


def new_ghost(of: Player, given_name: str | None) -> Player:
    """The ghost of a ghost is one of the same person."""
    ghost = replace(of.called(given_name), id=_new_id(), bot="ghost", ghost_of=of.ghost_of or of.id)
    return replace(ghost, has_given_name=of.has_given_name or given_name is not None)


def _new_id() -> PlayerId:
    return secrets.token_hex(6)


def player_in(row: Sequence[Any]) -> Player:
    """From a row that begins with `PLAYER_COLUMNS`."""
    return Player(*row[: len(PLAYER_COLUMNS)])


def numbered_names(people: Collection[Player], *, for_strangers: bool) -> dict[PlayerId, str]:
    """With namesakes numbered in order. A ghost is marked as one, and so is no person's namesake.

    Its person is not there to choose who reads their name, so it always has the public one.
    """
    names: dict[PlayerId, str] = {}
    for are_ghosts in (False, True):
        these = [one for one in people if one.is_ghost == are_ghosts]
        called = (one.public_name if for_strangers or are_ghosts else one.name for one in these)
        names.update(zip((one.id for one in these), distinct_names(called), strict=True))
    return names


def told_apart(people: Collection[Player]) -> dict[PlayerId, Player]:
    """By id, as strangers may read them, with namesakes numbered in order as they are in a room."""
    names = numbered_names(people, for_strangers=True)
    return {
        one.id: one if names[one.id] == one.name else replace(one, name=names[one.id])
        for one in people
    }


def add_player(db: Connection, player: Player, now: datetime) -> None:
    db.execute(insert(players), asdict(player) | {"created_at": now})
    if player.is_ghost:  # Its person may have changed since they were read.
        update_ghosts(db, players.c.id == player.id)


def update_ghosts(db: Connection, which: ColumnElement[bool]) -> None:
    """Gives these ghosts their people's present names and avatars."""
    person = players.alias()
    is_kept = players.c.has_given_name & person.c.deleted_at.is_(None)
    name = case((is_kept, players.c.name), else_=person.c.name)
    looks = {
        field: select(value).where(person.c.id == players.c.ghost_of).scalar_subquery()
        for field, value in (("name", name), ("color", person.c.color), ("emblem", person.c.emblem))
    }
    db.execute(update(players).where(which).values(looks))


def find_person(db: Connection, player_id: PlayerId) -> Listed | None:
    """The id of a merged player finds whoever has their history."""
    asked = players.alias()
    owner = select(owner_id(asked)).where(asked.c.id == player_id)
    row = db.execute(select(*LISTED_COLUMNS).where(players.c.id.in_(owner), IS_PERSON)).first()
    return Listed(*row) if row else None


def require_person(db: Connection, player_id: PlayerId) -> Listed:
    if person := find_person(db, player_id):
        return person
    raise Refusal("unknown-player", message("refused-no-such-person"))


def make_operator(db: Connection, player: PlayerId, *, is_operator: bool) -> None:
    theirs = players.c.id == require_person(db, player).id
    db.execute(update(players).where(theirs).values(is_operator=is_operator))


def is_operator(db: Connection, player: PlayerId) -> bool:
    return bool(db.scalar(select(players.c.is_operator).where(players.c.id == player)))


def flags_of(db: Connection) -> dict[PlayerId, Flags]:
    """The flags of every player who has any."""
    flags = players.c[Flags._fields]
    rows = db.execute(select(players.c.id, *flags).where(or_(*flags)))
    return {player: Flags(*theirs) for player, *theirs in rows}


def ids_of(player: PlayerId | ColumnElement[str]) -> Select[str]:
    """A subquery for this player's id, and those of all who have been merged into them."""
    return select(players.c.id).where((players.c.id == player) | (players.c.merged_into == player))


def owner_id(table: FromClause = players) -> ColumnElement[str]:
    """Whose history a row of `players`, or of an alias of it, is."""
    return func.coalesce(table.c.merged_into, table.c.id)


def find_players(db: Connection, ids: Collection[PlayerId]) -> dict[PlayerId, Player]:
    return {row.id: Player(*row) for row in db.execute(_BY_IDS, {"ids": list(ids)})}


def players_of(
    db: Connection, game_ids: Sequence[int], given: GivenNames
) -> dict[int, list[Listed]]:
    """Who played each of these finished games, best first."""
    rows = db.execute(
        select(results.c.game_id, SEAT_ID, *LISTED_COLUMNS)
        .join(players)
        .where(results.c.game_id.in_(game_ids))
        .order_by(results.c.rank, players.c.name, players.c.namesake)
    )
    found = defaultdict(list)
    for game_id, seat, *columns in rows:
        found[game_id].append(Listed(*columns).called(given.get(game_id, {}).get(seat)))
    return found


def merges_of(db: Connection, among: Sequence[PlayerId]) -> dict[PlayerId, PlayerId]:
    """Those of these players who have been merged, and into whom."""
    return {row.id: row.merged_into for row in db.execute(_MERGES, {"ids": among})}


def credited(
    seated: Sequence[PlayerId], merges: Mapping[PlayerId, PlayerId]
) -> dict[PlayerId, PlayerId]:
    """Whose result each seat's is. Nobody has two in one game, so a second seat keeps its own."""
    owner = {player: player for player in seated}
    for player in seated:
        if player in merges and merges[player] not in owner.values():
            owner[player] = merges[player]
    return owner
