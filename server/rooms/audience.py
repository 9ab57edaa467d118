"""Everyone with a socket open on a room, and what each was last sent."""

from typing import Protocol

from server.games.contract import Json
from server.games.seats import PlayerId
from server.games.timing import Ms
from server.rooms.state import RoomState
from server.rooms.view import own_view
from server.rooms.wire import encode, patch
from server.storage.players import Player


class Viewer(Protocol):
    """One socket."""

    @property
    def seat(self) -> Player | None:
        """Whose secrets it is sent and whose presence it stands for. None only watches."""

    @property
    def credit(self) -> Ms: ...

    def send(self, frame: str) -> None:
        """Never waits: a room does not slow down for a browser."""


class Audience:
    def __init__(self) -> None:
        self._table: Json = {}
        self._own: dict[Viewer, Json | None] = {}
        self._at_the_door: set[Viewer] = set()

    def __len__(self) -> int:
        return len(self._own) + len(self._at_the_door)

    def add(self, viewer: Viewer) -> None:
        self._at_the_door.add(viewer)

    def admit(self) -> None:
        """Called as a turn begins, so that a newcomer's first view already has their seat."""
        self._own |= dict.fromkeys(self._at_the_door)
        self._at_the_door.clear()

    def remove(self, viewer: Viewer) -> None:
        self._own.pop(viewer, None)
        self._at_the_door.discard(viewer)

    def includes(self, player: PlayerId) -> bool:
        viewers = (*self._own, *self._at_the_door)
        return any(viewer.seat and viewer.seat.id == player for viewer in viewers)

    def longest_credit(self, players: frozenset[PlayerId]) -> Ms:
        seated = (viewer for viewer in self._own if viewer.seat and viewer.seat.id in players)
        return max((viewer.credit for viewer in seated), default=0)

    def publish(self, room: RoomState, table: Json, seq: int, now: Ms) -> None:
        """Sends each viewer what has changed for them. What many get is encoded once."""
        same_shape = table.keys() == self._table.keys()
        shared = list(patch(self._table, table)) if same_shape else []
        frame = shared and encode({"type": "patch", "seq": seq, "patch": shared}, now)
        self._table = table
        for viewer, before in self._own.items():
            own = self._own[viewer] = own_view(room, viewer.seat.id if viewer.seat else None)
            if before is None or not same_shape or own.keys() != before.keys():
                viewer.send(encode({"type": "view", "seq": seq, "view": table | own}, now))
            elif own != before:
                changes = [*shared, *patch(before, own)]
                viewer.send(encode({"type": "patch", "seq": seq, "patch": changes}, now))
            elif frame:
                viewer.send(frame)
