"""A season's table: each member's best nights, a night being worth their mean points for a game."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from fractions import Fraction
from typing import NamedTuple

from server.clubs.tables.totals import ClubNight
from server.games.kit.seats import PlayerId
from server.rankings.night import NightTotal, night_standings


class SeasonStanding(NamedTuple):
    member: PlayerId
    rank: int
    points: int
    """Rounded to be shown. Ranks go by the exact sum."""
    nights: int
    """All on which they played a rival, whether or not among their best."""


def season_table(
    nights: Iterable[ClubNight], best_nights: int | None, listed: Collection[PlayerId]
) -> list[SeasonStanding]:
    """Best first, of those who are `listed` and have played."""
    worths = defaultdict(list)
    for night in nights:
        for member, total in night.totals.items():
            if total.games and member in listed:
                worths[member].append(total.points / total.games)
    sums = {
        member: NightTotal(sum(sorted(theirs, reverse=True)[:best_nights], Fraction()), len(theirs))
        for member, theirs in worths.items()
    }
    return [SeasonStanding(it.player, it.rank, it.points, it.games) for it in night_standings(sums)]
