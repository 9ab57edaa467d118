"""Sorts a file's lines into title, comments and grids, and works out how the grids are written."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from server.games.acrylogic.magazine_format.cells import SQUARE
from server.games.acrylogic.magazine_format.draft import Draft, DraftGrid
from server.games.acrylogic.magazine_format.errors import FormatError, MagazineError
from server.games.acrylogic.magazine_format.spreadsheet import read_spreadsheet
from server.games.acrylogic.magazine_format.text import Line, read_lines
from server.games.acrylogic.magazine_format.typed import read_typed, words

MAX_BYTES = 1024 * 1024
MAX_GRIDS = 200
MAX_TITLE = 80

_MOST_HEADINGS = 3
_DELIMITERS = ",;\t"
_TITLE_LABEL = re.compile(r'[\s,;"]*title\s*:', re.IGNORECASE)
# A failed formula is no comment: taking it for one would silently drop the rest of its row.
_COMMENT = re.compile(r"#(?!N/A|DIV/0!|NAME\?|NULL!|NUM!|REF!|VALUE!|ERROR!)")
_ASIDE = re.compile(rf'[\s"]*({_COMMENT.pattern}|sep=.["\s,;]*$)')
# Within a title, "#" with no space after it is a number sign, as in "Book #3".
_TITLE_COMMENT = re.compile(r"\s#(\s|$)")
_NOT_BLANK = re.compile(r'[^\s,;"]')


@dataclass(slots=True)
class _Contents:
    titles: list[Line] = field(default_factory=list)
    headings: list[Line] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    """What is left for the grids, without comments."""
    rows: list[int] = field(default_factory=list)
    """The row of each in a spreadsheet, where empty lines count but comment lines do not."""
    first_row: int = 1
    """The first row below the title."""

    def add(self, line: Line, row: int) -> None:
        self.lines.append(line)
        self.rows.append(row)


def read_magazine(data: bytes) -> Draft:
    """Raises MagazineError, which is a FormatError where the fault has a place in the file."""
    if len(data) > MAX_BYTES:
        raise MagazineError("This file is larger than 1 MB, which is the limit for a magazine.")
    contents = _sort(read_lines(data))
    delimiter = _delimiter(contents.lines)
    grids = _read_grids(contents, delimiter)
    if len(grids) > MAX_GRIDS:
        raise FormatError(grids[-1].line, 1, f"a magazine holds at most {MAX_GRIDS} grids.")
    if not grids:
        line = contents.headings[0].number if contents.headings else 1
        raise FormatError(line, 1, 'there is no grid here. A grid begins like ". 4 . green ."')
    titles = (_title(line.text, delimiter) for line in contents.titles + contents.headings)
    return Draft(next(titles, "") or None, tuple(grids))


def _sort(lines: Sequence[Line]) -> _Contents:
    contents, skipped, has_begun = _Contents(), 0, False
    for line in lines:
        row = line.number - skipped
        if _NOT_BLANK.search(line.text) is None:
            contents.add(line, row)
        elif _ASIDE.match(line.text):
            skipped += 1
        elif _TITLE_LABEL.match(line.text):
            contents.titles.append(line)
            contents.first_row = contents.first_row if has_begun else row + 1
        else:
            bare = Line(line.number, _COMMENT.split(line.text, maxsplit=1)[0])
            if not has_begun and len(contents.headings) < _MOST_HEADINGS and _is_heading(bare):
                contents.headings.append(line)
                contents.first_row = row + 1
            else:
                contents.add(bare, row)
                has_begun = True
    return contents


def _is_heading(line: Line) -> bool:
    """Whether a line above the first grid is meant for a reader, and is no mistyped row."""
    cells = words(line)
    if all(cell.is_grid_word() for cell in cells) or any(cell.word == SQUARE for cell in cells):
        return False
    return line.text[0] not in _DELIMITERS or not any(cell.is_grid_word() for cell in cells)


def _delimiter(lines: Sequence[Line]) -> str | None:
    """What separates the cells of most lines, if this could be a spreadsheet."""
    for delimiter in _DELIMITERS:
        if 2 * sum(delimiter in line.text for line in lines) > len(lines):
            return delimiter
    return None


def _read_grids(contents: _Contents, delimiter: str | None) -> list[DraftGrid]:
    """Take the first reading that works. If none does, the one that got furthest knows best why."""
    errors: list[FormatError] = []
    for reading in _readings(contents, delimiter):
        try:
            return list(islice(reading, MAX_GRIDS + 1))
        except FormatError as error:
            errors.append(error)
    if delimiter is None:
        raise errors[0]
    typed, by_position, *_ = errors
    raise typed if delimiter == "\t" and typed.line > by_position.line else by_position


def _readings(contents: _Contents, delimiter: str | None) -> Iterator[Iterator[DraftGrid]]:
    lines, rows = contents.lines, contents.rows
    # Where every square and border is written out there is only one reading, whatever the spacing.
    yield read_typed(lines)
    if delimiter is not None:
        yield read_spreadsheet(lines, rows, delimiter, range(contents.first_row, rows[-1] + 1))
        # Lines with no cells at all may have crept in between the rows.
        yield read_spreadsheet(lines, range(len(lines)), delimiter, range(len(lines)))


def _title(text: str, delimiter: str | None) -> str:
    text = text[: 10 * MAX_TITLE]
    if delimiter is not None:
        cells = next(csv.reader([text], delimiter=delimiter))
        text = delimiter.join(cell for cell in cells if cell.strip())
    if label := _TITLE_LABEL.match(text):
        text = text[label.end() :].lstrip(delimiter or " ")
    printable = "".join(
        char if char.isprintable() or char in "\u200c\u200d" else " " for char in text
    )
    return " ".join(_TITLE_COMMENT.split(printable)[0].split())[:MAX_TITLE].rstrip()
