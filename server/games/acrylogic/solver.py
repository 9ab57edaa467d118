"""Finds a grid's solutions by search."""

from collections.abc import Iterator
from itertools import islice

from server.games.acrylogic.grid import Grid, Solution
from server.games.acrylogic.paints import Paint, palette


def solutions(grid: Grid, limit: int = 2) -> list[Solution]:
    size = grid.size

    def extend(done: tuple[Paint, ...]) -> Iterator[Solution]:
        if len(done) == size * size:
            yield tuple(done[row * size : (row + 1) * size] for row in range(size))
            return
        behind = [
            (mark, done[mark.between[0][0] * size + mark.between[0][1]])
            for mark in grid.marks
            if mark.between[1] == divmod(len(done), size)
        ]
        for paint in palette(size):
            if paint not in done and all(mark.allows(paint, other) for mark, other in behind):
                yield from extend((*done, paint))

    return list(islice(extend(()), limit))
