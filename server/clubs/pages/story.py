"""The lead story: what the latest night did at the top of a season's table."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from server.clubs.tables.season import MovedStanding

Kind = Literal[
    "title", "level", "catches", "early-lead", "takes-lead", "breaks-tie", "closes-in",
    "pulls-away", "stays",
]  # fmt: skip

_NOTICEABLE = 3
"""Points are rounded, so a gap that seems to have changed by less may hardly have changed."""

_Rows = Sequence[MovedStanding]


class Headline(NamedTuple):
    kind: Kind
    heroes: _Rows
    rivals: _Rows = ()


class Story(NamedTuple):
    headline: Headline
    leaders: _Rows
    chasers: _Rows
    """Those who come next, of whom there are several if they tie."""
    climbers: _Rows
    """Those behind the leaders who gained the most places."""


def lead_story(table: _Rows, *, is_over: bool) -> Story | None:
    if not table:
        return None
    leaders = [row for row in table if row.rank == 1]
    rest = table[len(leaders) :]
    chasers = [row for row in rest if row.rank == rest[0].rank]
    if is_over:
        return Story(Headline("title", leaders), leaders, chasers, [])
    best_climb = max((row.climb for row in rest), default=0)
    climbers = [row for row in rest if row.climb == best_climb > 0]
    return Story(_headline(table, leaders, chasers), leaders, chasers, climbers)


def _headline(table: _Rows, leaders: _Rows, chasers: _Rows) -> Headline:
    former = [row for row in table if row.rank_before == 1]
    held = [row for row in leaders if row.rank_before == 1]
    risen = [row for row in leaders if row.rank_before != 1]
    if len(leaders) > 1:
        return Headline("catches", risen, held) if risen and held else Headline("level", leaders)
    if not former:
        return Headline("early-lead", leaders)
    if risen:
        return Headline("takes-lead", leaders, former)
    if len(former) > 1:
        return Headline("breaks-tie", leaders)
    return _defense(leaders[0], chasers, table[1:])


def _defense(leader: MovedStanding, chasers: _Rows, rest: _Rows) -> Headline:
    """For someone who led alone, and still does."""
    if chasers:
        before = leader.points_before - max(row.points_before for row in rest)
        growth = leader.points - chasers[0].points - before
        if min(growth, leader.gain - chasers[0].gain) >= _NOTICEABLE:
            return Headline("pulls-away", [leader])
        if growth <= -_NOTICEABLE:
            return Headline("closes-in", chasers, [leader])
    return Headline("stays", [leader])
