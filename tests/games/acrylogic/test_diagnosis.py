from random import Random

import pytest

from server.games.acrylogic.grid import Grid, Mark, broken_marks
from server.games.acrylogic.paints import mark_values
from server.games.acrylogic.solving.diagnosis import Ambiguity, Conflict, diagnose
from server.games.acrylogic.solving.techniques import levels
from tests.games.acrylogic.sample_grids import (
    FRIDAY,
    SIX_GREENS,
    count_solutions,
    drawn,
    generated,
    planted,
)


def test_one_solution_comes_with_its_level():
    puzzle = generated(4, "medium")[0]
    assert diagnose(puzzle.grid) == puzzle


def test_one_solution_beyond_the_ladder_is_expert(monkeypatch):
    puzzle = generated(3, "expert")[0]
    monkeypatch.setattr(levels, "what_if", lambda *_: None)
    assert levels.grade(puzzle.grid) is None
    assert diagnose(puzzle.grid) == puzzle


def test_several_solutions_come_with_the_squares_that_differ():
    grid = Grid(3, FRIDAY.marks[:-3])
    found = diagnose(grid)
    assert isinstance(found, Ambiguity)
    first, second = found.solutions
    assert broken_marks(grid, first) == broken_marks(grid, second) == []
    assert found.squares
    for row, column in (divmod(square, 3) for square in range(9)):
        assert (first[row][column] != second[row][column]) == ((row, column) in found.squares)


def test_a_conflict_leaves_out_the_innocent_marks():
    grid = drawn("""
        . 2 . 6 .
        green - purple
        . orange . - .
        - 4 -
        . - . red .
    """)
    assert diagnose(grid) == Conflict(grid.marks[:2])


def test_a_conflict_by_counting():
    grid = Grid(5, (*SIX_GREENS.marks, Mark(((4, 0), (4, 1)), 4)))
    assert diagnose(grid) == Conflict(SIX_GREENS.marks)


@pytest.mark.parametrize("seed", range(10))
def test_a_conflict_is_minimal(seed):
    rng = Random(seed)
    grid, _ = planted(3, rng, marked=1)
    while count_solutions(grid):
        typo = Mark(grid.marks[0].between, rng.choice(mark_values(3)))
        grid = Grid(3, (*grid.marks[1:], typo))
    conflict = Grid(3, diagnose(grid).marks)
    assert count_solutions(conflict) == 0
    assert all(count_solutions(conflict.without(mark), limit=1) for mark in conflict.marks)
