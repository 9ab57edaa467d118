"""The lines of a file as the rows and cells of a spreadsheet."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice, takewhile

from server.magazines.file_format.cells import Cell
from server.magazines.file_format.text import Line
from server.magazines.file_format.vocabulary import SQUARE, Vocabulary

MOST_HEADINGS = 3
MOST_CELLS = 20_000
"""More than the largest magazine fills."""


class Sheet:
    def __init__(
        self, lines: Mapping[int, Line], delimiter: str, title_end: int, vocabulary: Vocabulary
    ) -> None:
        """`lines` are by row, from the top down. Those up to `title_end` look like a title.

        A line with no text at all stands for a row that the `title:` label takes up.
        """
        self.lines = lines
        self.last_row = max(lines)
        self._delimiter = delimiter
        self._vocabulary = vocabulary
        self._padding = f'{delimiter} "'
        self.used_rows = [row for row, line in lines.items() if line.text.strip(self._padding)]
        self._filled: dict[int, list[Cell]] = {}
        self.first_row = self._row_below_title(title_end)

    def filled(self, row: int) -> list[Cell]:
        if row not in self._filled:
            self._filled[row] = list(islice(self._cells(row), MOST_CELLS + 1))
        return self._filled[row]

    def width(self, row: int) -> int:
        return self.lines[row].text.count(self._delimiter) + 1

    def ends_before(self, rows: range) -> bool:
        # A spreadsheet does not save an empty last row.
        return rows[-1] > self.last_row + 1

    @cached_property
    def uses_first_column(self) -> bool:
        rows = (row for row in self.used_rows if row >= self.first_row)
        return any(cell.column == 1 for row in rows for cell in self.filled(row)[:1])

    def possible_headings(self) -> list[int]:
        """The first rows, while each has a word or a letter, and so may be no part of a grid."""
        filled = islice(filter(self.filled, self.used_rows), MOST_HEADINGS)
        return list(takewhile(self._may_be_heading, filled))

    def _may_be_heading(self, row: int) -> bool:
        cells = self.filled(row)
        return any(cell.may_be_prose() for cell in cells) and all(
            cell.word != SQUARE for cell in cells
        )

    def _row_below_title(self, title_end: int) -> int:
        below = 1
        for row in takewhile(lambda row: self.lines[row].number <= title_end, self.lines):
            is_label = not self.lines[row].text
            if is_label or (self.filled(row) and not self._is_row_of_letters(row)):
                below = row + 1
        return below

    def _is_row_of_letters(self, row: int) -> bool:
        """A title may be a color's letter too, but then it is at the left or out of step."""
        cells = self.filled(row)
        if not cells or cells[-1].column == 1 or not all(cell.is_grid_word() for cell in cells):
            return False
        below = [(at, cell) for at in (row + 1, row + 2) for cell in self.filled(at)[:1]]
        return all((at + cell.column) % 2 == (row + cells[0].column) % 2 for at, cell in below)

    def _cells(self, row: int) -> Iterator[Cell]:
        if line := self.lines.get(row):
            texts = line.text.rstrip(self._padding).split(self._delimiter)
            for column, text in enumerate(texts, start=1):
                if bare := text.strip().strip('"').strip():
                    yield Cell(line.number, column, bare, self._vocabulary)
