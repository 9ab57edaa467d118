"""Kills a real server at random moments under play: `python -m benchmarks.faults`."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from benchmarks.faults.audit import print_account
from benchmarks.faults.forking import ForkedServer
from benchmarks.faults.run import run_seed
from benchmarks.serving import Server

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--kills", type=int, default=200, help="in each run")
parser.add_argument("--runs", type=int, default=1, help="side by side, each on its own database")
parser.add_argument("--seed", type=int, default=1, help="of the first run")
parser.add_argument("--cold", action="store_true", help="a new interpreter for each server")
given = parser.parse_args()

with ProcessPoolExecutor(given.runs, get_context("spawn")) as pool:
    run = partial(run_seed, kills=given.kills, kind=Server if given.cold else ForkedServer)
    ledgers = list(pool.map(run, range(given.seed, given.seed + given.runs)))
sys.exit(not print_account(ledgers))
