"""The helps that a club keeps for its people, from night to night and from device to device.

They are on the roster, so that they follow a merge, and change nothing outside the club.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from server.games.kit.seats import PlayerId
from server.storage.clubs.roster import Member
from server.storage.people.younger import younger_among
from server.storage.tables import games, roster

HelpsByGame = Mapping[str, Sequence[str]]


class KeptHelps(NamedTuple):
    is_younger: bool
    by_game: HelpsByGame
    """What a host has chosen by hand, in place of whatever `is_younger` gives."""


def kept_helps(
    db: Connection, club_id: str, people: Mapping[PlayerId, Member | None]
) -> dict[PlayerId, KeptHelps]:
    """Each player has what any of their member's players has. Where those differ, their own."""
    own_last = {
        player: sorted(member.players, key=player.__eq__) if member else [player]
        for player, member in people.items()
    }
    ids = {one for theirs in own_last.values() for one in theirs}
    marks = dict.fromkeys(younger_among(db, ids), True)
    helps: dict[PlayerId, HelpsByGame] = {}
    for row in db.execute(
        select(roster).where(roster.c.club_id == club_id, roster.c.player_id.in_(ids))
    ):
        helps[row.player_id] = row.helps
        if row.younger is not None:
            marks[row.player_id] = row.younger
    return {
        player: KeptHelps(
            any(map(marks.get, theirs)),
            {game: own for one in theirs for game, own in helps.get(one, {}).items()},
        )
        for player, theirs in own_last.items()
    }


def keep_helps(db: Connection, club_id: str, ids: Collection[PlayerId], helps: KeptHelps) -> None:
    theirs = roster.c.club_id == club_id, roster.c.player_id.in_(ids)
    db.execute(update(roster).where(*theirs).values(younger=helps.is_younger, helps=helps.by_game))


def adopt_helps(db: Connection, club_id: str, code: str) -> None:
    """Keeps those of the night on which the club is founded, as each game was last played."""
    played = select(games.c.game, games.c.settings).where(games.c.room_code == code)
    last = {row.game: row.settings for row in db.execute(played.order_by(games.c.game_number))}
    by_player: dict[PlayerId, dict[str, Sequence[str]]] = defaultdict(dict)
    for game, settings in last.items():
        for player, own in settings.get("helps", {}).items():
            by_player[player][game] = own
    for player, helps in by_player.items():
        theirs = roster.c.club_id == club_id, roster.c.player_id == player
        db.execute(update(roster).where(*theirs).values(helps=helps))
