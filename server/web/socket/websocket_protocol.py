"""One WebSocket connection: uvicorn's up to the handshake, and from then on read and written here.

Through ASGI, each message costs a task switch, a send can wait for ever, pings and fragments cannot
be counted, and the call holds more memory than all else. So the endpoint uses ASGI only to accept a
socket, and then has this protocol take it over.
Frames are parsed and built by the sans-I/O layer of `websockets`, and the transport's write buffer
is the socket's bounded outbox.

No message is delivered until `listen` is called. Until then it reads only as far as the first,
which is enough to notice a client that gives up waiting. On shutdown it closes with 1012.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from functools import lru_cache
from typing import Any, cast

import uvicorn
from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

from server.web.socket.frame_limiter import FrameLimiter

log = logging.getLogger(__name__)

MAX_FRAGMENTS = 1000
MAX_UNSENT_BYTES = 1024 * 1024
KEEPALIVE_S = 20
CLOSE_WITHIN_S = 10

_STATE_KEY = "websocket_protocol"

OnMessage = Callable[[bytes | None], object]
"""Takes a text message still encoded, or None for a binary one."""


class _LentTransport:
    """As uvicorn has it for the handshake. It closes its transport when the ASGI call returns."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self.is_taken_back = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def close(self) -> None:
        if not self.is_taken_back:
            self._transport.close()


