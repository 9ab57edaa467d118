"""The room socket: who may open it, how fast they may send, and how it is closed."""

import asyncio
from contextlib import AsyncExitStack, suppress

from fastapi import APIRouter, WebSocket
from websockets.frames import CloseCode

from server.errors import Refusal
from server.i18n.message import message
from server.limits import Limits
from server.rooms.runtime.clock import Clock
from server.rooms.runtime.connection import ToRoom
from server.rooms.sync import frames
from server.web.languages import language_of
from server.web.lookups import enter_room
from server.web.security.device import chosen_player
from server.web.security.identity import require_player
from server.web.security.middleware import require_own_origin
from server.web.security.rate_limits import address_of
from server.web.site import site_of
from server.web.socket.frame_limiter import FrameLimiter
from server.web.socket.websocket_protocol import protocol_of
from server.web.statuses import status_of

MAX_FRAME_BYTES = 64 * 1024

router = APIRouter()


async def room_socket(websocket: WebSocket) -> None:
    await websocket.accept()  # A browser learns nothing from a socket that is never accepted.
    protocol_of(websocket).take_over(_serve(websocket))


router.add_websocket_route("/api/v1/rooms/{code}/socket", room_socket)


async def _serve(websocket: WebSocket) -> None:
    """Cancelled when the client leaves, so a crowd that gives up cannot bury those who stay."""
    protocol, language, refusal = protocol_of(websocket), language_of(websocket), None
    try:
        async with AsyncExitStack() as held:
            entered = await _enter(websocket, held)
            del websocket  # The request would be a large part of each socket's memory.
            if entered:
                client, room = entered
                refusal = await client.serve(room)
    except Refusal as refused:
        refusal = refused
    if refusal:
        protocol.write(frames.answer(None, refusal, language))
        protocol.close(4000 + status_of(refusal), refusal.reason)
    else:
        protocol.close(CloseCode.SERVICE_RESTART)


async def _enter(websocket: WebSocket, held: AsyncExitStack) -> "tuple[Client, ToRoom] | None":
    """Raises the reason for closing, or gives None if the client should only try again."""
    site, code = await site_of(websocket), websocket.path_params["code"]
    watching = websocket.query_params.get("watch", "0") not in ("0", "false")
    wanted = websocket.query_params.get("player")
    require_own_origin(websocket, site.address)
    revision, player = site.rooms.players_revision, await chosen_player(websocket, site, wanted)
    if not watching:
        require_player(player)
    counted = site.rates.socket(address_of(websocket), player.id if player else None)
    await held.enter_async_context(counted)
    access, acting_as = await enter_room(websocket, site, player, code)
    # Getting access can take seconds, in which a sign-out would not find this socket.
    if revision != site.rooms.players_revision and player != await chosen_player(
        websocket, site, wanted
    ):
        return None
    seat = acting_as.id if acting_as and not watching else None
    client = Client(websocket, site.clock, site.limits)
    room = site.router.connect(access, client, acting_as, seat)
    return (client, room) if room else None


class Client:
    """A socket as a room sees it, with the limit on how fast it may send."""

    _room: ToRoom

    def __init__(self, websocket: WebSocket, clock: Clock, limits: Limits) -> None:
        self._protocol = protocol_of(websocket)
        self.send = self._protocol.write
        self.language = language_of(websocket)
        self._clock = clock
        self._limiter = FrameLimiter(clock.now(), limits.frames_at_once)
        self._over: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()

    async def serve(self, room: ToRoom) -> Refusal | None:
        """Until either side is done. Gives the reason, if the client is not to come back."""
        self._room = room
        try:
            return await self._over
        finally:
            room.leave()

    def listen(self) -> None:
        self._protocol.listen(self._hear)

    def dismiss(self, refusal: Refusal | None) -> None:
        if not self._over.done():
            self._over.set_result(refusal)

    def _hear(self, text: bytes | None) -> None:
        is_allowed = self._limiter.spend(self._clock.now(), len(text or b""))
        if self._limiter.is_flooding:
            self.dismiss(Refusal("flooding", message("refused-flooding")))
        if self._over.done():
            return
        if is_allowed:
            self._room.hear(text)
        else:  # Here, so that a flood reaches neither the room nor another server.
            self._refuse_as_too_fast(text)

    def _refuse_as_too_fast(self, text: bytes | None) -> None:
        command_id = None
        with suppress(Refusal):
            fields = frames.read_frame(text)
            if fields.get("type") == "pong":
                return
            command_id = frames.take_id(fields)
        too_fast = Refusal("too-fast", message("refused-too-fast"))
        self.send(frames.answer(command_id, too_fast, self.language))
