"""Uvicorn, set up for rooms: their sockets, and a shutdown that no client can hold up."""

import socket as tcp
import sys
from typing import Any

import uvicorn
from fastapi import FastAPI

from server.settings import ServerSettings
from server.web.socket import endpoint
from server.web.socket.websocket_protocol import WebSocketProtocol

_MOST_UNREAD_MS = 60_000


def create_server(app: FastAPI, settings: ServerSettings) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        workers=1,  # Rooms live in one process, whatever WEB_CONCURRENCY says.
        forwarded_allow_ips=settings.trusted_proxies,
        ws=WebSocketProtocol,
        ws_max_size=endpoint.MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # Frames are tiny; it would only cost CPU and memory.
        timeout_graceful_shutdown=3,  # A client that never reads would hold it up for ever.
        log_config=None,
        access_log=False,
        server_header=False,
    )
    return _Server(config)


class _Server(uvicorn.Server):
    """Closing a socket waits for its client to read what was sent, which it may never do."""

    async def startup(self, sockets: list[Any] | None = None) -> None:
        if sys.platform == "linux":
            for listener in sockets or ():
                listener.setsockopt(tcp.IPPROTO_TCP, tcp.TCP_USER_TIMEOUT, _MOST_UNREAD_MS)
        await super().startup(sockets)

    async def shutdown(self, sockets: list[Any] | None = None) -> None:
        await super().shutdown(sockets)
        for connection in list(self.server_state.connections):
            connection.transport.abort()
