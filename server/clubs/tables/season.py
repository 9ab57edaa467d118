"""A season's table: each member's best nights, a night being worth their mean points for a game.

Sums are exact. They are whole numbers of one small unit, whose size depends on how many played in a
game and on how many games a night had, but not on how long the season is.
"""

from collections.abc import Collection, Sequence
from heapq import heappop, heappush
from math import lcm
from typing import NamedTuple

from server.clubs.tables.night import ClubNight
from server.games.kit.seats import PlayerId
from server.rankings.night import rounded


class SeasonStanding(NamedTuple):
    member: PlayerId
    rank: int
    points: int
    """Rounded to be shown. Ranks go by the exact sum."""
    nights: int
    """All on which they played a rival, whether or not among their best."""


class MovedStanding(NamedTuple):
    member: PlayerId
    rank: int
    points: int
    nights: int
    rank_before: int | None
    """None for someone who is new to the table."""
    points_before: int

    @property
    def climb(self) -> int:
        """Places gained, which is negative for a fall."""
        return (self.rank_before or self.rank) - self.rank

    @property
    def gain(self) -> int:
        return self.points - self.points_before


def season_table(
    nights: Sequence[ClubNight], best_nights: int | None, listed: Collection[PlayerId]
) -> list[SeasonStanding]:
    """Best first, of those who are `listed` and have played. Ties stay in the order of `listed`."""
    unit = _common_unit(nights)
    worths: dict[PlayerId, list[int]] = {member: [] for member in listed}
    for night in nights:
        finer = unit // night.scale
        for member, (points, games, _) in night.scores.items():
            if games and member in worths:
                worths[member].append(points * finer // games)
    sums = {one: sum(sorted(its, reverse=True)[:best_nights]) for one, its in worths.items() if its}
    rows: list[SeasonStanding] = []
    for place, member in enumerate(sorted(sums, key=sums.__getitem__, reverse=True), start=1):
        is_tied = rows and sums[rows[-1].member] == sums[member]
        rank, shown = rows[-1].rank if is_tied else place, rounded(sums[member], unit)
        rows.append(SeasonStanding(member, rank, shown, len(worths[member])))
    return rows


def moved(before: Sequence[SeasonStanding], after: Sequence[SeasonStanding]) -> list[MovedStanding]:
    was = {row.member: (row.rank, row.points) for row in before}
    return [MovedStanding._make((*row, *was.get(row.member, (None, 0)))) for row in after]


def running_points(
    nights: Sequence[ClubNight], best_nights: int | None, member: PlayerId
) -> list[float]:
    """Their points after each night, near enough for a chart."""
    best: list[float] = []
    after = []
    for night in nights:
        points, games, _ = night.scores.get(member, (0, 0, 0))
        if games:
            heappush(best, points / (night.scale * games))
        if best_nights and len(best) > best_nights:
            heappop(best)
        after.append(sum(best, 0.0))
    return after


def _common_unit(nights: Sequence[ClubNight]) -> int:
    """How many parts a point must have for every night's worth to be a whole number of them."""
    counts = {games for night in nights for _, games, _ in night.scores.values() if games}
    return lcm(*{night.scale for night in nights}) * lcm(*counts)
