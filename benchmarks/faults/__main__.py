"""Kills a real server at random moments under play: `python -m benchmarks.faults`."""

import argparse
import asyncio
import sys

from benchmarks.faults.forking import ForkedServer
from benchmarks.faults.run import run
from benchmarks.serving import Server

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--kills", type=int, default=200)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--cold", action="store_true", help="a new interpreter for each server")
given = parser.parse_args()
kind = Server if given.cold else ForkedServer

ledger = asyncio.run(
    run(given.kills, given.seed, kind, lambda n: print(n, end="\r", file=sys.stderr))
)
for what, count in sorted(ledger.counts.items()):
    print(f"{count:7,}  {what}")
print(*ledger.faults, f"{len(ledger.faults)} faults", sep="\n")
sys.exit(bool(ledger.faults))
