"""The block of a sheet that one grid takes up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from server.games.acrylogic.grid import Grid, Mark
from server.games.acrylogic.paints import SIZES
from server.i18n.message import message
from server.magazines.file_format.cells import Cell, border_at
from server.magazines.file_format.vocabulary import SQUARE

Position = tuple[int, int]
"""A row and a column of the sheet, from 1."""


@dataclass(frozen=True, slots=True)
class Frame:
    top: int
    left: int
    size: int

    @property
    def span(self) -> int:
        return 2 * self.size - 1

    @property
    def rows(self) -> range:
        return range(self.top, self.top + self.span)

    @property
    def columns(self) -> range:
        return range(self.left, self.left + self.span)

    def __contains__(self, at: Position) -> bool:
        return 0 <= at[0] - self.top < self.span and 0 <= at[1] - self.left < self.span

    def positions(self) -> Iterator[Position]:
        return product(self.rows, self.columns)

    def squares(self) -> Iterator[Position]:
        return product(self.rows[::2], self.columns[::2])

    def borders_beyond(self) -> Iterator[Position]:
        """Where the next marks would be if the grid were larger."""
        yield from product((self.top - 1, self.rows.stop), self.columns[::2])
        yield from product(self.rows[::2], (self.left - 1, self.columns.stop))

    def holds(self, row: int, cell: Cell) -> bool:
        """Whether a square or a mark, whichever the cell is, belongs at its position."""
        down, across = row - self.top, cell.column - self.left
        if not 0 <= across < self.span or (down % 2 and across % 2):
            return False
        return (cell.word == SQUARE) == (down % 2 == across % 2 == 0)

    def read(self, cells: Iterable[tuple[int, Cell]]) -> Grid:
        """The grid that these cells make, each given with its row."""
        marks = (self._mark(row, cell) for row, cell in cells)
        return Grid(self.size, tuple(filter(None, marks)))

    def _mark(self, row: int, cell: Cell) -> Mark | None:
        down, across = row - self.top, cell.column - self.left
        if cell.column not in self.columns:
            raise cell.error(message("file-outside", cell=cell.excerpt, size=self.size))
        if down % 2 != across % 2:
            return cell.mark(self.size, border_at(down, across))
        if down % 2:
            raise cell.error(message("file-on-corner", cell=cell.excerpt))
        cell.require_square()
        return None


def frames_around(row: int, cell: Cell) -> Iterator[Frame]:
    """Every frame within the sheet's top and left edges in which this cell has its place."""
    for size in SIZES:
        tops, lefts = (range(at, max(0, at - 2 * size + 1), -1) for at in (row, cell.column))
        frames = (Frame(top, left, size) for top, left in product(tops, lefts))
        yield from (frame for frame in frames if frame.holds(row, cell))
