"""Fills a real server with rooms, half for each game, measures it, then kills and restarts it."""

import asyncio
import re
import signal
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from random import Random
from time import perf_counter
from typing import TypeVar

import psutil

from benchmarks.load.meter import Meter, Run, Shape, apart
from benchmarks.load.moves import Lookers, Painters
from benchmarks.load.schedule import Schedule, Trip
from benchmarks.load.tables import Table
from benchmarks.serving import Api, Server, scratch_server

_LANES = 20
_TOKEN = "load"
_LONGEST_GAMES = {"grids": "3x3:30", "level": "beginner"}, {"rounds": 10, "challenge_s": 0.1}
_COMMANDS_A_SEAT_PAINTING = 95
_COMMANDS_OF_ACUITY = 130
"""About how long each default game is."""

T = TypeVar("T")
U = TypeVar("U")


@dataclass(frozen=True, slots=True)
class Games:
    run: Run
    tally: Counter[str]
    wrong_views: int
    tracebacks: int
    rooms_back_s: float
    players_back_s: float


async def measure_games(
    shape: Shape, rng: Random, *options: str, all_seen: bool, longest: bool
) -> Games:
    """Default games, each at its own stage; or the `longest` ones, all from their start."""
    tally: Counter[str] = Counter()

    async def sit_down(number: int) -> Table:
        # Each room has its own address, or a thousand of them would meet the limit on guests.
        async with Api(server.url, {"X-Forwarded-For": f"2001:db8::{number:x}"}) as api:
            guests = [await api.guest(f"Player {seat}") for seat in range(1, shape.seats + 1)]
            game, players = (("speed-painting", Painters), ("acuity", Lookers))[number % 2]
            settings = _LONGEST_GAMES[number % 2] if longest else {}
            code = await api.open_room(guests[0], game, countdown_s=0, **settings)
        table = Table(code, guests, players(Random(rng.random()), all_seen), tally)
        await table.join(server.url)
        return table

    async def stagger(number: int) -> None:
        length = (_COMMANDS_A_SEAT_PAINTING * shape.seats, _COMMANDS_OF_ACUITY)[number % 2]
        await _fast_forward(tables[number], 1 if longest else rng.randint(1, length))

    ours = "--trusted-proxies", "127.0.0.1", "--metrics-token", _TOKEN
    async with scratch_server(*ours, *options) as server:
        meter, schedule = Meter(server.process.pid), Schedule(rng)
        tables = await _in_lanes(sit_down, range(shape.rooms))
        await _in_lanes(stagger, range(shape.rooms), lanes=5 * _LANES)
        for table in tables:
            table.follow(schedule)
        await schedule.run(shape.rate, 5)
        tally.clear()
        run = await meter.measure(schedule, shape)
        async with Api(server.url) as api:
            wrong = await _in_lanes(lambda table: table.wrong_views(api), tables, lanes=4)
        return Games(run, tally, sum(wrong), server.tracebacks(), *await _restart(server, tables))


class _AtOnce(Schedule):
    """Tells when a table has had its answer."""

    def __init__(self) -> None:
        super().__init__(Random())
        self.has_answer = asyncio.Event()

    def answered(self, room: object) -> None:
        self.has_answer.set()


async def _fast_forward(table: Table, commands: int) -> None:
    table.follow(schedule := _AtOnce())
    while table.sent < commands and table.send(Trip(0)):
        await schedule.has_answer.wait()
        schedule.has_answer.clear()


async def _restart(server: Server, tables: list[Table]) -> tuple[float, float]:
    """Seconds from launching it until every room is back, and then until every player is."""
    await server.stop(signal.SIGKILL)
    began = perf_counter()
    await server.start()
    with apart(psutil.Process(server.process.pid)):
        async with Api(server.url, {"Authorization": f"Bearer {_TOKEN}"}) as api:
            while await _rooms_in_memory(api) < len(tables):  # noqa: ASYNC110 - nothing tells us
                await asyncio.sleep(0.1)
        rooms_back = perf_counter() - began
        await _in_lanes(lambda table: table.join(server.url), tables)
    players_back = perf_counter() - began
    for table in tables:
        for client in table.clients.values():
            client.wire.abort()
    return rooms_back, players_back


async def _rooms_in_memory(api: Api) -> float:
    metrics = (await api.http.get("/metrics")).text
    return float(re.findall(r"^gamenight_rooms (\S+)", metrics, re.MULTILINE)[0])


async def _in_lanes(
    work: Callable[[T], Awaitable[U]], items: Iterable[T], lanes: int = _LANES
) -> list[U]:
    free = asyncio.Semaphore(lanes)

    async def in_turn(item: T) -> U:
        async with free:
            return await work(item)

    return await asyncio.gather(*map(in_turn, items))
