"""The words of a grid: squares, unmarked borders and marks."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from server.games.acrylogic.grid import Border, Mark
from server.games.acrylogic.paints import Mix, mark_values
from server.magazines.file_format.errors import FormatError

SQUARE = "."
UNMARKED = "-"
CROSS = "x"

CROSSES = "xX×✕✖✗✘"
_SUBSTITUTES = str.maketrans(
    dict.fromkeys("·•∙⋅●。", SQUARE)
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", UNMARKED)
    | dict.fromkeys(CROSSES, CROSS)
)
_LETTERS: dict[str, Mix] = {
    "y": "yellow",
    "b": "blue",
    "r": "red",
    "w": "white",
    "k": "black",
    "g": "green",
    "or": "orange",
    "p": "purple",
}
"""The letters that the screen puts on its dabs of paint."""
_MIXES: dict[str, Mix] = {name: name for name in _LETTERS.values()} | _LETTERS
_SUM = r"([0-9]{1,2})(?:[.,]0+)?(?:e\+00)?"  # a spreadsheet may dress a whole number up
_MARK = re.compile(rf"({CROSS} *)?(?:{_SUM}|({'|'.join(_MIXES)}))")
_LONGEST_QUOTE = 20


@dataclass(frozen=True)
class Cell:
    """One word of a typed grid, or one cell of a spreadsheet."""

    line: int
    column: int
    written: str

    @cached_property
    def word(self) -> str:
        # A spreadsheet may put an apostrophe before a dash, to keep it from being a formula.
        plain = unicodedata.normalize("NFKC", self.written).translate(_SUBSTITUTES)
        word = plain.lower().removeprefix("'")
        return UNMARKED if word == UNMARKED * 2 else word

    @property
    def quoted(self) -> str:
        shown = "".join(filter(str.isprintable, self.written[:_LONGEST_QUOTE]))
        return f'"{shown}…"' if len(self.written) > _LONGEST_QUOTE else f'"{shown}"'

    def is_grid_word(self) -> bool:
        return self.word in (SQUARE, UNMARKED) or _MARK.fullmatch(self.word) is not None

    def is_letter(self) -> bool:
        return self.word.removeprefix(CROSS).lstrip() in _LETTERS

    def may_be_prose(self) -> bool:
        """A color's letter is a mark within a grid, but a word in "Plan B" or "Red or blue"."""
        return self.is_letter() or not self.is_grid_word()

    def error(self, cause: str) -> FormatError:
        return FormatError(self.line, self.column, cause)

    def unplaced(self) -> FormatError:
        return self.error(
            f"there are too few marks around {self.quoted} to tell where its grid lies. "
            'Type "." in each square of that grid, or clear this cell if it belongs to none.'
        )

    def require_square(self) -> None:
        if self.word != SQUARE:
            raise self.error(f'{self.quoted} stands where a square (".") belongs.')

    def mark(self, size: int, between: Border) -> Mark | None:
        """The mark on this border, or None for a dash."""
        if self.word == UNMARKED:
            return None
        if self.word == SQUARE:
            raise self.error('a square stands where a mark belongs. Write "-" for no mark.')
        match = _MARK.fullmatch(self.word)
        if match is None:
            raise self.error(f'{self.quoted} is not a mark. Write a sum, a color, or "-" for none.')
        crossed, total, color = match.groups()
        value = int(total) if total else _MIXES[color]
        if value not in mark_values(size):
            raise self.error(f"no two squares of a {size}×{size} grid make {value}.")
        return Mark(between, value, crossed is not None)


def border_at(row: int, column: int) -> Border:
    """The border at a position of the layout, in which squares have two even coordinates."""
    return (row // 2, column // 2), ((row + 1) // 2, (column + 1) // 2)
