"""Breaking ties in every fair way, since the rating model pays a tied group too little."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise, permutations
from typing import TypeVar

T = TypeVar("T")

_MOST_IN_EVERY_ORDER = 4
"""A larger group has too many orders, so its players only take turns at each place."""


def finishing_orders(groups: Sequence[Sequence[T]]) -> Iterator[tuple[list[T], float]]:
    """Orders with no ties, each with its share of 1. `groups` are the tied players, best first.

    Over these shares, each player spends equally long at each of the places that their group
    holds. The groups run through their own orders side by side, like hands on one clock, so that
    their numbers of orders add up instead of multiplying.
    """
    choices = [_orders(group) for group in groups]
    counts = {len(orders) for orders in choices}
    changes = sorted({Fraction(n, count) for count in counts for n in range(count + 1)})
    for start, end in pairwise(changes):
        chosen = (orders[start.numerator * len(orders) // start.denominator] for orders in choices)
        yield [one for order in chosen for one in order], float(end - start)


def _orders(group: Sequence[T]) -> Sequence[Sequence[T]]:
    if len(group) <= _MOST_IN_EVERY_ORDER:
        return list(permutations(group))
    return [[*group[n:], *group[:n]] for n in range(len(group))]
