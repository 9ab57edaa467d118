"""How long a default Start of Speed Painting takes while strangers ask for the hardest deals.

    python -m benchmarks.starts [--starts 30]

The server and its workers share one core. Each Start is sent as soon as its players are seated, so
nothing is dealt ahead. Needs Linux and two cores. Exits with 1 if one takes over a second.
"""

import argparse
import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from statistics import median
from time import perf_counter
from typing import Any

import psutil

from benchmarks.load.meter import on_separate_cores
from benchmarks.serving import Api, Seat, scratch_server

TARGET_MS = 1000
_HARDEST = {"grids": "5x5:30", "level": "expert"}


async def open_lobby(api: Api, **settings: Any) -> list[Seat]:
    guests = [await api.guest(name) for name in ("Ada", "Ben")]
    code = await api.open_room(guests[0], "speed-painting", **settings)
    return [await api.join(guest, code) for guest in guests]


async def time_start(api: Api, **settings: Any) -> float:
    seats = await open_lobby(api, **settings)
    began = perf_counter()
    await seats[0].do("start")
    taken = perf_counter() - began
    await asyncio.gather(*(seat.close() for seat in seats))
    return taken * 1000


@asynccontextmanager
async def strangers(api: Api, lobbies: int, then: str) -> AsyncIterator[None]:
    async def keep_starting(host: Seat) -> None:
        while True:
            await host.do("start")
            await host.do("abandon")

    rooms = [await open_lobby(api, **_HARDEST) for _ in range(lobbies)]
    if then == "leave":
        await asyncio.gather(*(seat.close() for seats in rooms for seat in seats))
    starting = [asyncio.create_task(keep_starting(host)) for host, _ in rooms if then == "start"]
    try:
        yield
    finally:
        for task in starting:
            if not task.cancel():
                task.result()


async def measure(starts: int, lobbies: int, then: str, **settings: Any) -> list[float]:
    """On a new server, so the first Start also waits for a worker to be launched."""
    async with scratch_server() as server, Api(server.url) as api:
        with on_separate_cores([psutil.Process(server.process.pid)]):
            async with strangers(api, lobbies, then):
                return [await time_start(api, **settings) for _ in range(starts)]


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=30)
    starts = parser.parse_args().starts
    defaults = {
        "Nobody else": await measure(starts, 0, ""),
        "4 of the hardest lobbies, left": await measure(starts, 4, "leave"),
        "40 of them, open": await measure(starts, 40, "stay"),
        "40 of them, starting again and again": await measure(starts, 40, "start"),
    }
    hardest = {"The hardest Start, alone": await measure(starts, 0, "", **_HARDEST)}
    print("| Beside | Median, ms | Longest, ms |\n" + "|---" * 3 + "|")
    for name, taken in (defaults | hardest).items():
        print(f"| {name} | {median(taken):,.0f} | {max(taken):,.0f} |")
    sys.exit(max(map(max, defaults.values())) > TARGET_MS)


if __name__ == "__main__":
    asyncio.run(main())
