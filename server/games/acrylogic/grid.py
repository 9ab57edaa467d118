"""A grid: empty squares, with paint marks on some of the borders between them."""

from dataclasses import dataclass
from functools import cache

from server.games.acrylogic.paints import Mix, Paint, mix

Square = tuple[int, int]
"""Row and column, from 0."""

Border = tuple[Square, Square]
"""Two side-by-side squares, the upper or left one first."""

Solution = tuple[tuple[Paint, ...], ...]
"""Rows of painted squares."""


@dataclass(frozen=True, slots=True)
class Mark:
    """The sum or the mix of two squares or, when crossed, what that sum or mix is not."""

    between: Border
    value: int | Mix
    crossed: bool = False

    def allows(self, first: Paint, second: Paint) -> bool:
        if isinstance(self.value, int):
            return (first.number + second.number == self.value) != self.crossed
        return (mix(first.color, second.color) == self.value) != self.crossed


@dataclass(frozen=True, slots=True)
class Grid:
    size: int
    marks: tuple[Mark, ...]

    def without(self, mark: Mark) -> "Grid":
        return Grid(self.size, tuple(other for other in self.marks if other != mark))


@cache
def borders(size: int) -> tuple[Border, ...]:
    """Every border of a grid, in the order in which a magazine file lists them."""
    found: list[Border] = []
    for row in range(size):
        found += [((row, column), (row, column + 1)) for column in range(size - 1)]
        if row + 1 < size:
            found += [((row, column), (row + 1, column)) for column in range(size)]
    return tuple(found)


def broken_marks(grid: Grid, squares: Solution) -> list[Mark]:
    """The marks that a fully painted grid does not satisfy."""
    return [
        mark
        for mark in grid.marks
        if not mark.allows(*(squares[row][column] for row, column in mark.between))
    ]
