"""What the fuzzers share: their options, and their report."""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass, field
from typing import NoReturn

from benchmarks.serving import Server


def options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=1)
    return parser


def server_options(description: str | None) -> argparse.ArgumentParser:
    parser = options(description)
    parser.add_argument("--postgresql", action="store_true", help="in place of SQLite")
    return parser


@dataclass
class Findings:
    outcomes: Counter[str] = field(default_factory=Counter)
    """They show how deep the inputs got: a fuzzer that is always refused proves little."""
    faults: list[str] = field(default_factory=list)

    def fault(self, description: str) -> None:
        self.faults.append(description)
        print(f"FAULT {description}", flush=True)

    def check_log(self, server: Server) -> None:
        if server.tracebacks():
            self.fault(f"in the server's log:\n{server.log.read_text()}")

    def report(self) -> NoReturn:
        for outcome, count in sorted(self.outcomes.items()):
            print(f"{count:9,}  {outcome}")
        print(f"{self.outcomes.total():,} inputs, {len(self.faults)} faults")
        sys.exit(bool(self.faults))
