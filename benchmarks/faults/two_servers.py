"""Times every room's return after overlapping outages of two servers, PostgreSQL and Redis.

    python -m benchmarks.faults.two_servers [--runs 50] [--seed 1] [--rooms 60] [--at-once 3]

`--seed 7 --runs 1` repeats the run with that seed. An outage is printed with the second at which
it begins, plus those for which it lasts. Exits with 1 if a run is too slow or fails its audit.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median

import uvloop

from benchmarks.faults.cluster_run import ClusterReport, run_cluster
from benchmarks.faults.outages import draw_outages

TARGET_S = 10


def run_seed(seed: int, rooms: int) -> ClusterReport:
    rng = Random(seed)
    return uvloop.run(run_cluster(draw_outages(rng), rooms, rng))


def summarize(reports: list[ClusterReport]) -> bool:
    """Whether all is well."""
    slowest = [report.back_s[-1] for report in reports]
    in_time = sum(seconds <= TARGET_S for seconds in slowest)
    faults = [fault for report in reports for fault in report.ledger.faults]
    print(f"\n| Runs | Within {TARGET_S} s | Slowest room: median, s | Longest, s | Faults |")
    print("|---" * 5 + "|")
    print(
        f"| {len(reports)} | {in_time} | {median(slowest):.1f} | {max(slowest):.1f} "
        f"| {len(faults)} |\n"
    )
    counts = sum((report.ledger.counts for report in reports), Counter[str]())
    print(*(f"{count:7,}  {what}" for what, count in sorted(counts.items())), *faults, sep="\n")
    return in_time == len(reports) and not faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1, help="of the first run")
    parser.add_argument("--rooms", type=int, default=60)
    parser.add_argument("--at-once", type=int, default=3, help="runs side by side")
    parser.add_argument("--logs", type=Path, help="a folder for each run's logs")
    given = parser.parse_args()
    seeds, reports = range(given.seed, given.seed + given.runs), []

    print("| Seed | Outages | Median room, s | Slowest room, s | Faults |\n" + "|---" * 5 + "|")
    with ProcessPoolExecutor(given.at_once, get_context("spawn")) as pool:
        finished = pool.map(partial(run_seed, rooms=given.rooms), seeds)
        for seed, report in zip(seeds, finished, strict=True):
            reports.append(report)
            print(
                f"| {seed} | {', '.join(map(str, report.outages))} | {median(report.back_s):.1f} "
                f"| {report.back_s[-1]:.1f} | {len(report.ledger.faults)} |",
                flush=True,
            )
            if given.logs:
                given.logs.mkdir(parents=True, exist_ok=True)
                (given.logs / f"{seed}.log").write_text(report.story)
    sys.exit(not summarize(reports))


if __name__ == "__main__":
    main()
