"""The feats that a night's results show by themselves, whichever games were played."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from server.games.kit.feats import Feat, Figures
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.rankings.night import NightStanding

_PARTS_OF_A_POINT = 1000
_PODIUM = 3


class Progress(NamedTuple):
    """How one player's night has gone. It is stored in this order, so add fields at the end."""

    games: int = 0
    team_games: int = 0
    podiums: int = 0
    most_beaten: int = 0
    streak: int = 0
    """Wins up to now, with nobody else's win between them."""
    longest_streak: int = 0
    lowest_rank: int = 0
    """In the night's standings, after any game."""
    first_points: int = 0
    """This and the next two are of single games between rivals, in thousandths of a point."""
    last_points: int = 0
    least_points: int = 0


def add_contest(
    progress: dict[PlayerId, Progress],
    rank_of: Mapping[PlayerId, int],
    points: Mapping[PlayerId, Fraction],
    standings: list[NightStanding],
) -> None:
    """Adds a game between rivals. The standings are the night's, with that game in them."""
    worst_first = sorted(rank_of.values(), reverse=True)
    for row in standings:
        so_far, rank = progress[row.player], rank_of.get(row.player)
        streak = so_far.streak + 1 if rank == 1 else 0
        so_far = so_far._replace(
            streak=streak,
            longest_streak=max(so_far.longest_streak, streak),
            lowest_rank=max(so_far.lowest_rank, row.rank),
        )
        if rank is not None:
            above, below = points[row.player].as_integer_ratio()
            earned, is_first = _PARTS_OF_A_POINT * above // below, row.games == 1
            beaten = worst_first.index(rank)
            so_far = so_far._replace(
                podiums=so_far.podiums + (rank <= _PODIUM),
                most_beaten=max(so_far.most_beaten, beaten),
                first_points=earned if is_first else so_far.first_points,
                last_points=earned,
                least_points=earned if is_first else min(so_far.least_points, earned),
            )
        progress[row.player] = so_far


class Results(NamedTuple):
    progress: Mapping[PlayerId, Progress]
    standings: list[NightStanding]


def _of_rivals(figure: Callable[[Progress, NightStanding], int]) -> Callable[[Results], Figures]:
    return lambda night: {
        row.player: figure(night.progress[row.player], row) for row in night.standings
    }


def _podiums(night: Results) -> Figures:
    """They are nothing to praise in a room where everyone stands on one, or after last places."""
    has_crowd = len(night.standings) > 2 * _PODIUM
    proud = {one: it for one, it in night.progress.items() if it.most_beaten >= _PODIUM}
    return {one: it.podiums for one, it in proud.items()} if has_crowd else {}


RESULT_FEATS: tuple[Feat[Results], ...] = (
    Feat(
        name="comeback",
        measure=_of_rivals(lambda it, row: it.lowest_rank - row.rank),
        minimum=1,
        picture="climb",
        title=message("award-comeback"),
        best_title=message("award-comeback-best"),
        detail=lambda n: message("award-comeback-detail", n=n),
    ),
    Feat(
        name="streak",
        measure=_of_rivals(lambda it, _: it.longest_streak),
        minimum=2,
        picture="flame",
        title=message("award-streak"),
        best_title=message("award-streak-best"),
        detail=lambda n: message("award-streak-detail", n=n),
    ),
    Feat(
        name="improvement",
        measure=_of_rivals(
            lambda it, _: round((it.last_points - it.first_points) / _PARTS_OF_A_POINT)
        ),
        minimum=10,
        picture="climb",
        title=message("award-improvement"),
        best_title=message("award-improvement-best"),
        detail=lambda points: message("award-improvement-detail", points=points),
    ),
    Feat(
        name="wins",
        measure=_of_rivals(lambda _, row: row.wins),
        minimum=1,
        picture="trophy",
        title=message("award-wins"),
        best_title=message("award-wins-best"),
        detail=lambda n: message("award-wins-detail", n=n),
    ),
    Feat(
        name="steadiness",
        measure=_of_rivals(
            lambda it, row: it.least_points // _PARTS_OF_A_POINT if row.games > 1 else 0
        ),
        minimum=40,
        picture="rosette",
        title=message("award-steadiness"),
        detail=lambda points: message("award-steadiness-detail", points=points),
    ),
    Feat(
        name="podiums",
        measure=_podiums,
        minimum=1,
        picture="trophy",
        title=message("award-podiums"),
        detail=lambda n: message("award-podiums-detail", n=n),
    ),
    Feat(
        name="rivals-beaten",
        measure=_of_rivals(lambda it, _: it.most_beaten),
        minimum=2,
        picture="rosette",
        title=message("award-rivals-beaten"),
        detail=lambda n: message("award-rivals-beaten-detail", n=n),
    ),
    Feat(
        name="team-games",
        measure=lambda night: {one: it.team_games for one, it in night.progress.items()},
        minimum=1,
        picture="team",
        title=message("award-team-games"),
        detail=lambda n: message("award-team-games-detail", n=n),
    ),
)

TAKING_PART: Feat[Results] = Feat(
    name="games",
    measure=lambda night: {one: it.games for one, it in night.progress.items()},
    picture="rosette",
    title=message("award-games"),
    detail=lambda n: message("award-games-detail", n=n),
)
"""True of everyone, and so kept for those who would otherwise go without."""
