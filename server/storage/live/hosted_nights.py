"""What a player or a club chose in earlier rooms, so that their next room can offer it again.

Nothing is stored for this alone. It is read from those rooms and their games.
"""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.storage.live.journal import HAS_GAMES
from server.storage.people.players import ids_of
from server.storage.tables import games, rooms, seats

MOST_NIGHTS = 20
_MOST_GAMES = 500
_IS_FOR_COMPANY = HAS_GAMES.where(seats.c.game_id == games.c.id, seats.c.position > 0) | ~HAS_GAMES
_LATEST = select(rooms).where(rooms.c.policy.is_(None)).order_by(rooms.c.created_at.desc())


class Choice(NamedTuple):
    game: str
    settings: Json


class HostedNight(NamedTuple):
    code: str
    reached: list[Choice]
    """The games that were played or had their lobby, in order, and without rematches."""
    lined_up: list[Choice]


def hosted_nights(db: Connection, player: PlayerId) -> list[HostedNight]:
    """The latest first. Rooms in which they only played alone are left out."""
    return _nights(db, rooms.c.opener_id.in_(ids_of(player)) & _IS_FOR_COMPANY)


def club_nights(db: Connection, club_id: str) -> list[HostedNight]:
    """The latest first, whoever opened them."""
    return _nights(db, _was_night_of(club_id))


def last_switches(db: Connection, club_id: str) -> Json:
    last = db.execute(_LATEST.where(_was_night_of(club_id)).limit(1)).first()
    return last.options if last else {}


def last_audience(db: Connection, player: PlayerId) -> str:
    """Outside clubs. A game for one starts without a lobby, so its room tells of no choice."""
    theirs = rooms.c.opener_id.in_(ids_of(player)), rooms.c.club_id.is_(None)
    is_chosen = _IS_FOR_COMPANY | (rooms.c.audience == "players")
    last = db.execute(_LATEST.where(*theirs, is_chosen).limit(1)).first()
    return last.audience if last else "public"


def _was_night_of(club_id: str) -> ColumnElement[bool]:
    """Neither a room that was only looked into, nor one made to hold a game played on paper."""
    was_played = HAS_GAMES.where(~games.c.on_paper)
    return (rooms.c.club_id == club_id) & rooms.c.played_at.is_not(None) & was_played


def _nights(db: Connection, which: ColumnElement[bool]) -> list[HostedNight]:
    opened = db.execute(_LATEST.where(which).limit(MOST_NIGHTS)).all()
    played = _played(db, [room.code for room in opened])
    return [
        HostedNight(
            room.code,
            [one for one, _ in groupby([*played[room.code], Choice(room.game, room.settings)])],
            [Choice(**planned) for planned in room.lineup],
        )
        for room in opened
    ]


def _played(db: Connection, codes: list[str]) -> dict[str, list[Choice]]:
    latest = db.execute(
        select(games.c.room_code, games.c.game, games.c.settings)
        .where(games.c.room_code.in_(codes), games.c.finished_at.is_not(None))
        .where(games.c.unrated.is_distinct_from("practice"), ~games.c.on_paper)
        .order_by(games.c.id.desc())
        .limit(_MOST_GAMES)
    ).all()
    played = defaultdict(list)
    for code, game, settings in reversed(latest):
        played[code].append(Choice(game, settings))
    return played
