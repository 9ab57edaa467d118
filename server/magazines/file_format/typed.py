"""Grids as typed: every square and border is written, so spacing and blank lines are free."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from server.games.acrylogic.grid import Grid, Mark
from server.games.acrylogic.paints import SIZES
from server.i18n.message import message
from server.magazines.file_format.cells import Cell, border_at
from server.magazines.file_format.checking import ParsedGrid
from server.magazines.file_format.errors import FormatError
from server.magazines.file_format.text import Line
from server.magazines.file_format.vocabulary import CROSSES, SQUARE, Vocabulary

_WORD = re.compile(rf'(?:[{CROSSES}] +)?[^\s,;"]+')
_TOO_MANY_WORDS = 2 * max(SIZES) + 1


def words(line: Line, vocabulary: Vocabulary) -> list[Cell]:
    """The words of a line, cut off a little beyond what any grid has."""
    matches = islice(_WORD.finditer(line.text), _TOO_MANY_WORDS)
    return [Cell(line.number, match.start() + 1, match[0], vocabulary) for match in matches]


def read_typed(lines: Sequence[Line], vocabulary: Vocabulary) -> Iterator[ParsedGrid]:
    rows = filter(None, (words(line, vocabulary) for line in lines))
    for first in rows:
        size = _size(first)
        marks = list(_marks(size, 0, first))
        last = first
        for row in range(1, 2 * size - 1):
            cells = next(rows, None)
            if cells is None:
                cause = message("file-ends-in-grid", found=row, lines=2 * size - 1)
                raise FormatError(last[0].line, 1, cause)
            marks += _marks(size, row, cells)
            last = cells
        yield ParsedGrid(Grid(size, tuple(marks)), first[0].line)


def _size(first: Sequence[Cell]) -> int:
    if first[0].word != SQUARE:
        raise first[0].error(message("file-bad-beginning", cell=first[0].excerpt))
    size = sum(cell.word == SQUARE for cell in first)
    if size not in SIZES:
        for cell in first[::2]:
            cell.require_square()
        raise first[0].error(message("file-bad-size"))
    return size


def _marks(size: int, row: int, cells: Sequence[Cell]) -> Iterator[Mark]:
    has_squares = row % 2 == 0
    columns = range(0, 2 * size - 1, 1 if has_squares else 2)
    for column, cell in zip(columns, cells, strict=False):
        if has_squares and column % 2 == 0:
            cell.require_square()
        elif mark := cell.mark(size, border_at(row, column)):
            yield mark
    wanted = message("file-line-of-borders", borders=size)
    if has_squares:
        wanted = message("file-line-of-squares", squares=size, borders=size - 1)
    if len(cells) > len(columns):
        extra = cells[len(columns)]
        raise extra.error(message("file-long-line", cell=extra.excerpt, wanted=wanted))
    if len(cells) < len(columns):
        end = cells[-1].column + len(cells[-1].written)
        raise FormatError(cells[-1].line, end, message("file-short-line", wanted=wanted))
