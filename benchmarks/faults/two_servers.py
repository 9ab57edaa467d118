"""Times every room's return after overlapping outages of two servers, PostgreSQL and Redis.

    python -m benchmarks.faults.two_servers [--runs 4] [--outages 50] [--seed 1] [--rooms 60]

A run has a cluster of its own, and its outages come in waves. `--seed 7 --runs 1` repeats the run
with that seed. An outage is printed with the second of its wave at which it begins, plus those for
which it lasts. Exits with 1 if a return is too slow or an audit fails.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median

import uvloop

from benchmarks.faults.audit import print_account
from benchmarks.faults.cluster_run import ClusterReport, run_cluster
from benchmarks.faults.outages import Outage, draw_outages

TARGET_S = 10


def run_seed(seed: int, outages: int, rooms: int) -> ClusterReport:
    rng = Random(seed)
    plan: list[list[Outage]] = []
    while sum(map(len, plan)) < outages:
        plan.append(draw_outages(rng))
    return uvloop.run(run_cluster(plan, rooms, rng))


def summarize(reports: list[ClusterReport]) -> bool:
    """Whether all is well."""
    waves = [wave for report in reports for wave in report.waves]
    slowest = [wave.back_s[-1] for wave in waves]
    in_time = sum(seconds <= TARGET_S for seconds in slowest)
    print(f"\n| Outages | Waves | Within {TARGET_S} s | Slowest room: median, s | Longest, s |")
    print("|---" * 5 + "|")
    print(
        f"| {sum(len(wave.outages) for wave in waves)} | {len(waves)} | {in_time} "
        f"| {median(slowest):.1f} | {max(slowest):.1f} |\n"
    )
    return print_account([report.ledger for report in reports]) and in_time == len(waves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=4)
    parser.add_argument("--outages", type=int, default=50, help="in each run, at least")
    parser.add_argument("--seed", type=int, default=1, help="of the first run")
    parser.add_argument("--rooms", type=int, default=60)
    parser.add_argument("--at-once", type=int, default=2, help="runs side by side")
    parser.add_argument("--logs", type=Path, help="a folder for each run's logs")
    given = parser.parse_args()
    seeds, reports = range(given.seed, given.seed + given.runs), []

    print("| Seed | Outages | Median room, s | Slowest room, s |\n" + "|---" * 4 + "|")
    with ProcessPoolExecutor(given.at_once, get_context("spawn")) as pool:
        finished = pool.map(partial(run_seed, outages=given.outages, rooms=given.rooms), seeds)
        for seed, report in zip(seeds, finished, strict=True):
            reports.append(report)
            for wave in report.waves:
                print(
                    f"| {seed} | {', '.join(map(str, wave.outages))} | {median(wave.back_s):.1f} "
                    f"| {wave.back_s[-1]:.1f} |",
                    flush=True,
                )
            if given.logs:
                given.logs.mkdir(parents=True, exist_ok=True)
                stories = [wave.story for wave in report.waves]
                (given.logs / f"{seed}.log").write_text("\n".join([*stories, *report.logs]))
    sys.exit(not summarize(reports))


if __name__ == "__main__":
    main()
