"""Plays real games through the public socket, then drives the relays at the same rate.

    python -m benchmarks.load [--rooms 1000] [--seats 6] [--rate 1000] [--seconds 30]

With `--postgresql` or `--servers 2` it starts the services too. Each room's players are spread
evenly over the servers. Any other option goes to the servers.
Needs Linux and two cores. Exits with 1 if a command goes unanswered or a view ends up wrong.
"""

import argparse
import sys
from random import Random

import uvloop

from benchmarks.cluster import scratch_cluster
from benchmarks.load.baselines import measure_relay
from benchmarks.load.games import GAMES, SERVE_OPTIONS, GamesReport, measure_games
from benchmarks.load.meter import WORKERS, Run, Workload, allow_many_sockets, cores_for
from benchmarks.load.relays import RELAYS


def report_servers(runs: dict[str, Run]) -> None:
    print("| Server | Commands | CPU, µs | p50, ms | p99, ms | KiB a connection | Unanswered |")
    print("|---" * 7 + "|")
    for name, run in runs.items():
        whole = run.whole
        print(
            f"| {name} | {len(whole.commands):,} | {whole.cpu_us(*run.servers):.0f} "
            f"| {whole.latency_ms(50):.1f} | {whole.latency_ms(99):.1f} "
            f"| {run.kib_a_connection:.0f} | {run.unanswered} |"
        )


def report_games(games: GamesReport) -> None:
    print("\n| Fifth of the run | CPU, µs | p99, ms | Memory, MiB |\n" + "|---" * 4 + "|")
    for number, part in enumerate(games.run.slices, start=1):
        cpu_us, memory = part.cpu_us(*games.run.servers), part.memory / 2**20
        print(f"| {number} | {cpu_us:.0f} | {part.latency_ms(99):.1f} | {memory:.0f} |")
    report_parts(games)
    print(", ".join(f"{count:,} {what}" for what, count in games.tally.most_common()))
    print(f"{games.wrong_views} wrong views, {games.tracebacks} tracebacks")
    if games.back_s:
        rooms_s, players_s = games.back_s
        print(
            f"After kill -9, every room was back in {rooms_s:.1f} s, "
            f"and every player in {players_s:.1f} s"
        )


def report_parts(games: GamesReport) -> None:
    servers, whole = games.run.servers, games.run.whole
    cores = dict(zip(servers, map(str, cores_for(len(servers))), strict=True))
    cores[WORKERS] = "its server's"
    owned = dict(zip(servers, games.rooms_owned, strict=True))
    print("\n| Part | CPU for each command, µs | Core | Rooms |\n" + "|---" * 4 + "|")
    for part in whole.cpu_s:
        core = cores.get(part, "the players'")
        print(f"| {part} | {whole.cpu_us(part):.0f} | {core} | {owned.get(part, '')} |")
    print()


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=1000)
    parser.add_argument("--seats", type=int, default=6)
    parser.add_argument("--rate", type=float, default=1000, help="commands a second, in all")
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=["speed-painting", "acuity"])
    parser.add_argument("--servers", type=int, default=1, help="more than one share PostgreSQL")
    parser.add_argument("--postgresql", action="store_true", help="in place of SQLite")
    parser.add_argument("--all-seen", action="store_true", help="only what the whole room sees")
    parser.add_argument("--longest", action="store_true", help="long games, all from the start")
    parser.add_argument("--no-baselines", action="store_true")
    given, for_serve = parser.parse_known_args()
    workload = Workload(given.rooms, given.seats, given.rate, given.seconds)
    rng = Random(given.seed)
    allow_many_sockets()

    async with scratch_cluster(
        *SERVE_OPTIONS, *for_serve, servers=given.servers, postgresql=given.postgresql
    ) as cluster:
        games = await measure_games(
            cluster, workload, given.games, rng, all_seen=given.all_seen, longest=given.longest
        )
    runs = {"Game Night": games.run}
    for relay in () if given.no_baselines else RELAYS:
        runs[relay] = await measure_relay(relay, workload, rng)
    report_servers(runs)
    report_games(games)
    sys.exit(bool(games.wrong_views or games.tracebacks or games.run.unanswered))


if __name__ == "__main__":
    uvloop.run(main())
