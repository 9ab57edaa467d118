"""The room socket. Each has a bounded outbox and its own writer, so no room waits for a browser."""

import asyncio
from collections import deque
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket
from starlette.websockets import WebSocketDisconnect, WebSocketDisconnected

from server import metrics
from server.games.refusal import Refusal
from server.games.timing import Ms
from server.rooms.clock import Alarm, Clock
from server.rooms.inbox import Letter
from server.rooms.room import Room
from server.rooms.round_trip import RoundTrip
from server.rooms.wire import encode
from server.storage.players import Player
from server.web import frames
from server.web.errors import status_of
from server.web.guard import require_own_origin
from server.web.identity import require_player, visitor
from server.web.lookups import find_room
from server.web.rates import FrameAllowance, address_of
from server.web.site import site_of

MAX_FRAME_BYTES = 64 * 1024
MAX_UNSENT_BYTES = 1024 * 1024
PING_EVERY: Ms = 4000

_GOODBYE_WITHIN_S = 2
_RECONNECT = 1012
_GONE = WebSocketDisconnect, WebSocketDisconnected

router = APIRouter()


@router.websocket("/api/v1/rooms/{code}/socket")
async def room_socket(websocket: WebSocket, code: str) -> None:
    site = await site_of(websocket)
    watching = websocket.query_params.get("watch", "0") not in ("0", "false")
    with suppress(*_GONE, TimeoutError):
        await websocket.accept()  # A browser learns nothing from a socket that is never accepted.
        try:
            require_own_origin(websocket, site.address)
            player = await visitor(websocket, site)
            seat = None if watching else require_player(player).id
            with site.rates.socket(address_of(websocket), player.id if player else None):
                room = await find_room(websocket, site, player, code)
                refusal = await Connection(websocket, room, site.clock, player, seat).serve()
        except Refusal as at_the_door:
            refusal = at_the_door
        async with asyncio.timeout(_GOODBYE_WITHIN_S):  # It may never read this.
            if refusal:
                await websocket.send_text(frames.answer(None, refusal))
                await websocket.close(4000 + status_of(refusal), refusal.reason)
            else:
                await websocket.close(_RECONNECT)


class Connection:
    def __init__(
        self,
        websocket: WebSocket,
        room: Room,
        clock: Clock,
        player: Player | None,
        seat: str | None,
    ) -> None:
        self.player = player
        self.seat = seat
        self._websocket = websocket
        self._room = room
        self._clock = clock
        self._round_trip = RoundTrip()
        self._allowance = FrameAllowance(clock.now())
        self._outbox: deque[str] = deque()
        self._unsent_bytes = 0
        self._writer: asyncio.Task[None] | None = None
        self._reader: asyncio.Task[None] | None = None
        self._next_ping: Alarm | None = None
        self._over: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()

    @property
    def round_trip(self) -> Ms | None:
        return self._round_trip.median

    async def serve(self) -> Refusal | None:
        """Until either side is done. Gives the reason, if the client is not to come back."""
        self._room.connect(self)
        try:
            return await self._over
        finally:
            self._room.disconnect(self)
            for running in (self._reader, self._writer, self._next_ping):
                if running:
                    running.cancel()

    def send(self, frame: str) -> None:
        if self._over.done():
            return
        self._unsent_bytes += len(frame)
        if self._unsent_bytes > MAX_UNSENT_BYTES:
            self.dismiss(None)  # It is not reading. If it comes back, it gets a whole view.
            return
        self._outbox.append(frame)
        self._writer = self._writer or asyncio.create_task(self._write())
        if self._reader is None:  # Nothing is read, and so nothing answered, before the first view.
            self._reader = asyncio.create_task(self._read())
            self._ping()

    def dismiss(self, refusal: Refusal | None) -> None:
        if not self._over.done():
            self._over.set_result(refusal)

    async def _write(self) -> None:
        try:
            while self._outbox:
                await self._websocket.send_text(self._outbox[0])
                self._unsent_bytes -= len(self._outbox.popleft())
        except _GONE:
            self.dismiss(None)
        self._writer = None

    async def _read(self) -> None:
        try:
            while not self._over.done():
                message = await self._websocket.receive()
                if message["type"] != "websocket.receive":
                    break
                self._hear(message.get("text"))
        finally:
            self.dismiss(None)

    def _hear(self, text: str | None) -> None:
        now, command_id = self._clock.now(), None
        is_allowed = self._allowance.spend(now)
        if self._allowance.is_flooding:
            self.dismiss(Refusal("flooding", "This connection sent far too much, far too fast."))
        try:
            fields = frames.read_frame(text)
            if fields.get("type") == "pong":
                self._round_trip.pong(fields.get("n"), now)
                self._room.ponged(self)
                return
            command_id = frames.take_id(fields)
            if not is_allowed:
                raise Refusal("too-fast", "Commands are coming too fast. Slow down.")
            frames.require_type(fields)
            sender, game_number = require_player(self.player).id, frames.take_game_number(fields)
            answer = partial(self._answer, command_id)
            self._room.submit(Letter(sender, command_id, game_number, fields, answer), self)
        except Refusal as refusal:
            self._answer(command_id, refusal)

    def _answer(self, command_id: str | None, refusal: Refusal | None) -> None:
        metrics.ANSWERS.labels(refusal.reason if refusal else "ok").inc()
        self.send(frames.answer(command_id, refusal))

    def _ping(self) -> None:
        self.send(encode({"type": "ping", "n": self._round_trip.ping(self._clock.now())}))
        self._next_ping = self._clock.alarm(PING_EVERY, self._ping)
