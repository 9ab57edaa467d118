"""How often luck alone would give figures as bad as these. Each test is one-sided."""

from collections.abc import Sequence
from math import comb, sqrt
from statistics import NormalDist


def of_being_slower(times: Sequence[int], others: Sequence[int]) -> float:
    """The Mann-Whitney test, which goes by order alone, so that one long think proves nothing."""
    pairs = len(times) * len(others)
    lost = sum((time > other) + (time == other) / 2 for time in times for other in others)
    spread = sqrt(pairs * (len(times) + len(others) + 1) / 12)
    return 1 - NormalDist(pairs / 2, spread).cdf(lost)


def of_so_many(count: int, among: int, *, total: int, among_all: int) -> float:
    """Fisher's exact test: `count` or more of `total` things fell on a part of `among_all`."""
    ways = (comb(among, n) * comb(among_all - among, total - n) for n in range(count, total + 1))
    return sum(ways) / comb(among_all, total)


def of_so_few(count: int, chances: Sequence[float]) -> float:
    """That `count` or fewer come off, of independent tries which each have their own chance."""
    exactly = [1.0] + [0.0] * count
    for chance in chances:
        exactly = [
            same * (1 - chance) + fewer * chance
            for same, fewer in zip(exactly, [0.0, *exactly], strict=False)
        ]
    return sum(exactly)
