"""One WebSocket connection: uvicorn's up to the handshake, and from then on read and written here.

Through ASGI, each message costs a task switch, a send can wait for ever, and pings and fragments
cannot be counted. So the endpoint uses ASGI only to accept a socket and to hear that it is gone.
Frames are parsed and built by the sans-I/O layer of `websockets`, and the transport's write buffer
is the socket's bounded outbox.

No message is delivered until `listen` is called. Until then it reads only as far as the first,
which is enough to notice a client that gives up waiting. On shutdown, uvicorn closes with 1012.
"""

import asyncio
from collections.abc import Callable
from functools import lru_cache
from typing import Any, cast

import uvicorn
from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

from server.web.socket.frame_limiter import FrameLimiter

MAX_FRAGMENTS = 1000
MAX_UNSENT_BYTES = 1024 * 1024
KEEPALIVE_S = 20
CLOSE_WITHIN_S = 10

_STATE_KEY = "websocket_protocol"

OnMessage = Callable[[bytes | None], object]
"""Takes a text message still encoded, or None for a binary one."""


class WebSocketProtocol(asyncio.Protocol):
    _transport: asyncio.Transport

    def __init__(self, config: uvicorn.Config, app_state: dict[str, Any], **others: Any) -> None:
        config.ws_ping_interval = None  # The pongs come here, so uvicorn would wait in vain.
        self._asgi: asyncio.Protocol = WebSocketsSansIOProtocol(
            config=config, app_state=app_state | {_STATE_KEY: self}, **others
        )
        self._has_request = self._is_closing = False
        self._codec = ServerProtocol(state=State.OPEN, max_size=config.ws_max_size)
        self._on_message: OnMessage | None = None
        self._early: list[bytes | None] = []
        self._fragments: list[Frame] = []
        self._limiter: FrameLimiter | None = None
        self._was_heard = self._was_pinged = False
        self._timer: asyncio.TimerHandle | None = None

    def listen(self, on_message: OnMessage) -> None:
        if self._is_open():
            self._on_message = on_message
            self._transport.resume_reading()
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
            self._transport.resume_reading()
            self._set_timer(CLOSE_WITHIN_S, self._transport.abort)
            self._flush()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._asgi.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._on_message = None
        if self._timer:
            self._timer.cancel()
        self._asgi.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if not self._has_request:  # It comes in one piece, from uvicorn's HTTP parser.
            self._has_request = True
            self._asgi.data_received(data)
            return
        self._codec.receive_data(data)
        for frame in cast("list[Frame]", self._codec.events_received()):
            self._was_heard = True
            if frame.opcode is Opcode.TEXT and frame.fin:
                self._deliver(bytes(frame.data))
            elif not self._transport.is_closing():
                self._take_rare_frame(frame)
        self._flush()

    def _take_rare_frame(self, frame: Frame) -> None:
        """Fragments, pings and pongs never reach the endpoint's limiter, so they have their own."""
        if frame.opcode in (Opcode.CONT, Opcode.PING, Opcode.PONG):
            now = round(asyncio.get_running_loop().time() * 1000)
            self._limiter = self._limiter or FrameLimiter(now)
            if not self._limiter.spend(now, 0) or len(self._fragments) >= MAX_FRAGMENTS:
                self._transport.abort()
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
        elif not self._is_closing and not self._transport.is_closing():
            self._early.append(message)
            self._transport.pause_reading()

    def _flush(self) -> None:
        """Sends the codec's pings, pongs and closes."""
        for data in self._codec.data_to_send():
            if data:
                self._send(data)
            elif not self._transport.is_closing():  # No data stands for the end of the stream.
                self._set_timer(CLOSE_WITHIN_S, self._transport.abort)
                self._transport.close()

    def _send(self, data: bytes) -> None:
        transport = self._transport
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
        return self._codec.state is State.OPEN and not self._transport.is_closing()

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
