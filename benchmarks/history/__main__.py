"""Times every history page over HTTP, with many games stored and with a tenth as many.

    python -m benchmarks.history [--games 100000] [--requests 51] [--keep FOLDER]

The two servers are asked in turn, so that whatever else the machine does slows both alike.
Exits with 1 if a page misses a target. It needs Linux, for the servers' CPU time.
Databases kept in FOLDER are reused as they are, so empty it when the schema changes.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from benchmarks.history import scratch
from benchmarks.serving import Api, Server

MOST_MS = 50
MOST_GROWTH = 2
_WARM_UPS = 3


@dataclass(slots=True)
class Page:
    """One page at one size."""

    path: str
    queries: int
    wall_ms: list[float] = field(default_factory=list)
    cpu_ms: list[float] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Site:
    server: Server
    api: Api
    pages: dict[str, Page]

    async def visit(self, name: str) -> None:
        page, cpu_before, before = self.pages[name], self.server.cpu_ns(), time.perf_counter()
        (await self.api.http.get(page.path)).raise_for_status()
        page.wall_ms.append((time.perf_counter() - before) * 1000)
        page.cpu_ms.append((self.server.cpu_ns() - cpu_before) / 1e6)


async def open_site(stack: AsyncExitStack, folder: Path, games: int) -> Site:
    server = Server(folder / str(games))
    if not server.database.exists():
        print(f"Storing {games:,} games...", flush=True)
        scratch.create(server.database, games)
    paths, most_games = scratch.survey(server.database)
    print(
        f"{games:,} games, {games // scratch.GAMES_A_PLAYER:,} players, "
        f"{server.database.stat().st_size / 1e6:.0f} MB; the busiest has {most_games:,} games."
    )
    queries = await scratch.count_queries(server.database, paths)
    stack.push_async_callback(server.stop)
    await server.start()
    await server.warmed_up()
    api = await stack.enter_async_context(Api(server.url))
    return Site(server, api, {name: Page(path, queries[name]) for name, path in paths.items()})


async def measure(folder: Path, games: int, requests: int) -> bool:
    async with AsyncExitStack() as stack:
        small, large = [await open_site(stack, folder, size) for size in (games // 10, games)]
        for _ in range(_WARM_UPS + requests):
            for name in large.pages:
                await small.visit(name)
                await large.visit(name)
    print(f"\nMedians of {requests} requests, at {games // 10:,} → {games:,} games.\n")
    print("| Page | Wall, ms | Growth | Server CPU, ms | Queries | Targets |")
    print("|---" * 6 + "|")
    met = [report(name, small.pages[name], large.pages[name]) for name in large.pages]
    return all(met)


def report(name: str, small: Page, large: Page) -> bool:
    wall = [median(page.wall_ms[_WARM_UPS:]) for page in (small, large)]
    cpu = [median(page.cpu_ms[_WARM_UPS:]) for page in (small, large)]
    growth = wall[1] / wall[0]
    met = wall[1] <= MOST_MS and growth <= MOST_GROWTH and large.queries <= small.queries
    print(
        f"| {name} | {wall[0]:.1f} → {wall[1]:.1f} | {growth:.2f}× | {cpu[0]:.1f} → {cpu[1]:.1f} "
        f"| {small.queries} → {large.queries} | {'met' if met else 'MISSED'} |"
    )
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="1,000 or more")
    parser.add_argument("--requests", type=int, default=51, help="for each page at each size")
    parser.add_argument("--keep", type=Path, help="a folder to keep the databases in, for reuse")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="gamenight-") as temporary:
        folder = (options.keep or Path(temporary)).resolve()
        sys.exit(0 if asyncio.run(measure(folder, options.games, options.requests)) else 1)


if __name__ == "__main__":
    main()