class WebSocketProtocol(asyncio.Protocol):
    transport: asyncio.Transport
    _lent: _LentTransport

    def __init__(
        self, config: uvicorn.Config, server_state: ServerState, app_state: dict[str, Any]
    ) -> None:
        config.ws_ping_interval = None  # The pongs come here, so uvicorn would wait in vain.
        self._asgi: asyncio.Protocol | None = WebSocketsSansIOProtocol(
            config, server_state, app_state | {_STATE_KEY: self}
        )
        self._server_state = server_state
        self._serving: asyncio.Task[None] | None = None
        self._has_request = self._is_closing = False
        self._codec = ServerProtocol(state=State.OPEN, max_size=config.ws_max_size)
        self._on_message: OnMessage | None = None
        self._early: list[bytes | None] = []
        self._fragments: list[Frame] = []
        self._limiter: FrameLimiter | None = None
        self._was_heard = self._was_pinged = False
        self._timer: asyncio.TimerHandle | None = None

    def take_over(self, serve: Coroutine[Any, Any, None]) -> None:
        """Runs `serve` for as long as the socket lasts. The ASGI call must then return."""
        if self._asgi is None:  # The client has left already.
            serve.close()
            return
        self._lent.is_taken_back = True
        self._end_asgi(None)
        self._serving = asyncio.create_task(serve)
        self._serving.add_done_callback(self._served)
        self._server_state.tasks.add(self._serving)
        self._server_state.connections.add(cast(Any, self))

    def shutdown(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        self.transport.close()

    def listen(self, on_message: OnMessage) -> None:
        if self._is_open():
            self._on_message = on_message
            self.transport.resume_reading()
            self._set_timer(KEEPALIVE_S, self._keep_alive)
            early, self._early = self._early, []
            for message in early:
                on_message(message)

    def write(self, *texts: bytes) -> None:
        """Never waits, and does nothing once the socket is closing."""
        if not self._is_closing:
            self._send(_text_frames(texts))

    def close(self, code: int, reason: str = "") -> None:
        """Reads on until the client agrees, since hanging up on unread data could lose our own."""
        self._on_message = None
        if self._is_open():
            self._is_closing = True
            self._codec.send_close(code, reason)
            self.transport.resume_reading()
            self._set_timer(CLOSE_WITHIN_S, self.transport.abort)
            self._flush()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._lent = _LentTransport(self.transport)
        assert self._asgi
        self._asgi.connection_made(cast(asyncio.Transport, self._lent))

    def connection_lost(self, exc: Exception | None) -> None:
        self._on_message = None
        if self._timer:
            self._timer.cancel()
        if self._serving:
            self._serving.cancel()
        self._server_state.connections.discard(cast(Any, self))
        self._end_asgi(exc)

    def data_received(self, data: bytes) -> None:
        if self._asgi and not self._has_request:
            # The request comes in one piece, from uvicorn's HTTP parser.
            self._has_request = True
            self._asgi.data_received(data)
            return
        self._codec.receive_data(data)
        for frame in cast("list[Frame]", self._codec.events_received()):
            self._was_heard = True
            if frame.opcode is Opcode.TEXT and frame.fin:
                self._deliver(bytes(frame.data))
            elif not self.transport.is_closing():
                self._take_rare_frame(frame)
        self._flush()

    def _end_asgi(self, error: Exception | None) -> None:
        asgi, self._asgi = self._asgi, None
        if asgi:
            asgi.connection_lost(error)

    def _served(self, serving: asyncio.Task[None]) -> None:
        self._server_state.tasks.discard(serving)
        self._serving = None
        if not serving.cancelled() and (error := serving.exception()):
            log.error("A socket could not be served", exc_info=error)
            self.close(CloseCode.INTERNAL_ERROR)

    def _take_rare_frame(self, frame: Frame) -> None:
        """Fragments, pings and pongs never reach the endpoint's limiter, so they have their own."""
        if frame.opcode in (Opcode.CONT, Opcode.PING, Opcode.PONG):
            now = round(asyncio.get_running_loop().time() * 1000)
            self._limiter = self._limiter or FrameLimiter(now)
            if not self._limiter.spend(now, 0) or len(self._fragments) >= MAX_FRAGMENTS:
                self.transport.abort()
                return
        if frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
            self._fragments.append(frame)
            if frame.fin:
                parts, self._fragments = self._fragments, []
                is_text = parts[0].opcode is Opcode.TEXT
                self._deliver(b"".join(part.data for part in parts) if is_text else None)

    def _deliver(self, message: bytes | None) -> None:
        if self._on_message:
            self._on_message(message)
        elif not self._is_closing and not self.transport.is_closing():
            self._early.append(message)
            self.transport.pause_reading()

    def _flush(self) -> None:
        """Sends the codec's pings, pongs and closes."""
        for data in self._codec.data_to_send():
            if data:
                self._send(data)
            elif not self.transport.is_closing():  # No data stands for the end of the stream.
                self._set_timer(CLOSE_WITHIN_S, self.transport.abort)
                self.transport.close()

    def _send(self, data: bytes) -> None:
        transport = self.transport
        if not transport.is_closing():
            transport.write(data)
            if transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
                transport.abort()  # It is not reading. If it comes back, it gets a whole view.

    def _keep_alive(self) -> None:
        """Pings only a silent client, so one that answers the room's pings costs nothing here."""
        if not self._is_open():
            return
        self._set_timer(KEEPALIVE_S, self._keep_alive)
        if self._was_heard:
            self._was_heard = self._was_pinged = False
        elif self._was_pinged:
            self._codec.fail(CloseCode.INTERNAL_ERROR, "keepalive ping timeout")
        else:
            self._was_pinged = True
            self._codec.send_ping(b"")
        self._flush()

    def _is_open(self) -> bool:
        return self._codec.state is State.OPEN and not self.transport.is_closing()

    def _set_timer(self, seconds: float, callback: Callable[[], object]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, callback)


@lru_cache(maxsize=2)
def _text_frames(texts: tuple[bytes, ...]) -> bytes:
    """A room sends most of its viewers the same text, and at most one other in between."""
    return b"".join([Frame(Opcode.TEXT, text).serialize(mask=False) for text in texts])


def protocol_of(websocket: WebSocket) -> WebSocketProtocol:
    protocol: WebSocketProtocol = websocket.scope["state"][_STATE_KEY]
    return protocol
