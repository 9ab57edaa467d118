"""Grids as typed: every square and border is written, so spacing and blank lines are free."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from server.games.acrylogic.grid import Grid, Mark
from server.games.acrylogic.paints import SIZES
from server.magazines.file_format.cells import CROSSES, SQUARE, Cell, border_at
from server.magazines.file_format.checking import ParsedGrid
from server.magazines.file_format.errors import FormatError
from server.magazines.file_format.text import Line

_WORD = re.compile(rf'(?:[{CROSSES}] +)?[^\s,;"]+')
_TOO_MANY_WORDS = 2 * max(SIZES) + 1


def words(line: Line) -> list[Cell]:
    """The words of a line, cut off a little beyond what any grid has."""
    matches = islice(_WORD.finditer(line.text), _TOO_MANY_WORDS)
    return [Cell(line.number, match.start() + 1, match[0]) for match in matches]


def read_typed(lines: Sequence[Line]) -> Iterator[ParsedGrid]:
    rows = filter(None, map(words, lines))
    for first in rows:
        size = _size(first)
        marks = list(_marks(size, 0, first))
        last = first
        for row in range(1, 2 * size - 1):
            cells = next(rows, None)
            if cells is None:
                cause = f"the file ends after {row} of this grid's {2 * size - 1} lines."
                raise FormatError(last[0].line, 1, cause)
            marks += _marks(size, row, cells)
            last = cells
        yield ParsedGrid(Grid(size, tuple(marks)), first[0].line)


def _size(first: Sequence[Cell]) -> int:
    if first[0].word != SQUARE:
        cause = f'a grid begins with a square ("."), not {first[0].quoted}. Put "#" before a note.'
        raise first[0].error(cause)
    size = sum(cell.word == SQUARE for cell in first)
    if size not in SIZES:
        for cell in first[::2]:
            cell.require_square()
        raise first[0].error("a line of squares must have 3, 4 or 5 of them.")
    return size


def _marks(size: int, row: int, cells: Sequence[Cell]) -> Iterator[Mark]:
    has_squares = row % 2 == 0
    columns = range(0, 2 * size - 1, 1 if has_squares else 2)
    for column, cell in zip(columns, cells, strict=False):
        if has_squares and column % 2 == 0:
            cell.require_square()
        elif mark := cell.mark(size, border_at(row, column)):
            yield mark
    wanted = f"{size} squares and {size - 1} borders" if has_squares else f"{size} borders"
    if len(cells) > len(columns):
        extra = cells[len(columns)]
        raise extra.error(f"{extra.quoted} is one too many: this line takes {wanted}.")
    if len(cells) < len(columns):
        end = cells[-1].column + len(cells[-1].written)
        cause = f'this line is too short: it takes {wanted}, with "-" for no mark.'
        raise FormatError(cells[-1].line, end, cause)
