"""Fills real servers with rooms, as many for each game, and measures them and a restart."""

import asyncio
import re
import signal
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from time import perf_counter
from typing import NamedTuple

import psutil

from benchmarks.cluster import Cluster
from benchmarks.load.game_room import GameRoom
from benchmarks.load.meter import Meter, Run, Workload, on_separate_cores
from benchmarks.load.moves import AcuityPlayers, Players, RelaxPaintingPlayers, SpeedPaintingPlayers
from benchmarks.load.schedule import Schedule, TimedCommand
from benchmarks.serving import Api, Json, Server, map_concurrently

_TOKEN = "load"
SERVE_OPTIONS = "--trusted-proxies", "127.0.0.1", "--metrics-token", _TOKEN


class _Game(NamedTuple):
    players: Callable[[Random, bool], Players]
    longest: Json
    """The settings that make it last longest."""
    commands: Callable[[int], int]
    """About how many the default game takes, for so many seats."""


GAMES = {
    "speed-painting": _Game(
        SpeedPaintingPlayers, {"grids": "3x3:30", "level": "beginner"}, lambda seats: 95 * seats
    ),
    "acuity": _Game(AcuityPlayers, {"rounds": 10, "challenge_s": 0.1}, lambda _: 130),
    "relax-painting": _Game(RelaxPaintingPlayers, {}, lambda _: 1),
}


@dataclass(frozen=True, slots=True)
class GamesReport:
    run: Run
    tally: Counter[str]
    wrong_views: int
    tracebacks: int
    rooms_owned: list[int]
    """By each server."""
    back_s: tuple[float, float] | None
    """When the rooms, and the players, were back after a lone server was killed."""


async def measure_games(
    cluster: Cluster,
    workload: Workload,
    games: Sequence[str],
    rng: Random,
    *,
    all_seen: bool,
    longest: bool,
) -> GamesReport:
    """Default games, each at its own stage; or the `longest` ones, all from their start."""
    tally: Counter[str] = Counter()
    servers = cluster.servers

    async def open_room(number: int) -> GameRoom:
        urls = [server.url for server in servers]
        rng.shuffle(urls)
        # Each room has its own address, or a thousand of them would meet the limit on guests.
        async with Api(urls[0], {"X-Forwarded-For": f"2001:db8::{number:x}"}) as api:
            guests = [await api.guest(f"Player {seat}") for seat in range(1, workload.seats + 1)]
            game = games[number % len(games)]
            settings = GAMES[game].longest if longest else {}
            code = await api.open_room(guests[0], game, countdown_s=0, **settings)
        room = GameRoom(code, guests, GAMES[game].players(Random(rng.random()), all_seen), tally)
        await room.join(*urls)
        return room

    async def stagger(number: int) -> None:
        length = GAMES[games[number % len(games)]].commands(workload.seats)
        await _fast_forward(rooms[number], 1 if longest else rng.randint(1, length))

    services = {"PostgreSQL": cluster.postgres, "Redis": cluster.redis}
    meter = Meter(
        *(server.pid for server in servers),
        **{name: service.pid for name, service in services.items() if service},
    )
    schedule = Schedule(rng)
    rooms = await map_concurrently(open_room, range(workload.rooms))
    await map_concurrently(stagger, range(workload.rooms), at_once=100)
    for room in rooms:
        room.follow(schedule)
    await schedule.run(workload.rate, 5)
    tally.clear()
    run = await meter.measure(schedule, workload)
    async with Api(servers[0].url) as api:
        wrong = await map_concurrently(lambda room: room.wrong_views(api), rooms, at_once=4)
    tracebacks = sum(server.tracebacks() for server in servers)
    owned = [await _rooms_in_memory(server) for server in servers]
    back_s = await _restart(servers[0], rooms) if len(servers) == 1 else None
    for room in rooms:
        for client in room.clients.values():
            client.socket.abort()
    return GamesReport(run, tally, sum(wrong), tracebacks, owned, back_s)


class _Unscheduled(Schedule):
    """Tells when a room has had its answer."""

    def __init__(self) -> None:
        super().__init__(Random())
        self.has_answer = asyncio.Event()

    def answered(self, room: object) -> None:
        self.has_answer.set()


async def _fast_forward(room: GameRoom, commands: int) -> None:
    room.follow(schedule := _Unscheduled())
    while room.sent < commands and room.send(TimedCommand(0)):
        await schedule.has_answer.wait()
        schedule.has_answer.clear()


async def _restart(server: Server, rooms: list[GameRoom]) -> tuple[float, float]:
    """Seconds from launching it until every room is back, and then until every player is."""
    await server.stop(signal.SIGKILL)
    began = perf_counter()
    await server.start()
    with on_separate_cores([psutil.Process(server.pid)]):
        while await _rooms_in_memory(server) < len(rooms):  # noqa: ASYNC110 - nothing tells us
            await asyncio.sleep(0.1)
        rooms_back = perf_counter() - began
        await map_concurrently(lambda room: room.join(server.url), rooms)
    return rooms_back, perf_counter() - began


async def _rooms_in_memory(server: Server) -> int:
    async with Api(server.url, {"Authorization": f"Bearer {_TOKEN}"}) as api:
        metrics = (await api.http.get("/metrics")).text
    return int(re.findall(r"^gamenight_rooms (\d+)", metrics, re.MULTILINE)[0])
