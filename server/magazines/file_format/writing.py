"""Magazines as text, in columns that line up for a reader."""

from collections.abc import Iterable

from server.games.acrylogic.grid import Grid, Mark
from server.magazines.file_format.cells import border_at
from server.magazines.file_format.vocabulary import CROSS, SQUARE, UNMARKED

_COLUMN_WIDTH = 8


def write_magazine(title: str | None, grids: Iterable[Grid]) -> str:
    blocks = [_grid(grid) for grid in grids]
    if title:
        # "#" with a space after it would begin a comment.
        blocks.insert(0, f"title: {' '.join(title.split()).replace('# ', '#')}")
    return "\n\n".join(blocks) + "\n"


def _grid(grid: Grid) -> str:
    marks = {mark.between: _mark(mark) for mark in grid.marks}

    def cell(row: int, column: int) -> str:
        if row % 2 == column % 2:
            return "" if row % 2 else SQUARE
        return marks.get(border_at(row, column), UNMARKED)

    positions = range(2 * grid.size - 1)
    return "\n".join(
        "".join(cell(row, column).ljust(_COLUMN_WIDTH) for column in positions).rstrip()
        for row in positions
    )


def _mark(mark: Mark) -> str:
    return f"{CROSS if mark.crossed else ''}{mark.value}"
