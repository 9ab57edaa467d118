"""uvicorn's WebSocket protocol, with a short cut for text frames once a socket is accepted.

Through ASGI, each frame costs a task switch and passes every middleware, and a send can wait for
ever. Here a frame goes straight to the transport, whose buffer is the socket's bounded outbox.
This leans on uvicorn's insides, which is why its minor version is pinned.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]

from server.web.rates import FrameAllowance

MAX_FRAGMENTS = 1000
MAX_UNSENT_BYTES = 1024 * 1024

_EXTENSION = "gamenight.line"
_SHORT_HEADER = 6  # A kind, a length and a mask.


class Line(WebSocketsSansIOProtocol):
    on_text: Callable[[bytes], object] | None = None
    """Gets whole text frames. Any other message comes through ASGI, and they keep their order."""

    _is_heard = False
    _is_between_messages = False
    _allowance: FrameAllowance | None = None

    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = {"line": self}
        await super().run_asgi()

    def write(self, text: bytes) -> None:
        if self.close_sent or self.transport.is_closing():
            return
        self.transport.write(_framed(text))
        if self.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self.transport.abort()  # It is not reading. If it comes back, it gets a whole view.

    def data_received(self, data: bytes) -> None:
        """Nearly always it is one short text frame, which needs no parser."""
        size = len(data) - _SHORT_HEADER
        is_one = 0 <= size < 126 and data[0] == 0x81 and data[1] == 0x80 | size
        if is_one and self.on_text and self._is_between_messages and not self.read_paused:
            self._is_heard = True
            self.on_text(apply_mask(data[_SHORT_HEADER:], data[2:_SHORT_HEADER]))
            return
        super().data_received(data)
        waits_in = getattr(self.conn.parser, "gi_yieldfrom", None)
        self._is_between_messages = (
            not self.frames and getattr(waits_in, "__name__", "") == "at_eof"
        )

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
        self._allowance = self._allowance or FrameAllowance(now)
        if not self._allowance.spend(now, 0) or len(self.frames) >= MAX_FRAGMENTS:
            self.transport.abort()
        return not self.transport.is_closing()


def line_of(websocket: WebSocket) -> Line:
    extension: dict[str, Any] = websocket.scope["extensions"][_EXTENSION]
    line: Line = extension["line"]
    return line


def _framed(text: bytes) -> bytes:
    """Most frames are short, and then RFC 6455 asks only for a kind and a length before them."""
    if len(text) < 126:
        return b"\x81%c%b" % (len(text), text)
    return _long_frame(text)


@lru_cache(maxsize=2)  # A patch goes to a whole room in a row, with at most one other between.
def _long_frame(text: bytes) -> bytes:
    return Frame(Opcode.TEXT, text).serialize(mask=False)
