"""Strangers open the daily in the same minute, play it, finish, and read the table.

    python -m benchmarks.load.daily [--people 1000] [--within 60] [--play 60] [--new-browsers 0]

Half of them play each game. With `--postgresql` or `--servers 2` it starts the services too. Any
other option goes to the servers. Needs Linux and two cores. Exits with 1 if a visit fails.
"""

import argparse
import asyncio
import re
import sys
from collections import Counter
from random import Random
from statistics import quantiles
from urllib.parse import urljoin

import psutil
import uvloop

from benchmarks.cluster import Cluster, scratch_cluster
from benchmarks.load.daily_visit import TARGETS_MS, Timings, Visit
from benchmarks.load.games import SERVE_OPTIONS
from benchmarks.load.meter import allow_many_sockets, on_separate_cores
from benchmarks.serving import PATIENCE_S

GAMES = "speed-painting", "acuity"

_LINKED = re.compile(r'(?:src|href)="(/static/[^"]+\.(?:js|css))"')
_IMPORTED = re.compile(r'(?:from|import) ?"(\.[^"]+)"')


async def files_of_room(url: str, game: str) -> list[str]:
    """What a room's page links, and what that imports. This also has the day's puzzle made."""
    visit = Visit(url, "2001:db8::1", Random(), Timings(list))
    page = await visit.browser.ask(await visit.open_room(game))
    files = _LINKED.findall(page.text)
    for file in files:
        imported = _IMPORTED.findall((await visit.browser.ask(file)).text)
        files += {urljoin(file, one) for one in imported}.difference(files)
    visit.browser.hang_up()
    return files


async def measure(cluster: Cluster, given: argparse.Namespace) -> bool:
    """Whether every visit went through."""
    servers, rng, timings = cluster.servers, Random(given.seed), Timings(list)
    files = {game: await files_of_room(servers[0].url, game) for game in GAMES}

    async def visit(number: int) -> None:
        # Each has a network of their own, or a thousand would meet the limit on guests.
        one = Visit(rng.choice(servers).url, f"2001:db8:{number:x}::1", rng, timings)
        game = GAMES[number % len(GAMES)]
        lacking = files[game] if rng.random() < given.new_browsers else []
        await asyncio.sleep(rng.uniform(0, given.within))
        async with asyncio.timeout(2 * given.play + PATIENCE_S):
            await one.make(game, lacking, given.play)

    cpu_ns = -sum(server.cpu_ns() for server in servers)
    with on_separate_cores([psutil.Process(server.pid) for server in servers]):
        ends = await asyncio.gather(*map(visit, range(1, given.people + 1)), return_exceptions=True)
    cpu_ns += sum(server.cpu_ns() for server in servers)
    failures = Counter(repr(end) for end in ends if end)
    tracebacks = sum(server.tracebacks() for server in servers)
    report(timings)
    print(f"\n{cpu_ns / given.people / 1e6:.0f} ms of the servers' CPU for each visit")
    print(f"{failures.total()} failed visits, {tracebacks} tracebacks")
    for failure, count in failures.most_common(5):
        print(f"{count} of {failure}")
    return not (failures or tracebacks)


def report(timings: Timings) -> None:
    print("| Step | Times | p50, ms | p99, ms | Target, ms | |\n" + "|---" * 6 + "|")
    for step, target in TARGETS_MS.items():
        if len(taken := timings[step]) > 1:
            cuts = quantiles(taken, n=100, method="inclusive")
            p50, p99 = 1000 * cuts[49], 1000 * cuts[98]
            verdict = "Met" if p99 <= target else "Missed"
            print(f"| {step} | {len(taken):,} | {p50:.1f} | {p99:.1f} | {target:,} | {verdict} |")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=1000)
    parser.add_argument("--within", type=float, default=60, help="seconds in which they all come")
    parser.add_argument("--play", type=float, default=60, help="seconds that each takes, about")
    parser.add_argument(
        "--new-browsers", type=float, default=0, help="the share who have no scripts cached"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--servers", type=int, default=1, help="more than one share PostgreSQL")
    parser.add_argument("--postgresql", action="store_true", help="in place of SQLite")
    given, for_serve = parser.parse_known_args()
    allow_many_sockets()
    async with scratch_cluster(
        *SERVE_OPTIONS, *for_serve, servers=given.servers, postgresql=given.postgresql
    ) as cluster:
        has_passed = await measure(cluster, given)
    sys.exit(not has_passed)


if __name__ == "__main__":
    uvloop.run(main())
