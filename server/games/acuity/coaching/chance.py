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


def of_so_few(count: int, tries: int, share: float) -> float:
    """The binomial test: `count` or fewer tries came off, where that share of them should."""
    return sum(comb(tries, n) * share**n * (1 - share) ** (tries - n) for n in range(count + 1))
