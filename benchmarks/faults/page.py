"""One player's socket, which reconnects and sends again as static/room/connection.js does."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from random import Random

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from benchmarks.serving import Guest, Json, apply_patch

PING_OVERDUE_S = 7.5
LONGEST_RETRY_S = 3
RESEND_AFTER_S = 1
_PASSING_REFUSALS = "storage-unavailable", "room-unreachable"


class TurnedAway(Exception):
    """For a reason after which a page does not try again."""


class Page:
    """It has one command under way at most. Each try goes to any server, as through a proxy."""

    def __init__(self, guest: Guest, code: str, urls: Sequence[str], rng: Random) -> None:
        self.guest = guest
        self.view: Json = {}
        self.history: list[tuple[float, str]] = []
        """What happened to its socket, and when."""
        self.code, self._urls, self._rng = code, urls, rng
        self._failures = 0
        self._socket: ClientConnection | None = None
        """From its first view on."""
        self._command: Json | None = None
        self._answers: asyncio.Queue[Json] = asyncio.Queue()

    async def ask(self, command: Json) -> Json:
        """The answer, however many sockets it takes."""
        while True:
            self._command = command
            await self._send_command()
            answer = await self._answers.get()
            if answer.get("reason") != "storage-unavailable":
                return answer
            self._note("storage-unavailable")
            await asyncio.sleep(RESEND_AFTER_S)

    async def stay_connected(self) -> None:
        while True:
            try:
                await self._visit(self._rng.randrange(len(self._urls)))
            except (OSError, WebSocketException) as error:
                self._note(f"lost: {type(error).__name__} {error}")
            self._failures += 1
            longest = min(0.2 * 2**self._failures, LONGEST_RETRY_S)
            await asyncio.sleep(longest * self._rng.uniform(0.5, 1))

    async def _visit(self, server: int) -> None:
        self._note(f"trying server {server + 1}")
        url = f"ws{self._urls[server].removeprefix('http')}/api/v1/rooms/{self.code}/socket"
        async with asyncio.timeout(PING_OVERDUE_S) as watchdog:
            socket = await connect(
                url,
                additional_headers=self.guest.headers,
                compression=None,
                open_timeout=None,
                ping_interval=None,
                proxy=None,
            )
            try:
                while True:
                    message = orjson.loads(await socket.recv())
                    watchdog.reschedule(asyncio.get_running_loop().time() + PING_OVERDUE_S)
                    await self._hear(socket, message)
            finally:
                self._socket = None
                socket.transport.close()

    async def _hear(self, socket: ClientConnection, message: Json) -> None:
        match message:
            case {"type": "ping"}:
                self._failures = 0
                await socket.send(orjson.dumps({"type": "pong", "n": message["n"]}), text=True)
            case {"type": "view"}:
                self.view = message["view"]
                if not self._socket:
                    self._note("seated")
                    self._socket = socket
                    await self._send_command()
            case {"type": "patch"}:
                apply_patch(self.view, message["patch"])
            case {"id": None} if message["reason"] not in _PASSING_REFUSALS:
                raise TurnedAway(f"{self.code}: {message['message']}")
            case {"id": answered} if self._command and answered == self._command["id"]:
                self._command = None
                self._answers.put_nowait(message)

    async def _send_command(self) -> None:
        if self._socket and self._command:
            with suppress(WebSocketException):  # The reader notices too, and opens another.
                await self._socket.send(orjson.dumps(self._command), text=True)

    def _note(self, event: str) -> None:
        self.history.append((time.monotonic(), event))
