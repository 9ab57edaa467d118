"""Grids with too few marks to show where they lie, which are taken to start in the first column.

Nothing says where such a grid begins or ends: its first row can be empty, and a narrow grid is
padded to the width of the widest. So each is found by trying every frame around the next filled
row, and taking the one that its cells fit best.
"""

from collections.abc import Iterator

from server.games.acrylogic.paints import SIZES
from server.i18n.message import message
from server.magazines.file_format.cells import Cell
from server.magazines.file_format.checking import ParsedGrid
from server.magazines.file_format.errors import FormatError
from server.magazines.file_format.frames import Frame, frames_around
from server.magazines.file_format.sheet import Sheet
from server.magazines.file_format.vocabulary import SQUARE

_MOST_CELLS_A_ROW = 2 * max(SIZES)
"""One more than any grid has, which is enough to find fault with the row."""


def read_from_first_column(sheet: Sheet) -> Iterator[ParsedGrid]:
    free_from = sheet.first_row
    for row in sheet.used_rows:
        if row >= free_from and sheet.filled(row):
            frame = _best_frame(sheet, row, free_from)
            yield _read(sheet, frame, row)
            free_from = frame.rows.stop


def _cells(sheet: Sheet, frame: Frame) -> list[tuple[int, Cell]]:
    return [(row, cell) for row in frame.rows for cell in sheet.filled(row)[:_MOST_CELLS_A_ROW]]


def _best_frame(sheet: Sheet, row: int, free_from: int) -> Frame:
    width, below_title = sheet.width(row), range(sheet.first_row, sheet.last_row + 1)

    def awkwardness(frame: Frame) -> tuple[int, ...]:
        inside = _cells(sheet, frame)
        strays = sum(not frame.holds(at, cell) for at, cell in inside)
        # Marks right below a frame, with no squares of their own, show that it is too small.
        below = sheet.filled(frame.rows.stop)
        strays += any(cell.column % 2 and cell.word != SQUARE for cell in below)
        strays += sheet.ends_before(frame.rows)
        is_whole_sheet = frame.rows == below_title and frame.span == width
        bare_edges = [
            all(at >= frame.top + 2 for at, _ in inside),
            all(at < frame.rows.stop - 2 for at, _ in inside),
            all(cell.column <= frame.span - 2 for _, cell in inside),
        ]
        if any(bare_edges):
            return strays, not is_whole_sheet, True, frame.span != width, sum(bare_edges)
        return strays, not is_whole_sheet, False

    frames = (
        Frame(top, 1, size)
        for size in SIZES
        for top in range(row, max(free_from, row - 2 * size + 2) - 1, -1)
    )
    return min(frames, key=awkwardness)


def _read(sheet: Sheet, frame: Frame, first_filled: int) -> ParsedGrid:
    cells = _cells(sheet, frame)
    grid = frame.read(cells)
    line = sheet.lines[first_filled].number - (first_filled - frame.top)
    if sheet.ends_before(frame.rows):
        raise FormatError(line, 1, message("file-ends-in-sheet", rows=frame.span))
    is_vouched_for = sheet.uses_first_column or frame.span == sheet.width(first_filled)
    if not is_vouched_for and _may_be_indented(frame, cells):
        raise cells[0][1].unplaced()
    return ParsedGrid(grid, line)


def _may_be_indented(frame: Frame, cells: list[tuple[int, Cell]]) -> bool:
    """Whether the cells could as well be a smaller grid that starts further right."""
    return any(
        other.size < frame.size
        and all(row in other.rows and other.holds(row, cell) for row, cell in cells)
        for other in frames_around(*cells[0])
    )
