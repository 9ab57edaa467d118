"""Counts how often the faster of two players gets the floor, over real, delayed sockets.

    python -m benchmarks.fair_calls [--races 1000] [--rooms 30] [--seed 1]

Each pair of latencies and reactions is raced twice, with `fair_calls` on and off. A few more rooms
hold a client that answers pings late, or never. Exits with 1 if a target is missed.
With `--database-url` and `--redis-url`, each room's second player is relayed by a second server.
"""

import argparse
import asyncio
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
from random import Random
from statistics import median, quantiles

from benchmarks.fair_calls.races import Duel, Race, Racer, run_duel
from benchmarks.fair_calls.slow_proxy import Latency
from benchmarks.serving import Api, scratch_server
from server.rooms.sync.round_trip import MAX_CREDIT

TARGET = 0.99
RACES_A_ROOM = 5
ROUND_TRIPS_MS = 10, 300
JITTER_MS = 10
FASTER_REACTION_MS = 200, 400
GAPS_MS = 50, 150

# These have no jitter, so that the margin which the server reports shows the credit that it gave.
_HONEST = Racer(Latency(10), [300] * RACES_A_ROOM)
_ODD_CLIENTS = {
    "Pongs at once, 200 ms round trip": (replace(_HONEST, latency=Latency(200)), 200),
    "No pongs, 200 ms round trip": (replace(_HONEST, latency=Latency(200), pong_after_s=None), 0),
    "Pongs 1 s late, 10 ms round trip": (replace(_HONEST, pong_after_s=1), MAX_CREDIT),
}
"""Each with the credit that it should get."""
_ROOMS_FOR_EACH = 10
_TOLERANCE_MS = 10
_STALL_CHECK_S = 0.02


def draw_racers(rng: Random) -> tuple[Racer, Racer]:
    reactions = []
    for _ in range(RACES_A_ROOM):
        faster = rng.uniform(*FASTER_REACTION_MS)
        reactions.append(rng.sample([faster, faster + rng.uniform(*GAPS_MS)], k=2))
    one, other = (
        Racer(Latency(rng.uniform(*ROUND_TRIPS_MS), JITTER_MS), own)
        for own in zip(*reactions, strict=True)
    )
    return one, other


def plan(races: int, rng: Random) -> Iterator[tuple[str, Duel]]:
    for _ in range(0, races, RACES_A_ROOM):
        racers = draw_racers(rng)
        yield "on", Duel(racers)
        yield "off", Duel(racers, fair_calls=False)
    for name, (racer, _) in _ODD_CLIENTS.items():
        # The countdown lets the first late pong arrive.
        yield from [(name, Duel((racer, _HONEST), countdown_s=1.5))] * _ROOMS_FOR_EACH


async def note_stalls(stalls_ms: list[float]) -> None:
    """The proxies and clients share this loop, so its lateness adds to their jitter."""
    while True:
        due = time.monotonic() + _STALL_CHECK_S
        await asyncio.sleep(_STALL_CHECK_S)
        stalls_ms.append((time.monotonic() - due) * 1000)


async def measure(
    races: int, rooms: int, seed: int, cluster: Sequence[str]
) -> tuple[dict[str, list[Race]], list[float]]:
    duels, rng = plan(races, Random(seed)), Random(seed + 1)
    outcomes: dict[str, list[Race]] = defaultdict(list)
    stalls_ms: list[float] = []

    async def keep_racing(apis: Sequence[Api]) -> None:
        await asyncio.sleep(rng.uniform(0, 5))  # Real rooms are not in step with each other.
        guests = [await apis[0].guest(name) for name in ("Ada", "Ben")]
        for name, duel in duels:
            raced = await run_duel(apis, guests, duel, rng)
            outcomes[name] += raced

    async with AsyncExitStack() as running, asyncio.TaskGroup() as group:
        apis = []
        for _ in range(2 if cluster else 1):
            server = await running.enter_async_context(scratch_server(*cluster))
            apis.append(await running.enter_async_context(Api(server.url)))
        watching = group.create_task(note_stalls(stalls_ms))
        await asyncio.wait([group.create_task(keep_racing(apis)) for _ in range(rooms)])
        watching.cancel()
    return outcomes, stalls_ms


def report_races(on: Sequence[Race], off: Sequence[Race]) -> bool:
    print("| Fair calls | Races | The faster player had the floor | Median error of the margin |")
    print("|---" * 4 + "|")
    groups = {
        "On": on,
        "On, with at most one ping answered": [race for race in on if race.pongs <= 1],
        "Off": off,
    }
    for name, races in groups.items():
        won, error = sum(one.faster_won for one in races), median(abs(one.gain_ms) for one in races)
        print(f"| {name} | {len(races):,} | {won:,} ({won / len(races):.1%}) | {error:.0f} ms |")
    return sum(race.faster_won for race in on) >= TARGET * len(on)


def report_credits(outcomes: dict[str, list[Race]]) -> bool:
    print("| Client | Races | Credit, ms | Gain on an honest rival, ms (least, median, most) |")
    print("|---" * 4 + "|")
    met = True
    for name, (racer, due) in _ODD_CLIENTS.items():
        gains = [race.gain_ms for race in outcomes[name]]
        credit = median(gains) + racer.latency.round_trip_ms
        spread = ", ".join(f"{pick(gains):+.0f}" for pick in (min, median, max))
        print(f"| {name} | {len(gains)} | {credit:.0f} | {spread} |")
        met &= abs(credit - due) <= _TOLERANCE_MS
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=1000, help="at most 2,400: rooms are rationed")
    parser.add_argument("--rooms", type=int, default=30, help="how many play at once")
    parser.add_argument("--seed", type=int, default=1)
    options, cluster = parser.parse_known_args()
    outcomes, stalls_ms = asyncio.run(measure(options.races, options.rooms, options.seed, cluster))
    is_fair = report_races(outcomes["on"], outcomes["off"])
    print()
    is_capped = report_credits(outcomes)
    print(
        f"\nThis process's timers ran {median(stalls_ms):.1f} ms late at the median and "
        f"{quantiles(stalls_ms, n=100)[-1]:.0f} ms at the 99th percentile, on top of the jitter."
    )
    sys.exit(0 if is_fair and is_capped else 1)


if __name__ == "__main__":
    main()
