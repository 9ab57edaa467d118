"""One player's socket, which reconnects and sends again as a page's connection.js does."""

import asyncio
import time
import uuid
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from random import Random

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from benchmarks.faults.ledger import Ledger
from benchmarks.serving import Guest, Json, apply_patch

PING_OVERDUE_S = 7.5
LONGEST_RETRY_S = 3
RESEND_AFTER_S = 1
_PASSING_REFUSALS = "storage-unavailable", "room-unreachable"

Way = Callable[[int], Awaitable[str]]
"""Waits until the next try is due after so many failures, and gives the address to try."""


def by_proxy(urls: Sequence[str], rng: Random) -> Way:
    """Each try goes to any of the servers, after as long as a page waits."""

    async def way(failures: int) -> str:
        if failures:
            await asyncio.sleep(min(0.2 * 2**failures, LONGEST_RETRY_S) * rng.uniform(0.5, 1))
        return rng.choice(urls)

    return way


class TurnedAway(Exception):
    """For a reason after which a page does not try again."""


class Page:
    """It has one command under way at most."""

    def __init__(self, guest: Guest, code: str, way: Way, ledger: Ledger) -> None:
        self.guest = guest
        self.view: Json = {}
        self.history: list[tuple[float, str]] = []
        """What happened to its socket, and when."""
        self.code, self._way, self._ledger = code, way, ledger
        self._failures = 0
        self._socket: ClientConnection | None = None
        """From its first view on."""
        self._command: Json | None = None
        self._answers: asyncio.Queue[Json] = asyncio.Queue()

    async def do(self, fields: Json) -> bool:
        """Whether it was acknowledged."""
        answer = await self._ask(fields | {"game_number": self.view["game_number"]})
        receipt = self.code, self.guest.id, answer["id"]
        if answer.get("reason") == "wrong-game-number":
            self._ledger.overtaken.add(receipt)
        if answer["type"] != "ok":
            self._ledger.counts[f"commands refused as {answer['reason']}"] += 1
            return False
        self._ledger.counts["commands acknowledged"] += 1
        self._ledger.acknowledged.add(receipt)
        return True

    async def catch_up(self) -> None:
        """An answer comes after every view before it, even the answer to nonsense."""
        await self._ask({"type": "nothing"})

    async def _ask(self, fields: Json) -> Json:
        """The answer, however many sockets it takes."""
        command = fields | {"id": uuid.uuid4().hex}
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
                await self._visit(await self._way(self._failures))
            except (OSError, WebSocketException) as error:
                self._note(f"lost: {type(error).__name__} {error}")
            self._failures += 1

    async def _visit(self, server: str) -> None:
        self._note(f"trying {server}")
        url = f"ws{server.removeprefix('http')}/api/v1/rooms/{self.code}/socket"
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
            case {"type": "said"}:
                self._ledger.counts["chat: lines heard"] += 1
                self._ledger.heard[self.guest.id, message["text"]] += 1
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
