"""Part-painted grids in which the next step needs one particular technique.

A random grid is painted as the solver would paint it, with a number or a color given away wherever
the techniques are stuck, until the wanted one comes up. That is far cheaper than making a whole
puzzle. The rest of the grid may have several solutions, but the techniques are sound, so what
they settle next has only one answer.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from server.games.acrylogic.explaining.hints import next_to_paint
from server.games.acrylogic.explaining.steps import Step, as_steps
from server.games.acrylogic.grid import Grid, borders
from server.games.acrylogic.solving.budget import Budget
from server.games.acrylogic.solving.candidates import Sheet, aspects, each, every_paint, is_single
from server.games.acrylogic.solving.generator import true_mark
from server.games.acrylogic.solving.techniques.deduction import Deduction, Fact, Technique
from server.games.acrylogic.solving.techniques.levels import LEVEL_OF, deduce, hardest
from server.games.acrylogic.solving.techniques.marks import lone_mark

FEWEST_OPEN_SQUARES = 3
"""With fewer, the answer is simply whatever is missing."""

_MARKED = 0.5, 0.75
_GIVEN = 0.2


class Position(NamedTuple):
    grid: Grid
    painted: Sheet
    goal: Fact
    """A number or a color that can be painted next."""
    steps: tuple[Step, ...]


def find_position(
    technique: Technique, size: int, most_steps: int, rng: Random, budget: Budget
) -> Position:
    """Raises TooHardError if the budget runs out first."""
    while True:
        found = _positions_in_one_grid(technique, size, rng, budget)
        if short := [one for one in found if len(one.steps) <= most_steps]:
            return rng.choice(short)


def _positions_in_one_grid(
    technique: Technique, size: int, rng: Random, budget: Budget
) -> Iterator[Position]:
    grid, truths = _random_grid(size, rng)
    painted = Sheet.blank(grid)
    goals = truths[: round(_GIVEN * len(truths))]
    while True:
        for square, family in goals:
            painted.candidates[square] &= family
        if sum(not is_single(paints) for paints in painted.candidates) < FEWEST_OPEN_SQUARES:
            return
        way, goals = next_to_paint(painted, deduce(painted.copy(), budget, LEVEL_OF[technique]))
        if not goals:
            goals = [next(truth for truth in truths if not _holds(painted, truth))]
        elif _turns_on(technique, painted, way, goal := rng.choice(goals)):
            yield Position(grid, painted.copy(), goal, tuple(as_steps(painted, way)))


def _random_grid(size: int, rng: Random) -> tuple[Grid, list[Fact]]:
    """With the number and the color of each of its squares, in random order."""
    paints = rng.sample(list(each(every_paint(size))), size * size)
    solution = Sheet(size, [], paints).solution()
    marked = rng.sample(borders(size), round(rng.uniform(*_MARKED) * len(borders(size))))
    marks = tuple(true_mark(solution, border, is_sum=rng.random() < 0.5) for border in marked)
    truths = [
        Fact(square, aspect.widen(paint))
        for square, paint in enumerate(paints)
        for aspect in aspects(size)
    ]
    return Grid(size, marks), rng.sample(truths, len(truths))


def _turns_on(technique: Technique, painted: Sheet, way: list[Deduction], goal: Fact) -> bool:
    """Whether the way uses nothing else of this technique's level, and there is no shortcut.

    The ladder has tried every easier technique already, except that it reads lone marks last.
    """
    level = hardest(way)
    if {one.technique for one in way if LEVEL_OF[one.technique] == level} != {technique}:
        return False
    if level == "hard" and any(len(one.group) > 2 for one in way if one.technique == technique):
        return False  # Nobody finds a larger group without pencil marks.
    by_marks = painted.copy()
    for deduction in lone_mark(by_marks):
        deduction.apply(by_marks)
    return technique == "lone mark" or not _holds(by_marks, goal)


def _holds(sheet: Sheet, fact: Fact) -> bool:
    return not sheet.candidates[fact.square] & ~fact.paints
