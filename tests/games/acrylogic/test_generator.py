import os
import subprocess
import sys
from random import Random

import pytest

from server.games.acrylogic.grid import borders, broken_marks
from server.games.acrylogic.magazine import LEVELS, Puzzle
from server.games.acrylogic.solving import generator
from server.games.acrylogic.solving.solver import solutions
from server.games.acrylogic.solving.techniques.levels import grade
from tests.games.acrylogic.sample_grids import (
    FRIDAY,
    FRIDAY_SOLUTION,
    OFFERS,
    count_solutions,
    generated,
)


@pytest.mark.parametrize(("size", "level"), OFFERS)
@pytest.mark.slow
def test_makes_each_level_exactly_with_one_solution(size, level):
    for puzzle in generated(size, level):
        assert (puzzle.grid.size, puzzle.level, grade(puzzle.grid)) == (size, level, level)
        assert broken_marks(puzzle.grid, puzzle.solution) == []
        assert count_solutions(puzzle.grid) == 1


@pytest.mark.parametrize(("size", "level"), OFFERS)
def test_crossed_marks_come_from_medium_up_and_each_is_needed(size, level):
    for puzzle in generated(size, level):
        crossed = [mark for mark in puzzle.grid.marks if mark.crossed]
        assert len(crossed) in ((0,) if level in ("beginner", "easy") else (1, 2, 3))
        assert all(len(solutions(puzzle.grid.without(mark))) == 2 for mark in crossed)


@pytest.mark.parametrize("level", LEVELS)
def test_a_4x4_looks_like_a_printed_one(level):
    for puzzle in generated(4, level):
        marks = puzzle.grid.marks
        assert 15 <= len(marks) <= 21
        assert 0.3 <= sum(isinstance(mark.value, int) for mark in marks) / len(marks) <= 0.7


@pytest.mark.parametrize("size", [3, 4, 5])
def test_a_beginner_has_most_borders_marked(size):
    for puzzle in generated(size, "beginner"):
        assert len(puzzle.grid.marks) > 0.8 * len(borders(size))


def test_skips_a_repeat_even_turned_or_mirrored(monkeypatch):
    mirrored = tuple(row[::-1] for row in FRIDAY_SOLUTION)
    turned = tuple(zip(*FRIDAY_SOLUTION[::-1], strict=True))
    transposed = tuple(zip(*FRIDAY_SOLUTION, strict=True))
    new = (FRIDAY_SOLUTION[1], FRIDAY_SOLUTION[0], FRIDAY_SOLUTION[2])
    attempts = iter([FRIDAY_SOLUTION, FRIDAY_SOLUTION, mirrored, turned, transposed, new])
    monkeypatch.setattr(generator, "_attempt", lambda *_: Puzzle(FRIDAY, next(attempts), "easy"))

    puzzles = generator.generate_puzzles(((3, "easy"),) * 2, Random(0))

    assert [puzzle.solution for puzzle in puzzles] == [FRIDAY_SOLUTION, new]


def test_makes_nothing_like_the_puzzles_that_it_is_told_to_avoid():
    plan = ((3, "beginner"),)
    (first,) = generator.generate_puzzles(plan, Random(0))
    mirrored = Puzzle(first.grid, tuple(row[::-1] for row in first.solution), first.level)

    assert list(generator.generate_puzzles(plan, Random(0), unlike=[])) == [first]
    for known in (first, mirrored):
        (other,) = generator.generate_puzzles(plan, Random(0), unlike=iter([known]))
        assert other.solution != first.solution


def test_a_seed_gives_the_same_grids_in_any_process():
    program = (
        "from random import Random;"
        "from server.games.acrylogic.solving.generator import generate_puzzles;"
        "print(list(generate_puzzles(((3, 'expert'), (4, 'medium')), Random(5))))"
    )
    printed = {
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": hash_seed}
        )
        for hash_seed in ("1", "2")
    }
    assert len(printed) == 1
