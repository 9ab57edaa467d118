"""The baselines: `python -m benchmarks.load.relays NAME` prints its address and serves.

Each passes a message on to everyone in the sender's room, and judges and stores nothing.
"""

import socket
import sys
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import orjson
import socketio
import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect


def with_socketio(*, compress: bool = True) -> uvicorn.Config:
    """With its defaults, and uvicorn's."""
    server = socketio.AsyncServer(async_mode="asgi")

    async def connect(sid: str, _: Any, auth: dict[str, str]) -> None:
        await server.enter_room(sid, auth["room"])

    async def say(_: str, message: dict[str, str]) -> None:
        await server.emit("said", message, room=message["room"])

    server.on("connect", connect)
    server.on("say", say)
    return uvicorn.Config(
        socketio.ASGIApp(server), log_level="warning", ws_per_message_deflate=compress
    )


def bare() -> uvicorn.Config:
    """Tuned: no compression, no pings, no queues, and each message encoded once."""
    app = FastAPI()
    rooms: dict[str, list[WebSocket]] = defaultdict(list)

    @app.websocket("/{room}")
    async def relay(websocket: WebSocket, room: str) -> None:
        await websocket.accept()
        rooms[room].append(websocket)
        await websocket.send_text("{}")
        with suppress(WebSocketDisconnect):
            while True:
                frame = orjson.dumps(orjson.loads(await websocket.receive_text())).decode()
                for receiver in rooms[room]:
                    await receiver.send_text(frame)

    return uvicorn.Config(
        app, log_level="warning", ws_per_message_deflate=False, ws_ping_interval=None
    )


RELAYS: dict[str, Callable[[], uvicorn.Config]] = {
    "python-socketio": with_socketio,
    "python-socketio, uncompressed": partial(with_socketio, compress=False),
    "Bare FastAPI": bare,
}

if __name__ == "__main__":
    with socket.create_server(("127.0.0.1", 0)) as listener:
        print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
        uvicorn.Server(RELAYS[sys.argv[1]]()).run([listener])
