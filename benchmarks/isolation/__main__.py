"""Times the answers in ordinary rooms while the server does heavy work for others.

    python -m benchmarks.isolation [--only KIND] [--games 10000] [--seconds 5] [--keep FOLDER]

The server, its workers and its commands share one core. Each kind of work runs alone, and then many
run at once. `--only` may be repeated, and `--only all` runs every kind at once in place of the mix.
An answer is timed from when its command was due until the whole room has heard.
Needs Linux, two cores and 6 GB of disk. Exits with 1 if a target is missed.
"""

import argparse
import asyncio
import os
import pickle
import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

import psutil
import uvloop

from benchmarks.isolation import stock
from benchmarks.isolation.disk import timing_syncs
from benchmarks.isolation.heavy_work import KINDS, Target, do_work
from benchmarks.load.game_room import GameRoom
from benchmarks.load.meter import on_separate_cores
from benchmarks.load.moves import AcuityPlayers
from benchmarks.load.schedule import Schedule, TimedCommand
from benchmarks.serving import Api, Server
from server.priority import run_only_when_idle

MOST_P99_MS = 50
MOST_MS = 100
MIXES = {
    "mix": (
        "Pages, booklets, replays, exports, imports, read-backs, a deletion and a backup at once",
        [
            *("everyday", "magazines", "replays", "nights", "exports"),
            *("imports", "recovery", "deletion", "backup"),
        ],
    ),
    "all": ("Every kind at once", list(KINDS)),
}
PAGES = "pages"

_ROOMS, _SEATS, _COMMANDS_A_SECOND = 30, 4, 100
_VISITS = 9


async def open_rooms(server: Server) -> tuple[Schedule, list[GameRoom]]:
    """Without fair calls, since the time for which they hold a call is no stall.

    Their piles differ, so that their games do not all end together.
    """
    rng, rooms = Random(1), []
    schedule = Schedule(rng)
    async with Api(server.url) as api:
        for number in range(_ROOMS):
            guests = [await api.guest(f"Player {seat}") for seat in range(_SEATS)]
            quick = {"countdown_s": 0, "challenge_s": 0.1, "pause_s": 0, "fair_calls": False}
            quick |= {"point_s": 600, "show_s": 600}  # So that a stall changes no game.
            code = await api.open_room(guests[0], "acuity", pile=1 + number, **quick)
            rooms.append(GameRoom(code, guests, AcuityPlayers(rng, all_seen=False), Counter()))
            await rooms[-1].join(server.url)
            rooms[-1].follow(schedule)
    await schedule.run(_COMMANDS_A_SECOND, 3)
    return schedule, rooms


async def time_rooms(name: str, schedule: Schedule, work: asyncio.Future[int]) -> bool:
    commands: list[TimedCommand] = []
    began = perf_counter()
    with timing_syncs() as syncs:
        while not work.done():
            commands += await schedule.run(_COMMANDS_A_SECOND, 0.5)
    lasted, unanswered = perf_counter() - began, await schedule.drain()
    taken = [(one.heard - one.due) * 1000 for one in commands if one.heard]
    p99 = quantiles(taken, n=100, method="inclusive")[98]
    met = p99 <= MOST_P99_MS and max(taken) <= MOST_MS and not unanswered
    print(
        f"| {name} | {work.result():,} in {lasted:.0f} s | {median(taken):.1f} | {p99:.0f} "
        f"| {max(taken):.0f} | {max(syncs):.0f} | {'met' if met else 'MISSED'} |",
        flush=True,
    )
    return met


async def time_pages(target: Target) -> bool:
    print("| Page, at ten times its usual size | First visit, ms | Median, ms | Target |")
    print("|---" * 4 + "|")
    all_met = True
    async with Api(target.url, target.stock.busiest.headers) as api:
        for name, path in target.stock.everyday.items():
            taken = []
            for _ in range(_VISITS):
                began = perf_counter()
                (await api.http.get(path)).raise_for_status()
                taken.append((perf_counter() - began) * 1000)
            all_met &= (met := max(taken[0], median(taken)) <= MOST_MS)
            print(
                f"| {name} | {taken[0]:.0f} | {median(taken):.0f} | {'met' if met else 'MISSED'} |"
            )
    return all_met


async def time_work(target: Target, schedule: Schedule, kinds: list[str], seconds: float) -> bool:
    print("\n| Meanwhile | Done | p50, ms | p99, ms | Longest, ms | Slowest sync, ms | Targets |")
    print("|---" * 7 + "|")
    loop = asyncio.get_running_loop()
    # The visitors share this process's core, and must not delay its timing.
    with ProcessPoolExecutor(1, get_context("spawn"), run_only_when_idle) as visitors:
        await loop.run_in_executor(visitors, do_work, target, [], 0, 0)
        met = [await time_rooms("Nothing", schedule, asyncio.create_task(asyncio.sleep(3, 0)))]
        for kind in kinds:
            name, together = MIXES.get(kind) or (str(KINDS[kind].__doc__), [kind])
            plan = (together, 1, 4 * seconds) if kind in MIXES else (together, 0, seconds)
            work = loop.run_in_executor(visitors, do_work, target, *plan)
            met.append(await time_rooms(name, schedule, work))
    return all(met)


async def measure(server: Server, stocked: stock.Stock, kinds: list[str], seconds: float) -> bool:
    await server.start()
    try:
        await server.warmed_up()
        target = Target(server.url, server.database, min(os.sched_getaffinity(0)), stocked)
        with on_separate_cores([psutil.Process(server.process.pid)]):
            met = PAGES not in kinds or await time_pages(target)
            if work := [kind for kind in kinds if kind != PAGES]:
                schedule, rooms = await open_rooms(server)
                met &= await time_work(target, schedule, work, seconds)
                for client in (client for room in rooms for client in room.clients.values()):
                    client.socket.abort()
    finally:
        await server.stop()
    if server.tracebacks():
        print(server.log.read_text(), file=sys.stderr)
    return met and not server.tracebacks()


def copy_of_stock(kept: Path, database: Path, games: int) -> stock.Stock:
    original, described = kept / f"{games}.sqlite3", kept / f"{games}.pickle"
    if not described.exists():
        kept.mkdir(parents=True, exist_ok=True)
        described.write_bytes(pickle.dumps(stock.create(original, games)))
    shutil.copy(original, database)
    os.sync()  # Or the server's commits would wait behind the copy.
    stocked: stock.Stock = pickle.loads(described.read_bytes())
    return stocked


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    everything = [PAGES, *KINDS, "mix"]
    parser.add_argument("--only", action="append", choices=[*everything, "all"])
    parser.add_argument("--games", type=int, default=10_000, help="in the history; 10,000 or more")
    parser.add_argument("--seconds", type=float, default=5, help="for which each crowd stays")
    parser.add_argument("--keep", type=Path, help="a folder to keep the database in, for reuse")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="gamenight-") as folder:
        server = Server(Path(folder))
        stocked = copy_of_stock(given.keep or Path(folder), server.database, given.games)
        met = uvloop.run(measure(server, stocked, given.only or everything, given.seconds))
    sys.exit(not met)


if __name__ == "__main__":
    main()
