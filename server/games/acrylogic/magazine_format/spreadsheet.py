"""Grids saved from a spreadsheet, where position counts and any cell may be empty.

Nothing says where such a grid begins or ends: its first row can be empty, and a narrow grid is
padded to the width of the widest. So each is found by trying every square frame around the next
filled row, and taking the one that its cells fit best.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from server.games.acrylogic.grid import Grid, Mark
from server.games.acrylogic.magazine_format.cells import SQUARE, Cell, border_at
from server.games.acrylogic.magazine_format.draft import DraftGrid
from server.games.acrylogic.magazine_format.errors import FormatError
from server.games.acrylogic.magazine_format.text import Line
from server.games.acrylogic.paints import SIZES

_MOST_CELLS = 64


@dataclass(frozen=True, slots=True)
class _Frame:
    top: int
    size: int

    @property
    def span(self) -> int:
        return 2 * self.size - 1

    @property
    def rows(self) -> range:
        return range(self.top, self.top + self.span)

    def holds(self, row: int, cell: Cell) -> bool:
        """Whether a square or a mark, whichever the cell is, belongs at its position."""
        down, across = row - self.top, cell.column - 1
        if across >= self.span or (down % 2 and across % 2):
            return False
        return (cell.word == SQUARE) == (down % 2 == across % 2 == 0)


def read_spreadsheet(
    lines: Sequence[Line], rows: Sequence[int], delimiter: str, extent: range
) -> Iterator[DraftGrid]:
    """Read `lines`, which lie in the given `rows` of a sheet whose rows span `extent`."""
    sheet = _Sheet(dict(zip(rows, lines, strict=True)), delimiter, extent)
    free_from = extent.start
    for row in rows:
        if row >= free_from and sheet.filled(row):
            frame = sheet.frame_around(row, free_from)
            yield sheet.read(frame, row)
            free_from = frame.rows.stop


class _Sheet:
    def __init__(self, lines: Mapping[int, Line], delimiter: str, extent: range) -> None:
        self._lines = lines
        self._delimiter = delimiter
        self._extent = extent

    def filled(self, row: int) -> list[Cell]:
        line = self._lines.get(row)
        if line is None:
            return []
        texts = line.text.rstrip(f'{self._delimiter} "').split(self._delimiter, _MOST_CELLS)
        bare = (text.strip().strip('"').strip() for text in texts)
        return [
            Cell(line.number, column, text) for column, text in enumerate(bare, start=1) if text
        ]

    def frame_around(self, row: int, free_from: int) -> _Frame:
        width = self._lines[row].text.count(self._delimiter) + 1
        frames = [
            _Frame(top, size)
            for size in SIZES
            for top in range(row, max(free_from, row - 2 * size + 2) - 1, -1)
        ]
        cells = {at: self.filled(at) for at in range(frames[-1].top, row + 2 * max(SIZES))}

        def awkwardness(frame: _Frame) -> tuple[int, ...]:
            inside = [(at, cell) for at in frame.rows for cell in cells[at]]
            strays = sum(not frame.holds(at, cell) for at, cell in inside)
            # Marks right below a frame, with no squares of their own, show that it is too small.
            strays += any(
                cell.column % 2 and cell.word != SQUARE for cell in cells[frame.rows.stop]
            )
            strays += self._is_cut_off(frame)
            is_whole_sheet = frame.rows == self._extent and frame.span == width
            bare_edges = [
                all(at >= frame.top + 2 for at, _ in inside),
                all(at < frame.rows.stop - 2 for at, _ in inside),
                all(cell.column <= frame.span - 2 for _, cell in inside),
            ]
            if any(bare_edges):
                return strays, not is_whole_sheet, True, frame.span != width, sum(bare_edges)
            return strays, not is_whole_sheet, False

        return min(frames, key=awkwardness)

    def read(self, frame: _Frame, first_filled: int) -> DraftGrid:
        marks = [mark for row in frame.rows for mark in self._marks(frame, row)]
        line = self._lines[first_filled].number - (first_filled - frame.top)
        if self._is_cut_off(frame):
            cause = f"the file ends before all {frame.span} rows of the grid that begins here."
            raise FormatError(line, 1, cause)
        return DraftGrid(Grid(frame.size, tuple(marks)), line)

    def _is_cut_off(self, frame: _Frame) -> bool:
        # A spreadsheet does not save an empty last row.
        return frame.rows.stop > self._extent.stop + 1

    def _marks(self, frame: _Frame, row: int) -> Iterator[Mark]:
        for cell in self.filled(row):
            down, across = row - frame.top, cell.column - 1
            if across >= frame.span:
                raise cell.error(f"{cell.quoted} lies outside a {frame.size}×{frame.size} grid.")
            if down % 2 != across % 2:
                if mark := cell.mark(frame.size, border_at(down, across)):
                    yield mark
            elif down % 2:
                raise cell.error(f"{cell.quoted} lies where four squares meet, not on a border.")
            else:
                cell.require_square()
