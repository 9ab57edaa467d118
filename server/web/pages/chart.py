"""Where a rating chart's points and lines go. The template draws them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor

from server.rankings.ratings import Skill
from server.storage.history.careers import RatingPoint

_STEPS = (25, 50, 100, 200, 500, 1000)
_MOST_LINES = 4


@dataclass(frozen=True, slots=True)
class Chart:
    """Positions are percentages, from the top left."""

    points: list[tuple[float, float, RatingPoint]]
    lines: list[tuple[float, int]]


def rating_chart(points: Sequence[RatingPoint], *, by_date: bool) -> Chart | None:
    if not points:
        return None
    if points[0].number == 1 and not by_date:
        points = [RatingPoint(0, points[0].at, Skill().rating), *points]
    lowest, highest = min(one.rating for one in points), max(one.rating for one in points)
    step = next((step for step in _STEPS if highest - lowest <= step * _MOST_LINES), _STEPS[-1])
    bottom, top = floor((lowest - 1) / step) * step, ceil((highest + 1) / step) * step
    along = [point.at.timestamp() if by_date else point.number for point in points]
    span = along[-1] - along[0]

    def height(rating: int) -> float:
        return round(100 * (top - rating) / (top - bottom), 1)

    return Chart(
        [
            (round(100 * (x - along[0]) / span, 1) if span else 50, height(point.rating), point)
            for x, point in zip(along, points, strict=True)
        ],
        [(height(rating), rating) for rating in range(bottom, top + 1, step)],
    )
