"""Makes new grids."""

from collections.abc import Iterator
from random import Random

from server.games.acrylogic.grid import Grid, Mark, borders
from server.games.acrylogic.magazine import Puzzle
from server.games.acrylogic.paints import mix, palette
from server.games.acrylogic.plan import Plan
from server.games.acrylogic.solver import solutions


def generate_puzzles(plan: Plan, rng: Random) -> Iterator[Puzzle]:
    for size, level in plan:
        while True:
            paints = rng.sample(palette(size), size * size)
            marks = []
            for border in borders(size):
                first, second = (paints[row * size + column] for row, column in border)
                total, blend = first.number + second.number, mix(first.color, second.color)
                marks.append(Mark(border, total if rng.random() < 0.5 else blend))
            grid = Grid(size, tuple(marks))
            found = solutions(grid)
            if len(found) == 1:
                yield Puzzle(grid, found[0], level)
                break
