"""Uvicorn, set up for rooms: their sockets, and a shutdown that no client can hold up."""

import asyncio
import socket as tcp
import sys
from typing import Any, cast

import uvicorn
from fastapi import FastAPI

from server.priority import wake_on_time
from server.settings import ServerSettings
from server.web.socket import endpoint
from server.web.socket.websocket_protocol import WebSocketProtocol

KEEP_ALIVE_S = 130
"""Longer than Caddy's two minutes. A request that it sent just as we hung up would get a 502."""

_MOST_UNREAD_MS = 60_000

_ROOMS_CLOSE_AFTER_S = 0.5
"""A stop closes sockets first. A room that ran on would soon take all its players to be away."""

# Python's own loop for Windows stops listening for good if a client drops while it is accepted.
_LOOP = "winloop:new_event_loop" if sys.platform == "win32" else "auto"


def create_server(app: FastAPI, settings: ServerSettings) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        loop=_LOOP,
        workers=1,  # Rooms live in one process, whatever WEB_CONCURRENCY says.
        forwarded_allow_ips=settings.trusted_proxies,
        ws=WebSocketProtocol,
        ws_max_size=endpoint.MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # Frames are tiny; it would only cost CPU and memory.
        timeout_keep_alive=KEEP_ALIVE_S,
        timeout_graceful_shutdown=3,  # A client that never reads would hold it up for ever.
        log_config=None,
        access_log=False,
        server_header=False,
    )
    return _Server(config)


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[Any] | None = None) -> None:
        wake_on_time()
        for listener in sockets or ():
            _set_options(listener)
        await super().startup(sockets)

    async def shutdown(self, sockets: list[Any] | None = None) -> None:
        """Closing a socket waits for its client to read what was sent, which it may never do."""
        rooms = cast(FastAPI, self.config.app).state.site.rooms
        asyncio.get_running_loop().call_later(_ROOMS_CLOSE_AFTER_S, rooms.close_all)
        await super().shutdown(sockets)
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def _set_options(listener: tcp.socket) -> None:
    """Each connection inherits them, whichever loop accepts it."""
    # Nagle's algorithm would hold a small frame back until the one before it is acknowledged.
    listener.setsockopt(tcp.IPPROTO_TCP, tcp.TCP_NODELAY, 1)
    if sys.platform == "linux":
        listener.setsockopt(tcp.IPPROTO_TCP, tcp.TCP_USER_TIMEOUT, _MOST_UNREAD_MS)
