"""The room socket: who may open it, how fast they may send, and how it is closed."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket
from starlette.websockets import WebSocketDisconnect, WebSocketDisconnected

from server.errors import Refusal
from server.limits import Limits
from server.rooms.runtime.clock import Clock
from server.rooms.runtime.connection import ToRoom
from server.rooms.sync import frames
from server.web.errors import status_of
from server.web.lookups import enter_room
from server.web.security.identity import require_player, visitor
from server.web.security.middleware import require_own_origin
from server.web.security.rate_limits import address_of
from server.web.site import site_of
from server.web.socket.frame_limiter import FrameLimiter
from server.web.socket.websocket_protocol import protocol_of

MAX_FRAME_BYTES = 64 * 1024

_GOODBYE_WITHIN_S = 2
_RECONNECT = 1012

router = APIRouter()


async def room_socket(websocket: WebSocket) -> None:
    site, code = await site_of(websocket), websocket.path_params["code"]
    watching = websocket.query_params.get("watch", "0") not in ("0", "false")
    with suppress(WebSocketDisconnect, WebSocketDisconnected, TimeoutError):
        await websocket.accept()  # A browser learns nothing from a socket that is never accepted.
        try:
            require_own_origin(websocket, site.address)
            revision, player = site.rooms.players_revision, await visitor(websocket, site)
            if not watching:
                require_player(player)
            async with site.rates.socket(address_of(websocket), player.id if player else None):
                access, acting_as = await enter_room(websocket, site, player, code)
                seat = acting_as.id if acting_as and not watching else None
                # The door can take seconds, in which a sign-out would not find this socket.
                is_same = revision == site.rooms.players_revision
                is_same = is_same or player == await visitor(websocket, site)
                client = Client(websocket, site.clock, site.limits)
                room = site.router.connect(access, client, acting_as, seat) if is_same else None
                refusal = await client.serve(room) if room else None
        except Refusal as refused:
            refusal = refused
        async with asyncio.timeout(_GOODBYE_WITHIN_S):  # It may never read this.
            if refusal:
                await websocket.send_text(frames.answer(None, refusal).decode())
                await websocket.close(4000 + status_of(refusal), refusal.reason)
            else:
                await websocket.close(_RECONNECT)


# A plain route, since FastAPI's dependencies would hold 4 KB for as long as each socket lasts.
router.add_websocket_route("/api/v1/rooms/{code}/socket", room_socket)


class Client:
    _room: ToRoom

    def __init__(self, websocket: WebSocket, clock: Clock, limits: Limits) -> None:
        self._websocket = websocket
        self._protocol = protocol_of(websocket)
        self.send = self._protocol.write
        self._clock = clock
        self._limiter = FrameLimiter(clock.now(), limits.frames_at_once)
        self._reader: asyncio.Task[None] | None = None
        self._over: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()

    async def serve(self, room: ToRoom) -> Refusal | None:
        """Until either side is done. Gives the reason, if the client is not to come back."""
        self._room = room
        try:
            return await self._over
        finally:
            room.leave()
            self._protocol.on_text = None
            if self._reader:
                self._reader.cancel()

    def listen(self) -> None:
        self._reader = asyncio.create_task(self._read())

    def dismiss(self, refusal: Refusal | None) -> None:
        if not self._over.done():
            self._over.set_result(refusal)

    async def _read(self) -> None:
        self._protocol.listen(self._hear)
        try:
            while (message := await self._websocket.receive())["type"] == "websocket.receive":
                self._hear(message["text"].encode() if "text" in message else None)
        finally:
            self.dismiss(None)

    def _hear(self, text: bytes | None) -> None:
        is_allowed = self._limiter.spend(self._clock.now(), len(text or b""))
        if self._limiter.is_flooding:
            self.dismiss(Refusal("flooding", "This connection sent far too much, far too fast."))
        if self._over.done():
            return
        if is_allowed:
            self._room.hear(text)
        else:  # Here, so that a flood reaches neither the room nor another server.
            self._turn_back(text)

    def _turn_back(self, text: bytes | None) -> None:
        command_id = None
        with suppress(Refusal):
            fields = frames.read_frame(text)
            if fields.get("type") == "pong":
                return
            command_id = frames.take_id(fields)
        too_fast = Refusal("too-fast", "Commands are coming too fast. Slow down.")
        self.send(frames.answer(command_id, too_fast))
