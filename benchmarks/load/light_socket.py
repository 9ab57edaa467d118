"""The lightest WebSocket client that will do, so that one core can drive thousands.

A library's framing would double this process's work, and where two cores share one physical core
that slows the server too. It reads only what servers send: whole, unmasked frames.
"""

import asyncio
import zlib
from collections.abc import Callable, Mapping
from typing import cast

from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.uri import parse_uri

_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A
_COMPRESSED = 0x40
_OFFERED = [ClientPerMessageDeflateFactory(client_max_window_bits=True)]


class LightSocket(asyncio.Protocol):
    """Like a browser it offers compression, and each server takes that up or not."""

    def __init__(self, url: str, hear: Callable[[bytes], object]) -> None:
        self.is_closed = False
        self._uri = parse_uri(url)
        self._hear = hear
        self._is_open = False
        self._unread = b""
        self._inflate = zlib.decompressobj(-zlib.MAX_WBITS).decompress

    async def open(self, headers: Mapping[str, str]) -> None:
        loop = asyncio.get_running_loop()
        await loop.create_connection(lambda: self, self._uri.host, self._uri.port)
        request = ClientProtocol(self._uri, extensions=_OFFERED).connect()
        request.headers.update(headers)
        self._transport.write(request.serialize())

    def send(self, data: bytes, kind: int = _TEXT) -> None:
        size = len(data)
        length = b"%c" % (0x80 | size) if size < 126 else b"\xfe" + size.to_bytes(2)
        self._transport.write(b"%c%b\0\0\0\0%b" % (kind, length, data))  # A mask of zeros.

    def abort(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_closed = True

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._is_open and b"\r\n\r\n" in data:
            self._is_open, data = True, data.partition(b"\r\n\r\n")[2]
        while self._is_open and len(data) >= 2:
            kind, size, begin = data[0], data[1], 2
            if size >= 126:
                begin = 4 if size == 126 else 10
                size = int.from_bytes(data[2:begin])
            if len(data) < begin + size:
                break
            payload, data = data[begin : begin + size], data[begin + size :]
            if kind == _TEXT:
                self._hear(payload)
            elif kind == _TEXT | _COMPRESSED:
                self._hear(self._inflate(payload + b"\0\0\xff\xff"))
            elif kind == _PING:
                self.send(payload, _PONG)
        self._unread = data
