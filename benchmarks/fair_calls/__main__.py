"""Counts how often the faster of two players gets the floor, over real, delayed sockets.

    python -m benchmarks.fair_calls [--servers 2] [--races 500] [--rooms 30] [--seed 1]

It races each kind of client on spiky and on steady connections. More rooms hold a caller whom
nobody races, a client that lies or answers pings late, and whole games that show who gets rated.
Exits with 1 if a target is missed. `benchmarks.fair_calls.browsers` does the racing in Chromium.
"""

import argparse
import asyncio
import sys
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from itertools import starmap
from random import Random
from statistics import median

from benchmarks.cluster import scratch_cluster
from benchmarks.fair_calls.caller import COMMANDS_ONLY, LIAR, PAGE, UNTIMED, Client, Racer
from benchmarks.fair_calls.races import RATED_TILES, Race, play_calls, play_rated_game
from benchmarks.fair_calls.scenarios import RACES_A_GAME, SCENARIOS, SPIKY, TARGET, Scenario
from benchmarks.fair_calls.slow_proxy import Latency
from benchmarks.fair_calls.tables import median_and_p99, print_table, share
from benchmarks.serving import Api
from server.rooms.sync.round_trip import MAX_CREDIT

_LIKE_PAGES, _ON_COMMANDS, _OFF = "Like our pages", "`reaction_ms` on commands", "Fair calls off"
_CLIENTS = {_LIKE_PAGES: PAGE, _ON_COMMANDS: COMMANDS_ONLY, "No `reaction_ms`": UNTIMED, _OFF: PAGE}
_HELD_TO_TARGET = _LIKE_PAGES, _ON_COMMANDS

# These have no jitter, so that the margin which the server reports shows the credit that it gave.
_NEAR, _FAR = Latency(10), Latency(200)
_ODD_RACERS = {
    "Pongs at once, 200 ms round trip": (Racer(UNTIMED, _FAR), 200),
    "No pongs, 200 ms round trip": (Racer(replace(UNTIMED, pong_after_s=None), _FAR), 0),
    "Pongs 1 s late, 10 ms round trip": (
        Racer(replace(UNTIMED, pong_after_s=1), _NEAR),
        MAX_CREDIT,
    ),
    "Takes 1 s off its reactions, 10 ms round trip": (Racer(LIAR, _NEAR), MAX_CREDIT),
}
"""Each with the credit that it should get."""
_TOLERANCE_MS = 10

_HONEST, _NEAR_LIAR, _SPIKY_LIAR = "Honest, spiky", "Liar, 10 ms round trip", "Liar, spiky"
_STALL_CHECK_S = 0.02


