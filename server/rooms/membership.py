"""Who is in a room and who hosts it, as people come and go."""

from collections.abc import Iterator
from dataclasses import replace

from server.games.contract import MAX_SEATS
from server.games.seats import HostChanged, PlayerId, Presence, PresenceChanged, SeatEvent
from server.games.timing import Deadline, Ms, earliest
from server.rooms.state import RoomState
from server.storage.players import Player

HOST_GRACE: Ms = 30_000
SEAT_GRACE: Ms = 120_000
"""Between games, how long a seat is kept for someone whose phone has gone to sleep."""


def arrive(room: RoomState, player: Player) -> RoomState:
    if player.id in room.away:
        room = replace(room, away=_without(room, player.id))
    if room.member(player.id) or len(room.members) >= MAX_SEATS:
        return room
    return replace(room, members=(*room.members, player))


def drop_out(room: RoomState, player: PlayerId, now: Ms) -> RoomState:
    if player in room.away or not (room.member(player) or player == room.host):
        return room
    return replace(room, away={**room.away, player: now})


def depart(room: RoomState, player: PlayerId) -> RoomState:
    members = tuple(member for member in room.members if member.id != player)
    room = replace(room, members=members, away=_without(room, player))
    if player != room.host:
        return room
    people = [member.id for member in members if not member.bot]
    return replace(room, host=_next_host(room) or next(iter(people), player))


def deadline(room: RoomState) -> Deadline[RoomState] | None:
    """When someone has been away for too long, and the room that follows."""
    if not room.away:
        return None
    hand_over = free_seat = None
    if room.host in room.away and (heir := _next_host(room)):
        hand_over = Deadline(room.away[room.host] + HOST_GRACE, lambda: replace(room, host=heir))
    guests = [player for player in room.away if player != room.host]
    if guests and not room.running:
        longest = min(guests, key=room.away.__getitem__)
        at = room.away[longest] + SEAT_GRACE
        free_seat = Deadline(at, lambda: depart(room, longest))
    return earliest(hand_over, free_seat)


def news_for_game(room: RoomState) -> Iterator[SeatEvent]:
    """What the running game has yet to be told about its players."""
    if room.running is None:
        return
    seats = room.running.seats
    if seats.host != room.host:
        yield HostChanged(room.host)
    members = {member.id for member in room.members}
    for player in seats.players:
        presence: Presence = "away" if player in room.away else "connected"
        if player not in members:
            presence = "left"
        if seats.presence(player) not in (presence, "left"):
            yield PresenceChanged(player, presence)


def _next_host(room: RoomState) -> PlayerId | None:
    present = (member.id for member in room.members if not member.bot)
    return next((player for player in present if player not in room.away), None)


def _without(room: RoomState, player: PlayerId) -> dict[PlayerId, Ms]:
    return {other: since for other, since in room.away.items() if other != player}
