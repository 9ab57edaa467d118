"""How much CPU time it takes to make and check Acrylogic grids.

Run `python -m benchmarks.grids`. It exits with 1 if a figure misses its target.
"""

import platform
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from server.games.acrylogic.explaining.hints import explain
from server.games.acrylogic.grid import Grid, Mark, borders
from server.games.acrylogic.magazine import LEVELS, Level
from server.games.acrylogic.paints import SIZES, mark_values
from server.games.acrylogic.solving.budget import TooHardError
from server.games.acrylogic.solving.diagnosis import diagnose
from server.games.acrylogic.solving.generator import generate_puzzles
from server.games.acrylogic.solving.plan import plan_magazine
from server.games.acrylogic.solving.solver import solutions
from server.games.acrylogic.solving.techniques.levels import grade
from server.magazines.file_format import (
    MAX_GRIDS,
    MagazineError,
    check,
    read_magazine,
    write_magazine,
)

GRIDS_A_LEVEL = 30
MAGAZINES = 30
AWKWARD_GRIDS = 2000


class Sample(NamedTuple):
    grids: list[Grid]
    making: list[float]
    checking: list[float]


def main() -> int:
    print(f"Python {platform.python_version()} on {platform.machine()}, CPU time\n")
    print(
        "| Size | Level | Make, median | Make, slowest | Check, median | Marks | Crossed | Steps |"
    )
    print("|---|---|---|---|---|---|---|---|")
    samples = {(size, level): _sample(size, level) for size in SIZES for level in LEVELS}

    plan = plan_magazine(None, None)
    magazines = [
        _seconds(partial(list, generate_puzzles(plan, Random(seed)))) for seed in range(MAGAZINES)
    ]
    fours = [samples[4, level] for level in LEVELS]
    targets = [
        ("Checking a 4×4, median", median(t for four in fours for t in four.checking), 0.003),
        ("Making a 4×4, median at the slowest level", max(median(f.making) for f in fours), 0.3),
        ("Making the default magazine, median", median(magazines), 1),
        ("Making the default magazine, slowest", max(magazines), 1),
    ]
    print()
    for name, seconds, target in targets:
        print(f"{name}: {_ms(seconds)} (target {_ms(target)})")
    _report_awkward_grids()
    _report_file("expert 5×5s", samples[5, "expert"].grids)
    return int(any(seconds > target for _, seconds, target in targets))


def _sample(size: int, level: Level) -> Sample:
    sample = Sample([], [], [])
    puzzles = generate_puzzles(((size, level),) * GRIDS_A_LEVEL, Random(1))
    for _ in range(GRIDS_A_LEVEL):
        sample.making.append(_seconds(lambda: sample.grids.append(next(puzzles).grid)))
    sample.checking.extend(_seconds(partial(solutions, grid)) for grid in sample.grids)
    columns = (
        f"{size}×{size}",
        level,
        _ms(median(sample.making)),
        _ms(max(sample.making)),
        _ms(median(sample.checking)),
        _span([len(grid.marks) for grid in sample.grids]),
        _span([sum(mark.crossed for mark in grid.marks) for grid in sample.grids]),
        f"{median(len(explain(grid)) for grid in sample.grids):.0f}",
    )
    print(f"| {' | '.join(columns)} |", flush=True)
    return sample


def _report_awkward_grids() -> None:
    grids = list(_awkward_grids(Random(1)))
    print(f"A 5×5 with no marks: {_ms(_seconds(partial(diagnose, Grid(5, ()))))}")
    slowest: list[Grid] = []
    for work in (solutions, grade, diagnose):
        times = {grid: _seconds(partial(work, grid)) for grid in grids}
        slowest.append(max(times, key=times.__getitem__))
        print(
            f"{work.__name__} on {AWKWARD_GRIDS} awkward 5×5s: "
            f"median {_ms(median(times.values()))}, slowest {_ms(max(times.values()))}"
        )
    _report_file("copies of the solver's slowest", slowest[:1])


def _awkward_grids(rng: Random) -> Iterator[Grid]:
    """Few kinds of mark, spread thinly: these fail by counting, and seldom in one spot."""
    for _ in range(AWKWARD_GRIDS):
        values = rng.sample(mark_values(5), rng.randint(1, 4))
        marked = rng.sample(borders(5), rng.randint(4, 22))
        if rng.random() < 0.5:
            marked = [
                border
                for index, border in enumerate(marked)
                if not any(set(border) & set(earlier) for earlier in marked[:index])
            ]
        crossed = rng.choice((0, 0, 0.3, 0.8))
        yield Grid(5, tuple(Mark(at, rng.choice(values), rng.random() < crossed) for at in marked))


def _report_file(name: str, grids: list[Grid]) -> None:
    data = write_magazine(None, (grids * MAX_GRIDS)[:MAX_GRIDS]).encode()
    checked: list[object] = []
    seconds = _seconds(lambda: checked.extend(check(read_magazine(data))))
    print(f"A file of {MAX_GRIDS} {name}: {len(checked)} checked in {seconds:.1f} s")


def _seconds(work: Callable[[], object]) -> float:
    """Giving up counts as an answer."""
    start = process_time()
    with suppress(TooHardError, MagazineError):
        work()
    return process_time() - start


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 0.01 else f"{seconds * 1000:,.0f} ms"


def _span(counts: list[int]) -> str:
    return "–".join(str(count) for count in sorted({min(counts), max(counts)}))


if __name__ == "__main__":
    sys.exit(main())
