"""One socket as its room knows it, whether it ends at this server or is relayed by another.

Pings start and end here, so a relayed player gets credit for the relay as well.
"""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.rooms.runtime.clock import Alarm, Clock
from server.rooms.runtime.inbox import QueuedCommand
from server.rooms.runtime.room import Room
from server.rooms.sync import frames
from server.rooms.sync.round_trip import MAX_CREDIT, Pings
from server.storage.people.players import Player

PING_EVERY: Ms = 5000


class ToClient(Protocol):
    def send(self, *frames: bytes) -> None:
        """Never waits: a room does not slow down for a browser."""

    def listen(self) -> None:
        """Nothing is read, and so nothing answered, until this is called."""

    def dismiss(self, refusal: Refusal | None) -> None:
        """Closes it: for good with a refusal, and otherwise so that it reconnects."""


class ToRoom(Protocol):
    def hear(self, text: bytes | None) -> None:
        """None is a binary frame."""

    def leave(self) -> None: ...


class Connection:
    def __init__(
        self,
        room: Room,
        client: ToClient,
        clock: Clock,
        player: Player | None,
        seat: PlayerId | None,
    ) -> None:
        self.player = player
        self.seat = seat
        self.credit: Ms = 0
        self.send: Callable[[bytes], None] = client.send
        self._held: list[bytes] = []
        self._room = room
        self._client = client
        self._clock = clock
        self._pings = Pings()
        self._next_ping: Alarm | None = None
        room.connect(self)

    def greet(self, first_view: bytes) -> None:
        self.send(first_view)
        self._ping()
        self._client.listen()

    def dismiss(self, refusal: Refusal | None) -> None:
        self._client.dismiss(refusal)

    def hear(self, text: bytes | None) -> None:
        command_id = None
        try:
            fields = frames.read_frame(text)
            if fields.get("type") == "pong":
                self._pong(fields.get("n"))
                return
            command_id = frames.take_id(fields)
            frames.require_type(fields)
            if self.player is None:
                raise Refusal("unauthenticated", "Send a valid token to do more than watch.")
            game_number, answer = frames.take_game_number(fields), partial(self._answer, command_id)
            queued = QueuedCommand(
                self.player.id, command_id, game_number, fields, answer, self._hold_frames
            )
            self._room.submit(queued, self)
        except Refusal as refusal:
            self._answer(command_id, refusal)

    def leave(self) -> None:
        self._room.disconnect(self)
        if self._next_ping:
            self._next_ping.cancel()

    def _hold_frames(self) -> None:
        """Until the next answer. A write to a socket costs more than judging a move does."""
        self.send = self._held.append

    def _answer(self, command_id: str | None, refusal: Refusal | None) -> None:
        self._client.send(*self._held, frames.answer(command_id, refusal))
        self._held.clear()
        self.send = self._client.send

    def _pong(self, number: object) -> None:
        if (median := self._pings.pong(number, self._clock.now())) is not None:
            self.credit = min(median, MAX_CREDIT)
            if self.seat:
                self._room.ponged(self.seat, median)

    def _ping(self) -> None:
        self.send(frames.ping(self._pings.ping(self._clock.now())))
        self._next_ping = self._clock.alarm(PING_EVERY, self._ping)
