"""uvicorn's WebSocket protocol, with a short cut for text frames once a socket is accepted.

Through ASGI, each frame costs a task switch and passes every middleware, and a send can wait for
ever. Here a frame goes straight to the transport, whose buffer is the socket's bounded outbox.
This leans on uvicorn's insides, which is why its minor version is pinned.
"""

from collections.abc import Callable
from typing import Any

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]

from server.web.socket.frame_limiter import FrameLimiter

MAX_FRAGMENTS = 1000
MAX_UNSENT_BYTES = 1024 * 1024

_EXTENSION = "gamenight.line"


class WebSocketProtocol(WebSocketsSansIOProtocol):
    on_text: Callable[[bytes], object] | None = None
    """Gets whole text frames. Any other message comes through ASGI, and they keep their order."""

    _is_heard = False
    _is_between_messages = False
    _limiter: FrameLimiter | None = None

    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = {"line": self}
        await super().run_asgi()

    def write(self, text: bytes) -> None:
        if self.close_sent or self.transport.is_closing():
            return
        self.transport.write(_framed(text))
        if self.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self.transport.abort()  # It is not reading. If it comes back, it gets a whole view.

    def listen(self, on_text: Callable[[bytes], object]) -> None:
        self.on_text = on_text
        del self.request, self.response  # The handshake is over, and its headers weigh 4 KB.

    def data_received(self, data: bytes) -> None:
        """Nearly always it is one whole text frame, which needs no parser."""
        if self._is_between_messages and (text := _lone_text(data)) is not None:
            self.handle_text(Frame(Opcode.TEXT, text))
            return
        super().data_received(data)
        self._is_between_messages = not self.frames and _waits_in(self.conn.parser) == "at_eof"

    def handle_text(self, event: Frame) -> None:
        if self.on_text and event.fin and not self.read_paused:
            self._is_heard = True
            self.on_text(bytes(event.data))
        else:
            super().handle_text(event)

    def handle_cont(self, event: Frame) -> None:
        if self._allows_another():
            super().handle_cont(event)

    def handle_ping(self) -> None:
        if self._allows_another():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._allows_another():
            super().handle_pong(event)

    def send_keepalive_ping(self) -> None:
        """A client that answers the room's pings needs no others."""
        was_heard, self._is_heard = self._is_heard, False
        (self.schedule_ping if was_heard else super().send_keepalive_ping)()

    def _allows_another(self) -> bool:
        """Fragments and the protocol's own pings never reach the app, so they are counted here."""
        now = round(self.loop.time() * 1000)
        self._limiter = self._limiter or FrameLimiter(now)
        if not self._limiter.spend(now, 0) or len(self.frames) >= MAX_FRAGMENTS:
            self.transport.abort()
        return not self.transport.is_closing()


def protocol_of(websocket: WebSocket) -> WebSocketProtocol:
    extension: dict[str, Any] = websocket.scope["extensions"][_EXTENSION]
    protocol: WebSocketProtocol = extension["line"]
    return protocol


def _waits_in(parser: Any) -> str:
    """The parser is a chain of generators, and waits in `at_eof` only between frames."""
    return _waits_in(parser.gi_yieldfrom) if parser.gi_yieldfrom else str(parser.__name__)


def _lone_text(data: bytes) -> bytes | None:
    """RFC 6455: a kind, a length of 7 or 16 bits, a mask, and the masked text."""
    size = len(data)
    if 6 <= size < 132 and data.startswith(b"\x81%c" % (0x80 | size - 6)):
        return apply_mask(data[6:], data[2:6])
    if 134 <= size < 1024 and data.startswith(b"\x81\xfe" + (size - 8).to_bytes(2)):
        return apply_mask(data[8:], data[4:8])
    return None


def _framed(text: bytes) -> bytes:
    size = len(text)
    if size < 126:
        return b"\x81%c%b" % (size, text)
    if size < 2**16:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), text)
    return Frame(Opcode.TEXT, text).serialize(mask=False)
