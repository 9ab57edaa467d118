"""A painter's pace on one grid, beside that of whoever else did it best."""

from dataclasses import dataclass
from itertools import pairwise

from server.games.acrylogic.coaching.notes import RightSoFar, Work
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms

_MOST_LEVELS = 120
"""A chart the width of a phone can show no more, however long someone dithers."""


@dataclass(frozen=True, slots=True)
class Run:
    """Its times count from when this player got the grid, and include any penalty."""

    player: PlayerId
    levels: list[RightSoFar]
    ended_at: Ms
    is_solved: bool
    """Whether it ended with the announcement of a right grid."""

    @property
    def right(self) -> int:
        return self.levels[-1].right

    def right_at(self, time: Ms) -> int:
        return next(level.right for level in reversed(self.levels) if level.at <= time)

    def reached(self, right: int) -> Ms | None:
        return next((level.at for level in self.levels if level.right >= right), None)


@dataclass(frozen=True, slots=True)
class Pace:
    own: Run
    rival: Run | None
    """The grid's winner or, for the winner, the runner-up."""
    squares: int

    @property
    def span(self) -> Ms:
        return max(self.own.ended_at, self.rival.ended_at if self.rival else 0, 1)

    def line(self, run: Run) -> list[tuple[float, float]]:
        """The corners of a run's staircase, as percentages from the top left of a chart."""
        levels = run.levels[:: len(run.levels) // _MOST_LEVELS + 1]
        stairs = [*levels, run.levels[-1], RightSoFar(run.ended_at, run.right)]
        return [
            (round(100 * at / self.span, 1), round(100 - 100 * level.right / self.squares, 1))
            for level, following in pairwise(stairs)
            for at in (level.at, following.at)
        ]


def pace_of(work: Work) -> Pace:
    others = (_run(work, player) for player in work.levels if player != work.player)
    best = min(others, key=_standing, default=None)
    return Pace(_run(work, work.player), best, work.round.puzzle.grid.size**2)


def _run(work: Work, player: PlayerId) -> Run:
    this, levels = work.round, work.levels[player]
    if player not in this.announced:
        ended_at = work.lasted - this.wait(player) + this.time_penalty
        return Run(player, levels, max(ended_at, levels[-1].at), is_solved=False)
    is_solved = levels[-1].right == this.puzzle.grid.size**2
    return Run(player, levels, this.painting_time(player), is_solved)


def _standing(run: Run) -> tuple[bool, int, Ms]:
    """Least is best: a solved grid, then the most squares right, then the soonest."""
    return not run.is_solved, -run.right, run.ended_at if run.is_solved else run.levels[-1].at
