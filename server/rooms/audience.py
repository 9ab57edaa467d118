"""Everyone with a socket open on a room, and what each was last sent."""

from collections.abc import Iterator
from typing import Protocol

from server.games.contract import MAX_SEATS, Json
from server.games.refusal import Refusal
from server.games.seats import PlayerId
from server.games.timing import Ms
from server.rooms.round_trip import MAX_CREDIT
from server.rooms.state import RoomState
from server.rooms.view import own_view
from server.rooms.wire import encode, patch
from server.storage.players import Player

MAX_WATCHERS = 200


class Viewer(Protocol):
    """One socket."""

    @property
    def player(self) -> Player | None: ...

    @property
    def seat(self) -> PlayerId | None:
        """Whose secrets it is sent and whose presence it stands for. None only watches."""

    @property
    def round_trip(self) -> Ms | None:
        """None until it has answered a ping."""

    def send(self, frame: str) -> None:
        """Never waits: a room does not slow down for a browser."""

    def dismiss(self, refusal: Refusal | None) -> None:
        """Closes it: for good with a refusal, and otherwise so that it reconnects."""


def credit(viewer: Viewer) -> Ms:
    return min(viewer.round_trip or 0, MAX_CREDIT)


class Audience:
    def __init__(self) -> None:
        self.pings: dict[PlayerId, Ms] = {}
        self._table: Json = {}
        self._own: dict[Viewer, Json | None] = {}
        self._at_the_door: list[Viewer] = []

    def __bool__(self) -> bool:
        return bool(self._own or self._at_the_door)

    def __iter__(self) -> Iterator[Viewer]:
        return iter((*self._own, *self._at_the_door))

    def require_space(self, room: RoomState, seat: PlayerId | None) -> None:
        members = {member.id for member in room.members}
        has_seat = seat in members or (seat is not None and len(members) < MAX_SEATS)
        if not has_seat and sum(viewer.seat not in members for viewer in self) >= MAX_WATCHERS:
            raise Refusal("room-full", "This room is full, even for watchers.")

    def add(self, viewer: Viewer) -> None:
        self._at_the_door.append(viewer)

    def admit(self) -> None:
        """Called as a turn begins, so that a newcomer's first view already has their seat."""
        self._own |= dict.fromkeys(self._at_the_door)
        self._at_the_door.clear()

    def remove(self, viewer: Viewer) -> None:
        self._own.pop(viewer, None)
        if viewer in self._at_the_door:
            self._at_the_door.remove(viewer)

    def longest_credit(self, players: frozenset[PlayerId]) -> Ms:
        return max((credit(viewer) for viewer in self._own if viewer.seat in players), default=0)

    def note_ping(self, viewer: Viewer) -> bool:
        """Whether it has changed enough to tell the room. Every wobble would be a broadcast."""
        seat, ping = viewer.seat, viewer.round_trip
        if seat is None or ping is None:
            return False
        shown = self.pings.get(seat)
        if shown is not None and abs(ping - shown) <= max(20, shown / 4):
            return False
        self.pings[seat] = ping
        return True

    def publish(self, room: RoomState, table: Json, seq: int, now: Ms) -> None:
        """Sends each viewer what has changed for them. What many get is encoded once."""
        same_shape = table.keys() == self._table.keys()
        shared = list(patch(self._table, table)) if same_shape else []
        frame = shared and encode({"type": "patch", "seq": seq, "patch": shared}, now)
        self._table = table
        for viewer, before in self._own.items():
            own = self._own[viewer] = own_view(room, viewer.seat)
            if before is None or not same_shape or own.keys() != before.keys():
                viewer.send(encode({"type": "view", "seq": seq, "view": table | own}, now))
            elif own != before:
                changes = [*shared, *patch(before, own)]
                viewer.send(encode({"type": "patch", "seq": seq, "patch": changes}, now))
            elif frame:
                viewer.send(frame)
