"""The room socket. Each has a bounded outbox and its own writer, so no room waits for a browser."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket
from starlette.websockets import WebSocketDisconnect, WebSocketDisconnected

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
from server.web.site import site_of

MAX_FRAME_BYTES = 64 * 1024
MAX_UNSENT_FRAMES = 1024
PING_EVERY: Ms = 4000

router = APIRouter()


@router.websocket("/api/v1/rooms/{code}/socket")
async def room_socket(websocket: WebSocket, code: str) -> None:
    site = await site_of(websocket)
    watching = websocket.query_params.get("watch", "0") not in ("0", "false")
    with suppress(WebSocketDisconnect, WebSocketDisconnected):
        await websocket.accept()  # A browser learns nothing from a socket that is never accepted.
        try:
            require_own_origin(websocket, site.address)
            player = await visitor(websocket, site)
            seat = None if watching else require_player(player)
            room = await site.house.room(code)
        except Refusal as refusal:
            await websocket.send_text(frames.answer(None, refusal))
            await websocket.close(4000 + status_of(refusal), refusal.reason)
        else:
            await Connection(websocket, room, site.clock, player, seat).serve()


class Connection:
    def __init__(
        self,
        websocket: WebSocket,
        room: Room,
        clock: Clock,
        player: Player | None,
        seat: Player | None,
    ) -> None:
        self.seat = seat
        self._websocket = websocket
        self._room = room
        self._clock = clock
        self._player = player
        self._round_trip = RoundTrip()
        self._outbox: asyncio.Queue[str] = asyncio.Queue(MAX_UNSENT_FRAMES)
        self._greeted = asyncio.Event()
        self._next_ping: Alarm | None = None
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def credit(self) -> Ms:
        return self._round_trip.credit

    def send(self, frame: str) -> None:
        try:
            self._outbox.put_nowait(frame)
        except asyncio.QueueFull:
            self._hang_up()  # It is not reading. If it comes back, it gets a whole view.
        if not self._greeted.is_set():
            self._greeted.set()
            self._ping()

    async def serve(self) -> None:
        self._room.connect(self)
        self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._write())]
        try:
            done, _ = await asyncio.wait(self._tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._hang_up()
            self._room.disconnect(self)
            if self._next_ping:
                self._next_ping.cancel()
        for task in done:
            if not task.cancelled():
                task.result()

    def _hang_up(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, WebSocketDisconnected):
            while True:
                await self._websocket.send_text(await self._outbox.get())

    async def _read(self) -> None:
        await self._greeted.wait()  # Nothing may be answered before the first view.
        while (message := await self._websocket.receive())["type"] == "websocket.receive":
            self._hear(message.get("text"))

    def _hear(self, text: str | None) -> None:
        command_id = None
        try:
            fields = frames.read_frame(text)
            if fields.get("type") == "pong":
                self._round_trip.pong(fields.get("n"), self._clock.now())
                return
            command_id = frames.take_id(fields)
            frames.require_type(fields)
            letter = Letter(
                require_player(self._player).id,
                command_id,
                frames.take_game_number(fields),
                fields,
                answer=lambda refusal: self.send(frames.answer(command_id, refusal)),
            )
            self._room.submit(letter, self.credit)
        except Refusal as refusal:
            self.send(frames.answer(command_id, refusal))

    def _ping(self) -> None:
        self.send(encode({"type": "ping", "n": self._round_trip.ping(self._clock.now())}))
        self._next_ping = self._clock.alarm(PING_EVERY, self._ping)
