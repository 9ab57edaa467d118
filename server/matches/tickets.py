"""Asking for a match. A ticket promises a seat in a room, and is torn up when its game starts.

Every change here holds the database's one write lock, so several servers act as one.
"""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, select, update

from server.games.kit.seats import PlayerId
from server.rooms.model.state import Gathering
from server.storage.engine.upsert import upsert
from server.storage.people.players import IS_PERSON, PLAYER_COLUMNS, Player, player_in
from server.storage.tables import match_tickets, members, players, rooms

EXPECTED_FOR = timedelta(seconds=30)
"""For how long after asking someone who is not connected is taken to be on their way."""
_KEPT_FOR = timedelta(minutes=10)
"""Longer than a lobby can wait, even for a lesson."""

_IS_IN_ROOM = (rooms.c.present > 0) & exists().where(
    members.c.room_code == rooms.c.code, members.c.player_id == match_tickets.c.player_id
)


class Ticket(NamedTuple):
    player: Player
    asked_at: datetime
    code: str | None
    """None for the moment in which others may ask too, and be grouped with them."""
    is_live: bool
    """Whether its holder is in the room, or on their way."""
    gathering: Gathering | None

    @property
    def is_room_closed(self) -> bool:
        """The wait there is over, so it is too late to be promised a seat."""
        return self.gathering is not None and self.gathering.is_over

    @property
    def is_looking(self) -> bool:
        """Someone who is taking the lesson would not thank anyone for ending it."""
        is_busy = self.gathering is not None and self.gathering.is_held
        return self.is_live and not (is_busy or self.is_room_closed)


def tickets_for(db: Connection, game: str, now: datetime) -> list[Ticket]:
    return _tickets(db, match_tickets.c.game == game, now)


def tickets_to(db: Connection, code: str, now: datetime) -> list[Ticket]:
    return _tickets(db, match_tickets.c.room_code == code, now)


def ticket_of(db: Connection, player: PlayerId, game: str, now: datetime) -> Ticket | None:
    theirs = (match_tickets.c.player_id == player) & (match_tickets.c.game == game)
    return next(iter(_tickets(db, theirs, now)), None)


def open_lobbies(tickets: Collection[Ticket]) -> dict[str, list[PlayerId]]:
    """The rooms that still take people, with who is there or on their way, which may be nobody."""
    lobbies: dict[str, list[PlayerId]] = defaultdict(list)
    for ticket in tickets:
        if ticket.code and not ticket.is_room_closed:
            lobbies[ticket.code] += [ticket.player.id] if ticket.is_live else []
    return lobbies


def issue(
    db: Connection, ids: Collection[PlayerId], game: str, code: str | None, now: datetime
) -> None:
    ticket = {"game": game, "room_code": code, "asked_at": now}
    upsert(db, match_tickets, [{"player_id": player, **ticket} for player in ids])


def assign(db: Connection, ids: Collection[PlayerId], game: str, code: str) -> None:
    theirs = match_tickets.c.player_id.in_(ids), match_tickets.c.game == game
    db.execute(update(match_tickets).where(*theirs).values(room_code=code))


def tear_up(db: Connection, code: str, ids: Collection[PlayerId] | None = None) -> None:
    """These people's tickets to that room, or everyone's."""
    torn = delete(match_tickets).where(match_tickets.c.room_code == code)
    db.execute(torn if ids is None else torn.where(match_tickets.c.player_id.in_(ids)))


def drop_expired(db: Connection, now: datetime) -> None:
    db.execute(delete(match_tickets).where(match_tickets.c.asked_at < now - _KEPT_FOR))


def _tickets(db: Connection, which: ColumnElement[bool], now: datetime) -> list[Ticket]:
    rows = db.execute(
        select(*PLAYER_COLUMNS, match_tickets.c.asked_at, rooms.c.code, rooms.c.gathering)
        .add_columns(_IS_IN_ROOM.label("is_in_room"))
        .select_from(match_tickets.join(players))
        .outerjoin(rooms, rooms.c.code == match_tickets.c.room_code)
        .where(which, IS_PERSON)
        .order_by(match_tickets.c.asked_at, match_tickets.c.player_id)
    )
    return [
        Ticket(
            player_in(row),
            row.asked_at,
            row.code,
            is_live=bool(row.is_in_room) or now - row.asked_at < EXPECTED_FOR,
            gathering=row.gathering and Gathering(**row.gathering),
        )
        for row in rows
    ]
