"""A program that calls in Acuity from behind a slow proxy, and notes how long it really took."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from random import Random

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks.fair_calls.slow_proxy import Latency, slow_proxy
from benchmarks.serving import Api, Guest, Json, Seat


@dataclass(frozen=True, slots=True)
class Client:
    """What it tells the server. The defaults are what Game Night's own pages do."""

    times_commands: bool = True
    times_pongs: bool = True
    lies_by_ms: float = 0
    pong_after_s: float | None = 0
    """None answers no pings at all."""


PAGE = Client()
COMMANDS_ONLY = Client(times_pongs=False)
UNTIMED = Client(times_commands=False, times_pongs=False)
LIAR = Client(times_pongs=False, lies_by_ms=1000)


@dataclass(frozen=True, slots=True)
class Racer:
    client: Client
    latency: Latency


@dataclass(frozen=True, slots=True)
class Call:
    reaction_ms: float
    """As it really was, which is later than was meant whenever this process is busy."""
    has_floor: bool
    behind_ms: int
    waited_ms: float
    """From sending it to its answer."""


class Caller(Seat):
    def __init__(self, socket: ClientConnection, client: Client) -> None:
        super().__init__(socket)
        self._client = client
        self._tile_number: int | None = None
        self._tile_came_at = 0.0
        self._late_pongs: list[asyncio.Task[None]] = []

    async def call(self, tile_number: int, after_ms: float) -> Call:
        await self.until(lambda _: self._tile_number == tile_number)
        await asyncio.sleep((after_ms - self._on_show_ms()) / 1000)
        reaction_ms = self._on_show_ms()
        claimed = max(0, reaction_ms - self._client.lies_by_ms)
        timing = {"reaction_ms": claimed} if self._client.times_commands else {}
        await self.do("call", tile_number=tile_number, **timing)
        view, waited_ms = self.view, self._on_show_ms() - reaction_ms
        return Call(reaction_ms, view["floor"] == view["you"], view["call"]["behind_ms"], waited_ms)

    async def close(self) -> None:
        await super().close()
        for pong in self._late_pongs:
            pong.cancel()

    def _on_show_ms(self) -> float:
        return (time.monotonic() - self._tile_came_at) * 1000

    async def _hear(self, message: Json) -> None:
        if message["type"] != "ping":
            await super()._hear(message)
            tile_number = self.view["tile_number"] if self.view.get("tile") else None
            if tile_number != self._tile_number:
                self._tile_number, self._tile_came_at = tile_number, time.monotonic()
        elif after_s := self._client.pong_after_s:
            self._late_pongs.append(asyncio.create_task(self._pong_late(message["n"], after_s)))
        elif after_s is not None:
            await self._pong(message["n"])

    async def _pong_late(self, number: int, after_s: float) -> None:
        await asyncio.sleep(after_s)
        await self._pong(number)

    async def _pong(self, number: int) -> None:
        pong: Json = {"type": "pong", "n": number}
        if self._client.times_pongs:
            pong["reaction_ms"] = self._on_show_ms() if self._tile_number else None
        with suppress(ConnectionClosed):
            await self.socket.send(orjson.dumps(pong), text=True)


@asynccontextmanager
async def seated(
    api: Api, guest: Guest, code: str, racer: Racer, rng: Random
) -> AsyncIterator[Caller]:
    async with slow_proxy(api.url, racer.latency, rng) as url:
        socket = await connect(
            f"ws{url.removeprefix('http')}/api/v1/rooms/{code}/socket",
            additional_headers=guest.headers,
            compression=None,
            ping_interval=None,
            proxy=None,
        )
        caller = Caller(socket, racer.client)
        try:
            await caller.until(bool)
            yield caller
        finally:
            await caller.close()
