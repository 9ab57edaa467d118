"""Where the lines and labels of the race for the title go. The template draws them."""

from collections.abc import Mapping, Sequence
from itertools import count
from math import ceil
from typing import NamedTuple

from server.games.kit.seats import PlayerId

_LABEL_HEIGHT = 14
"""As a percentage of the chart's, which leaves room for eight labels."""

_MOST_NIGHTS = 10
"""Over more, the gaps between the lines would be lost in their height."""
_MOST_LEVELS = 4
_MOST_TICKS = 6


class Line(NamedTuple):
    member: PlayerId
    points: list[tuple[float, float]]
    label_y: float
    at_ticks: list[int]
    """Their points after each night that has a tick, for those who cannot see the chart."""


class Race(NamedTuple):
    """Positions are percentages, from the top left."""

    lines: list[Line]
    levels: list[tuple[float, int]]
    """The height and the points of each horizontal rule."""
    ticks: list[tuple[float, int]]
    """The position and the number of some nights, always with the last."""


def race_chart(running: Mapping[PlayerId, Sequence[float]]) -> Race | None:
    """From members' points after each night, best first. A race takes two of each."""
    nights = len(next(iter(running.values()), ()))
    if len(running) < 2 or nights < 2:
        return None
    first = max(0, nights - _MOST_NIGHTS)
    shown = {member: [0, *points][first:] for member, points in running.items()}
    bottom = min(points[0] for points in shown.values())
    top = max(bottom + 1, *(points[-1] for points in shown.values()))

    def across(night: int) -> float:
        return round(100 * (night - first) / (nights - first), 1)

    def down(points: float) -> float:
        return round(100 * (top - points) / (top - bottom), 1)

    ticked = range(nights, first, -_round_step((nights - first) / _MOST_TICKS))[::-1]
    labels = _spread([down(points[-1]) for points in shown.values()])
    lines = [
        Line(
            member,
            [(across(night), down(so_far)) for night, so_far in enumerate(points, first)],
            label_y,
            [_as_in_table(points[night - first]) for night in ticked],
        )
        for (member, points), label_y in zip(shown.items(), labels, strict=True)
    ]
    step = _round_step((top - bottom) / _MOST_LEVELS)
    levels = range(ceil(bottom / step) * step, int(top) + 1, step)
    return Race(lines, [(down(it), it) for it in levels], [(across(it), it) for it in ticked])


def _as_in_table(points: float) -> int:
    """A half goes up, even where a sum of floats falls a hair short of it."""
    return int(round(points, 6) + 0.5)


def _round_step(least: float) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step >= least))


def _spread(heights: Sequence[float]) -> list[float]:
    """Each label goes down until it clears the one above, but leaves room for those below."""
    spread: list[float] = []
    for index, height in enumerate(heights):
        highest = spread[-1] + _LABEL_HEIGHT if spread else 0
        lowest = 100 - _LABEL_HEIGHT * (len(heights) - 1 - index)
        spread.append(round(min(max(height, highest), lowest), 1))
    return spread
