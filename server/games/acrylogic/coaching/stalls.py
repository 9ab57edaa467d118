"""Where a painter was stuck longest, and the deduction that was there to be made."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from server.games.acrylogic.canvas import Canvas, SquareContents, errors
from server.games.acrylogic.coaching.notes import Brushstroke, Work
from server.games.acrylogic.explaining.hints import Hint, hint
from server.games.acrylogic.grid import Solution, Square
from server.games.acrylogic.magazine import Puzzle
from server.games.acrylogic.solving.budget import Budget
from server.games.acrylogic.solving.techniques.deduction import Technique
from server.games.acrylogic.solving.techniques.levels import LEVEL_OF
from server.games.kit.timing import Ms

SHORTEST_STALL: Ms = 5000

_SOLVER_STEPS = 50_000
"""Far fewer than a grid is graded with, since a page is waiting."""


class Stall(NamedTuple):
    """A time at work in which nothing right was added to the grid."""

    lasted: Ms
    canvas: Canvas
    """As it stood when that time began."""
    is_opening: bool


@dataclass(frozen=True, slots=True)
class WayOut:
    known: Canvas
    """The numbers and colors that the player had right. The hint rests on nothing else."""
    wrong: tuple[Square, ...]
    hint: Hint | None
    """None where the solver finds no deduction that a person could follow."""

    @property
    def skill(self) -> Technique | None:
        """The hardest on the way."""
        used = (step.technique for step in self.hint.steps) if self.hint else ()
        return max(used, key=list(LEVEL_OF).index, default=None)


def longest_stall(work: Work) -> Stall | None:
    longest = max(_stalls(work), key=lambda stall: stall.lasted)
    return longest if longest.lasted >= SHORTEST_STALL else None


def way_out(puzzle: Puzzle, canvas: Canvas) -> WayOut:
    known = _right_parts(canvas, puzzle.solution)
    squares = [[(dab.number, dab.color) for dab in cells] for cells in known]
    found = hint(puzzle.grid, puzzle.solution, squares, Budget(_SOLVER_STEPS))
    is_reasoned = found and all(step.technique in LEVEL_OF for step in found.steps)
    return WayOut(
        known, errors(canvas, puzzle.solution, so_far=True), found if is_reasoned else None
    )


def _stalls(work: Work) -> Iterator[Stall]:
    """Looking over a grid that is all right is no stall, since nothing is left to deduce."""
    solution = work.round.puzzle.solution
    gains = [(stroke.at, stroke.after) for stroke in work.strokes if _is_gain(stroke, solution)]
    bounds = [(0, work.strokes[0].before), *gains, (work.worked, work.strokes[-1].after)]
    for index, ((began, canvas), (ended, _)) in enumerate(pairwise(bounds)):
        if errors(canvas, solution):
            yield Stall(ended - began, canvas, is_opening=index == 0)


def _is_gain(stroke: Brushstroke, solution: Solution) -> bool:
    row, column = stroke.square
    old, new, answer = stroke.before[row][column], stroke.after[row][column], solution[row][column]
    return old.number != new.number == answer.number or old.color != new.color == answer.color


def _right_parts(canvas: Canvas, solution: Solution) -> Canvas:
    return tuple(
        tuple(
            SquareContents(
                dab.number if dab.number == paint.number else None,
                dab.color if dab.color == paint.color else None,
            )
            for dab, paint in zip(cells, paints, strict=True)
        )
        for cells, paints in zip(canvas, solution, strict=True)
    )
