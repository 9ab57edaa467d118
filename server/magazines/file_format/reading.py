"""Sorts a file's lines into title, comments and grids, and works out how the grids are written."""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from server.i18n.message import message
from server.magazines.file_format.checking import MAX_GRIDS, ParsedGrid, ParsedMagazine
from server.magazines.file_format.errors import FormatError, MagazineError
from server.magazines.file_format.sheet import MOST_HEADINGS
from server.magazines.file_format.spreadsheet import read_spreadsheet
from server.magazines.file_format.text import Line, read_lines
from server.magazines.file_format.typed import read_typed, words
from server.magazines.file_format.vocabulary import ENGLISH, SQUARE, Vocabulary, every_language

MAX_BYTES = 1024 * 1024
MAX_TITLE = 80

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
    rows: dict[int, Line] = field(default_factory=dict)
    """Those and the headings by their row in a spreadsheet, where a comment takes up none."""
    title_end: int = 0
    """The last line of the title and headings."""


def read_magazine(file: bytes | str) -> ParsedMagazine:
    """Raises MagazineError, which is a FormatError where the fault has a place in the file."""
    if len(file.encode(errors="replace") if isinstance(file, str) else file) > MAX_BYTES:
        raise MagazineError(message("file-too-large"))
    lines = read_lines(file)
    # English goes first, so that no language turns a title or a note, such as "N", into a mark.
    with suppress(FormatError):
        return _read(lines, ENGLISH)
    return _read(lines, every_language())


def _read(lines: Sequence[Line], vocabulary: Vocabulary) -> ParsedMagazine:
    contents = _sort(lines, vocabulary)
    delimiter = _delimiter(contents.lines)
    grids = _read_grids(contents, delimiter, vocabulary)
    if len(grids) > MAX_GRIDS:
        raise FormatError(grids[-1].line, 1, message("file-too-many-grids", most=MAX_GRIDS))
    if not grids:
        line = contents.headings[0].number if contents.headings else 1
        raise FormatError(line, 1, message("file-no-grid"))
    top = min(grid.line for grid in grids)
    rows = contents.rows.values()
    above = {line.number for line in rows if line.number < top and _NOT_BLANK.search(line.text)}
    headings = [line for line in lines if line.number in above]
    titles = (_title(line.text, delimiter) for line in contents.titles + headings)
    return ParsedMagazine(next(titles, "") or None, tuple(grids))


def _sort(lines: Sequence[Line], vocabulary: Vocabulary) -> _Contents:
    contents, skipped, has_begun = _Contents(), 0, False
    for line in lines:
        row = line.number - skipped
        if _NOT_BLANK.search(line.text) is None:
            contents.rows[row] = line
            contents.lines.append(line)
        elif _ASIDE.match(line.text):
            skipped += 1
        elif _TITLE_LABEL.match(line.text):
            contents.titles.append(line)
            if not has_begun:
                contents.rows[row] = Line(line.number, "")
                contents.title_end = line.number
        else:
            bare = Line(line.number, _COMMENT.split(line.text, maxsplit=1)[0])
            contents.rows[row] = bare
            has_room = not has_begun and len(contents.headings) < MOST_HEADINGS
            if has_room and _is_heading(bare, vocabulary):
                contents.headings.append(line)
                contents.title_end = line.number
            else:
                contents.lines.append(bare)
                has_begun = True
    return contents


def _is_heading(line: Line, vocabulary: Vocabulary) -> bool:
    """Whether a line above the first grid is meant for a reader, and is no mistyped row.

    In a spreadsheet this is a first guess, since a row of letters may turn out to lie in a grid.
    """
    cells = words(line, vocabulary)
    is_prose = [cell.may_be_prose() for cell in cells]
    if not any(is_prose) or any(cell.word == SQUARE for cell in cells):
        return False
    return line.text[0] not in _DELIMITERS or all(is_prose)


def _delimiter(lines: Sequence[Line]) -> str | None:
    """What separates the cells of most lines, if this could be a spreadsheet."""
    for delimiter in _DELIMITERS:
        if 2 * sum(delimiter in line.text for line in lines) > len(lines):
            return delimiter
    return None


def _read_grids(
    contents: _Contents, delimiter: str | None, vocabulary: Vocabulary
) -> list[ParsedGrid]:
    written = [line for line in contents.lines if _NOT_BLANK.search(line.text)]
    typed = islice(read_typed(written, vocabulary), MAX_GRIDS + 1)
    if delimiter is None:
        return list(typed)
    # Where every square and border is written out there is only one reading, whatever the spacing.
    as_typed = None
    try:
        if grids := list(typed):
            return grids
    except FormatError as error:
        as_typed = error
    try:
        return read_spreadsheet(contents.rows, delimiter, contents.title_end, vocabulary)
    except FormatError as error:
        # Tabs may be mere spacing, so the reading that got further knows best what is wrong.
        if delimiter == "\t" and as_typed and as_typed.line > error.line:
            raise as_typed from None
        raise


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
