"""One socket as its room knows it, whether it ends at this server or is relayed by another.

Pings start and end here, so a relayed player gets credit for the relay as well.
"""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Protocol

from server.errors import Refusal
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.i18n.message import message
from server.rooms.runtime.clock import Alarm, Clock
from server.rooms.runtime.inbox import QueuedCommand
from server.rooms.runtime.room import Room
from server.rooms.sync import frames
from server.rooms.sync.latency import Latency
from server.rooms.sync.round_trip import MAX_CREDIT, ping_number
from server.storage.people.players import Player


class ToClient(Protocol):
    @property
    def language(self) -> str: ...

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
        self.language = client.language
        self.latency = Latency()
        self.send: Callable[[bytes], None] = client.send
        self._held: list[bytes] = []
        self._room = room
        self._client = client
        self._clock = clock
        self._last_ping: tuple[int, Hashable] = 0, None
        """Its number, and what was on show when it was sent."""
        self._asked_about: Ms | None = None
        self._asking: Alarm | None = None
        room.connect(self)

    def greet(self, first_view: bytes) -> None:
        self.send(first_view)
        self.ping()
        self._client.listen()

    def ping(self, number: int | None = None) -> None:
        number = ping_number() if number is None else number
        self.latency.pings.ping(number, self._clock.now())
        self._last_ping = number, self.latency.on_show
        self.send(frames.ping(number))

    def ask_about(self, moment: Ms) -> None:
        is_asking, self._asked_about = self._asked_about is not None, moment
        if not is_asking:
            self.ping()

    def dismiss(self, refusal: Refusal | None) -> None:
        self._client.dismiss(refusal)

    def hear(self, text: bytes | None) -> None:
        command_id = None
        try:
            fields = frames.read_frame(text)
            if fields.get("type") == "pong":
                self._pong(fields)
                return
            command_id = frames.take_id(fields)
            frames.require_type(fields)
            if self.player is None:
                raise Refusal("unauthenticated", message("refused-only-watching"))
            game_number, answer = frames.take_game_number(fields), partial(self._answer, command_id)
            queued = QueuedCommand(
                self.player.id, command_id, game_number, fields, answer, self._hold_frames, self
            )
            self._room.submit(queued)
        except Refusal as refusal:
            self._answer(command_id, refusal)

    def leave(self) -> None:
        self._room.disconnect(self)
        self._stop_asking()

    def _hold_frames(self) -> None:
        """Until the next answer. A write to a socket costs more than judging a move does."""
        self.send = self._held.append

    def _answer(self, command_id: str | None, refusal: Refusal | None) -> None:
        self._client.send(*self._held, frames.answer(command_id, refusal, self.language))
        self._held.clear()
        self.send = self._client.send

    def _pong(self, fields: Json) -> None:
        latency = self.latency
        median = latency.pings.pong(fields.get("n"), self._clock.now())
        if median is None:
            return
        latency.usual = min(median, MAX_CREDIT)
        if self.seat:
            self._room.ponged(self.seat, median)
        if "reaction_ms" in fields:
            latency.reports = latency.times_reactions = True
            self._take_report(fields)

    def _take_report(self, pong: Json) -> None:
        latency, (number, was_on_show) = self.latency, self._last_ping
        if pong["n"] != number:
            return
        asked_about, self._asked_about = self._asked_about, None
        is_current = was_on_show == latency.on_show  # Or it is about an earlier tile.
        delay = latency.claimed_in(pong, self._clock.steady()) if is_current else None
        if delay is not None:
            latency.heard_until = self._room.now() - min(delay, MAX_CREDIT)
        if asked_about is None:
            return
        if latency.heard_until >= asked_about or not is_current:
            self._room.wake()
        elif delay is not None:  # Its player was shown the tile late, and may yet be the faster.
            self._asked_about = asked_about
            self._stop_asking()
            self._asking = self._clock.alarm(asked_about - latency.heard_until, self.ping)

    def _stop_asking(self) -> None:
        if self._asking:
            self._asking.cancel()