class Run:
    def __init__(self, apis: Sequence[Api], rng: Random) -> None:
        self.races: dict[tuple[str, str], list[Race]] = defaultdict(list)
        self.lone_waits_ms: dict[tuple[str, str], list[float]] = defaultdict(list)
        self.gains_ms: dict[str, list[float]] = defaultdict(list)
        self.rated: dict[str, list[bool]] = defaultdict(list)
        self.stalls_ms: list[float] = []
        self.spoiled = 0
        self._apis = apis
        self._rng = rng

    def games(self, races: int) -> Iterator[Callable[[], Awaitable[None]]]:
        """The longest come first. What has no target to meet gets fewer races."""
        games = races // RACES_A_GAME
        few = max(1, games // 20)
        for liar in (_NEAR_LIAR, _SPIKY_LIAR):
            yield from [partial(self._rate, liar)] * 2 * few
        for name in _ODD_RACERS:
            yield from [partial(self._race_oddly, name)] * few
        for scenario in SCENARIOS:
            for name in _CLIENTS:
                yield from [partial(self._call_alone, scenario, name)] * 2 * few
                count = games if name in _HELD_TO_TARGET else max(1, games // 3)
                yield from [partial(self._race, scenario, name)] * count

    async def note_stalls(self) -> None:
        """The proxies and clients share this loop, so its lateness adds to their jitter."""
        while True:
            due = time.monotonic() + _STALL_CHECK_S
            await asyncio.sleep(_STALL_CHECK_S)
            self.stalls_ms.append((time.monotonic() - due) * 1000)

    async def _race(self, scenario: Scenario, name: str) -> None:
        racers = self._pair(scenario, _CLIENTS[name])
        reactions = [scenario.draw_reactions(self._rng) for _ in range(RACES_A_GAME)]
        calls = await play_calls(self._apis, racers, reactions, self._rng, fair_calls=name != _OFF)
        races = [race for race in starmap(Race, calls) if scenario.allows(race.true_lead_ms)]
        self.races[scenario.name, name] += races
        self.spoiled += len(calls) - len(races)

    async def _call_alone(self, scenario: Scenario, name: str) -> None:
        racers = self._pair(scenario, _CLIENTS[name])
        reactions = [scenario.draw_reactions(self._rng)[:1] for _ in range(RACES_A_GAME)]
        calls = await play_calls(self._apis, racers, reactions, self._rng, fair_calls=name != _OFF)
        self.lone_waits_ms[scenario.name, name] += [call.waited_ms for (call,) in calls]

    async def _race_oddly(self, name: str) -> None:
        racers = _ODD_RACERS[name][0], Racer(PAGE, _NEAR)
        reactions = [(400, 400)] * RACES_A_GAME
        # The countdown lets the first late pong arrive.
        calls = await play_calls(self._apis, racers, reactions, self._rng, countdown_s=1.5)
        self.gains_ms[name] += [Race(*pair).gain_ms for pair in calls]

    async def _rate(self, liar: str) -> None:
        latency = _NEAR if liar == _NEAR_LIAR else SPIKY.draw_latency(self._rng)
        honest = [*self._pair(SPIKY, PAGE), *self._pair(SPIKY, COMMANDS_ONLY)]
        *others, last = await play_rated_game(
            self._apis, [*honest, Racer(LIAR, latency)], self._rng
        )
        self.rated[_HONEST] += others
        self.rated[liar].append(last)

    def _pair(self, scenario: Scenario, client: Client) -> list[Racer]:
        return [Racer(client, scenario.draw_latency(self._rng)) for _ in range(2)]


async def measure(servers: int, races: int, rooms: int, seed: int) -> Run:
    rng = Random(seed)
    async with scratch_cluster(servers=servers) as cluster, AsyncExitStack() as opened:
        # Requests are seconds apart, so the server could be closing a connection as it is reused.
        apis = [Api(one.url, {"Connection": "close"}) for one in cluster.servers]
        run = Run([await opened.enter_async_context(api) for api in apis], rng)
        games = run.games(races)

        async def keep_playing() -> None:
            await asyncio.sleep(rng.uniform(0, 5))  # Real rooms are not in step with each other.
            for game in games:
                await game()

        async with asyncio.TaskGroup() as group:
            watching = group.create_task(run.note_stalls())
            await asyncio.wait([group.create_task(keep_playing()) for _ in range(rooms)])
            watching.cancel()
    return run


def report_races(run: Run) -> bool:
    rows, is_met = [], True
    for scenario in SCENARIOS:
        for name in _CLIENTS:
            races, alone = run.races[scenario.name, name], run.lone_waits_ms[scenario.name, name]
            won = [race.faster_won for race in races]
            errors = median_and_p99([abs(race.gain_ms) for race in races])
            raced = median_and_p99([race.winner.waited_ms for race in races])
            rows.append((scenario.name, name, share(won), errors, raced, median_and_p99(alone)))
            is_met &= name not in _HELD_TO_TARGET or sum(won) >= TARGET * len(won)
    print("Times are in ms, as the median and the 99th percentile.\n")
    heads = "Connections", "Clients", "The faster had the floor", "Error of the margin"
    print_table((*heads, "The winner's wait", "A lone caller's wait"), rows)
    return is_met


def report_credits(run: Run) -> bool:
    rows, is_met = [], True
    for name, (racer, due) in _ODD_RACERS.items():
        gains = run.gains_ms[name]
        credit = median(gains) + racer.latency.round_trip_ms
        spread = ", ".join(f"{pick(gains):+.0f}" for pick in (min, median, max))
        rows.append((name, len(gains), f"{credit:.0f}", spread))
        is_met &= abs(credit - due) <= _TOLERANCE_MS and max(gains) <= MAX_CREDIT
    print_table(("Client", "Races", "Credit", "Gain on an honest rival: least, median, most"), rows)
    return is_met


def report_ratings(run: Run) -> bool:
    names = _HONEST, _NEAR_LIAR, _SPIKY_LIAR
    rows = [(name, share([not is_rated for is_rated in run.rated[name]])) for name in names]
    print_table(("Player", f"Left out of the rating of a game of {RATED_TILES} tiles"), rows)
    return all(run.rated[_HONEST]) and not any(run.rated[_NEAR_LIAR])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, choices=(1, 2), default=1)
    parser.add_argument("--races", type=int, default=500, help="at most 700: guests are rationed")
    parser.add_argument("--rooms", type=int, default=30, help="how many play at once")
    parser.add_argument("--seed", type=int, default=1)
    run = asyncio.run(measure(**vars(parser.parse_args())))
    verdicts = [report(run) for report in (report_races, report_credits, report_ratings)]
    print(
        f"This process's timers ran late by {median_and_p99(run.stalls_ms)}, on top of the jitter."
    )
    print(f"That halved the gap between the reactions in {run.spoiled} races, which are left out.")
    sys.exit(0 if all(verdicts) else 1)


if __name__ == "__main__":
    main()
