"""Two players in one room of Acuity, each behind their own slow proxy, racing to call."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from random import Random

import httpx
import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks.fair_calls.slow_proxy import Latency, slow_proxy
from benchmarks.serving import PATIENCE_S, Api, Guest, Json, Seat


@dataclass(frozen=True, slots=True)
class Racer:
    latency: Latency
    reactions_ms: Sequence[float]
    """For each race, from receiving the tile to calling."""
    pong_after_s: float | None = 0
    """None answers no pings at all."""


@dataclass(frozen=True, slots=True)
class Duel:
    racers: tuple[Racer, Racer]
    fair_calls: bool = True
    countdown_s: float = 0


@dataclass(frozen=True, slots=True)
class Race:
    """Both leads are the first racer's, and negative when that racer was behind."""

    true_lead_ms: float
    ruled_lead_ms: int
    first_has_floor: bool
    pongs: int
    """How many pings the less measured of the two had answered when calling."""

    @property
    def faster_won(self) -> bool:
        return self.first_has_floor == (self.true_lead_ms > 0)

    @property
    def gain_ms(self) -> float:
        return self.ruled_lead_ms - self.true_lead_ms


async def run_duel(
    apis: Sequence[Api], guests: Sequence[Guest], duel: Duel, rng: Random
) -> list[Race]:
    """The game starts as soon as both are seated, and each round lasts for one race."""
    one, other = duel.racers
    settings = {"fair_calls": duel.fair_calls, "countdown_s": duel.countdown_s}
    rounds = len(one.reactions_ms)
    code = await apis[0].open_room(guests[0], "acuity", rounds=rounds, pause_s=0, **settings)
    races = []
    async with (
        asyncio.timeout(PATIENCE_S),
        _seated(apis[0], guests[0], code, one, rng) as host,
        _seated(apis[-1], guests[1], code, other, rng) as visitor,
    ):
        await host.until(lambda view: len(view["players"]) == len(guests))
        go = "start"
        for number, (mine, theirs) in enumerate(
            zip(one.reactions_ms, other.reactions_ms, strict=True), start=1
        ):
            first, second, _ = await asyncio.gather(
                host.call(number, mine), visitor.call(number, theirs), host.do(go)
            )
            lead, pongs = second.behind_ms - first.behind_ms, min(first.pongs, second.pongs)
            races.append(Race(theirs - mine, lead, first.floor == guests[0].id, pongs))
            go = "end_round"
        await host.do(go)
    return races


@dataclass(frozen=True, slots=True)
class _Call:
    floor: str
    behind_ms: int
    pongs: int


class _Caller(Seat):
    def __init__(self, socket: ClientConnection, pong_after_s: float | None) -> None:
        super().__init__(socket)
        self._pong_after_s = pong_after_s
        self._pongs: list[asyncio.Task[None]] = []

    async def call(self, round_number: int, reaction_ms: float) -> _Call:
        await self.until(lambda view: view.get("round") == round_number and view["tile"])
        await asyncio.sleep(reaction_ms / 1000)
        pongs = sum(pong.done() for pong in self._pongs)
        await self.do("call", tile_number=self.view["tile_number"])
        return _Call(self.view["floor"], self.view["call"]["behind_ms"], pongs)

    async def close(self) -> None:
        await super().close()
        for pong in self._pongs:
            pong.cancel()

    async def _hear(self, message: Json) -> None:
        if message["type"] != "ping":
            await super()._hear(message)
        elif self._pong_after_s is not None:
            self._pongs.append(asyncio.create_task(self._pong(message["n"], self._pong_after_s)))

    async def _pong(self, number: int, after_s: float) -> None:
        await asyncio.sleep(after_s)
        with suppress(ConnectionClosed):
            await self.socket.send(orjson.dumps({"type": "pong", "n": number}), text=True)


@asynccontextmanager
async def _seated(
    api: Api, guest: Guest, code: str, racer: Racer, rng: Random
) -> AsyncIterator[_Caller]:
    server_port = httpx.URL(api.url).port
    assert server_port
    async with slow_proxy(server_port, racer.latency, rng) as port:
        socket = await connect(
            f"ws://127.0.0.1:{port}/api/v1/rooms/{code}/socket",
            additional_headers=guest.headers,
            compression=None,
            ping_interval=None,
            proxy=None,
        )
        caller = _Caller(socket, racer.pong_after_s)
        try:
            await caller.until(bool)
            yield caller
        finally:
            await caller.close()
