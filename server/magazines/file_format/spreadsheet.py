"""Grids saved from a spreadsheet, where position counts and any cell may be empty."""

from collections.abc import Mapping
from itertools import islice

from server.games.acrylogic.paints import SIZES
from server.magazines.file_format.checking import MAX_GRIDS, ParsedGrid
from server.magazines.file_format.errors import FormatError
from server.magazines.file_format.first_column import read_from_first_column
from server.magazines.file_format.placement import Placement
from server.magazines.file_format.sheet import Sheet
from server.magazines.file_format.text import Line
from server.magazines.file_format.vocabulary import SQUARE, Vocabulary


def read_spreadsheet(
    lines: Mapping[int, Line], delimiter: str, title_end: int, vocabulary: Vocabulary
) -> list[ParsedGrid]:
    """Read `lines`, given by row. Those numbered up to `title_end` look like a title."""
    # Lines with no cells at all may have crept in between the rows.
    closed_up = dict(enumerate(lines.values(), start=1))
    layouts = [lines] if closed_up == lines else [lines, closed_up]
    sheets = [Sheet(layout, delimiter, title_end, vocabulary) for layout in layouts]
    placements = []
    for sheet in sheets:
        placements.append(placement := Placement(sheet))
        if placement.frames and not _is_corner_of_larger_grid(sheet, placement):
            return list(placement.grids())
    errors = []
    for sheet in sheets:
        try:
            return list(islice(read_from_first_column(sheet), MAX_GRIDS + 1))
        except FormatError as error:
            errors.append(error)
    raise placements[0].fault(errors[0])


def _is_corner_of_larger_grid(sheet: Sheet, placement: Placement) -> bool:
    """Whether the sheet has just the shape of a larger grid that begins where its only one does."""
    frame, *others = placement.frames
    if others or (frame.top, frame.left) != (sheet.first_row, 1):
        return False
    if any(cell.word == SQUARE for row in frame.rows for cell in sheet.filled(row)):
        return False
    rows = range(frame.top, sheet.last_row + 1)
    is_square = all(row in sheet.lines and sheet.width(row) == len(rows) for row in rows)
    return is_square and any(len(rows) == 2 * size - 1 for size in SIZES if size > frame.size)
