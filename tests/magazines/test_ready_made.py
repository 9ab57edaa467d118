"""What the library makes, and what it comes with."""

import asyncio
from importlib.resources import files
from itertools import product
from random import Random

import pytest

from server.games.acrylogic.magazine import LEVELS
from server.games.acrylogic.titles import READY_MADE
from server.magazines.jobs import MagazineJobs
from server.magazines.library import load_magazine


def views_of(grid):
    """Its marks in each of the eight ways that it can be turned and mirrored."""

    def moved(square, swap, *flips):
        pairs = zip(square[::-1] if swap else square, flips, strict=True)
        return tuple(grid.size - 1 - at if flip else at for at, flip in pairs)

    return frozenset(
        frozenset(
            (frozenset(moved(square, *way) for square in mark.between), mark.value, mark.crossed)
            for mark in grid.marks
        )
        for way in product((False, True), repeat=3)
    )


@pytest.fixture(scope="module")
def ready_made():
    return [load_magazine(None, name) for name in READY_MADE]


def test_every_file_that_is_shipped_is_on_the_shelf():
    shipped = {file.name for file in (files("server.magazines") / "ready").iterdir()}
    assert shipped == {f"{name}.txt" for name in READY_MADE}


def test_the_ready_made_cover_every_size_and_level_and_repeat_no_grid(ready_made):
    puzzles = [puzzle for magazine in ready_made for puzzle in magazine.puzzles]
    assert {puzzle.grid.size for puzzle in puzzles} == {3, 4, 5}
    assert {puzzle.level for puzzle in puzzles} == set(LEVELS)
    assert len({views_of(puzzle.grid) for puzzle in puzzles}) == len(puzzles)


class StuckRandom(Random):
    """Gives every grid the same seed, so only the check for repeats keeps them apart."""

    def getrandbits(self, _):
        return 1


def test_a_generated_magazine_repeats_no_grid_even_turned_or_mirrored():
    async def generate():
        return [one async for one in MagazineJobs(StuckRandom()).generate(((3, "beginner"),) * 5)]

    assert len({views_of(puzzle.grid) for puzzle in asyncio.run(generate())}) == 5
