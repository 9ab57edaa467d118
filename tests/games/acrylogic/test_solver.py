from random import Random

import pytest

from server.games.acrylogic.grid import Grid, Mark, broken_marks
from server.games.acrylogic.paints import SIZES, mark_values, palette
from server.games.acrylogic.solving.budget import Budget, TooHardError
from server.games.acrylogic.solving.candidates import Sheet, paints_where
from server.games.acrylogic.solving.solver import solutions
from server.games.acrylogic.solving.supply import has_enough_paint
from tests.games.acrylogic.sample_grids import (
    FRIDAY,
    FRIDAY_SOLUTION,
    SIX_GREENS,
    count_solutions,
    planted,
)


def test_finds_the_one_solution():
    assert solutions(FRIDAY) == [FRIDAY_SOLUTION]


@pytest.mark.parametrize("size", SIZES)
def test_a_blank_grid_takes_few_steps(size):
    found = solutions(Grid(size, ()), limit=3, budget=Budget(20_000))
    assert len(set(found)) == 3
    assert all(sorted(sum(solution, ())) == sorted(palette(size)) for solution in found)


@pytest.mark.parametrize("seed", range(60))
def test_agrees_with_an_independent_counter(seed):
    rng = Random(seed)
    grid, _ = planted(rng.choice((3, 4)), rng, marked=0.95)
    if seed % 2:
        changed = Mark(grid.marks[0].between, rng.choice(mark_values(grid.size)))
        grid = Grid(grid.size, (changed, *grid.marks[1:]))
    found = solutions(grid, limit=10)
    assert len(set(found)) == count_solutions(grid, limit=10)
    assert not any(broken_marks(grid, solution) for solution in found)


def test_a_contradiction_by_counting_takes_few_steps():
    assert solutions(SIX_GREENS, budget=Budget(100_000)) == []


def test_a_contradiction_by_parity_is_found():
    # Each odd sum needs an odd number, and a 5×5 has ten.
    across = [((row, column), (row, column + 1)) for row in range(5) for column in (0, 2)]
    marked = [*across, ((0, 4), (1, 4))]
    grid = Grid(5, tuple(Mark(border, (3, 5)[at % 2]) for at, border in enumerate(marked)))
    assert solutions(grid) == []
    assert solutions(grid.without(grid.marks[0]))


def test_a_mark_that_nothing_makes_has_no_solution():
    assert solutions(Grid(3, (Mark(((0, 0), (0, 1)), "black"),))) == []


@pytest.mark.parametrize("seed", range(30))
def test_there_is_enough_paint_wherever_there_is_a_solution(seed):
    rng = Random(seed)
    grid, _ = planted(rng.choice(SIZES), rng, marked=rng.random())
    assert has_enough_paint(Sheet.blank(grid), Budget())


def test_three_squares_cannot_share_two_paints():
    sheet = Sheet.blank(Grid(3, ()))
    sheet.candidates[:3] = [paints_where(3, lambda paint: paint in palette(3)[:2])] * 3
    assert not has_enough_paint(sheet, Budget())


def test_gives_up_when_its_budget_or_the_one_around_it_runs_out():
    for budget in (Budget(500), Budget(within=Budget(500))):
        with pytest.raises(TooHardError):
            solutions(SIX_GREENS, budget=budget)


def test_names_the_marks_that_a_wrong_grid_breaks():
    top, middle, (first, second, third) = FRIDAY_SOLUTION
    assert broken_marks(FRIDAY, FRIDAY_SOLUTION) == []
    assert broken_marks(FRIDAY, (top, middle, (second, first, third))) == [
        Mark(((1, 0), (2, 0)), "purple"),
        Mark(((1, 1), (2, 1)), "orange"),
    ]
