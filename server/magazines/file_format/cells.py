"""The words of a grid: squares, unmarked borders and marks."""

from dataclasses import dataclass
from functools import cached_property

from server.games.acrylogic.grid import Border, Mark
from server.games.acrylogic.paints import mark_values
from server.i18n.message import Message, message
from server.magazines.file_format.errors import FormatError
from server.magazines.file_format.vocabulary import SQUARE, UNMARKED, Vocabulary, folded

_LONGEST_QUOTE = 20


@dataclass(frozen=True)
class Cell:
    """One word of a typed grid, or one cell of a spreadsheet."""

    line: int
    column: int
    written: str
    vocabulary: Vocabulary

    @cached_property
    def word(self) -> str:
        # A spreadsheet may put an apostrophe before a dash, to keep it from being a formula.
        word = folded(self.written).removeprefix("'")
        return UNMARKED if word == UNMARKED * 2 else word

    @property
    def excerpt(self) -> str:
        shown = "".join(filter(str.isprintable, self.written[:_LONGEST_QUOTE]))
        return f"{shown}…" if len(self.written) > _LONGEST_QUOTE else shown

    def is_grid_word(self) -> bool:
        return self.word in (SQUARE, UNMARKED) or bool(self.vocabulary.mark.fullmatch(self.word))

    def may_be_prose(self) -> bool:
        """A color's letter is a mark within a grid, but a word in "Plan B" or "Red or blue"."""
        if match := self.vocabulary.mark.fullmatch(self.word):
            return match["color"] in self.vocabulary.letters
        return not self.is_grid_word()

    def error(self, cause: Message) -> FormatError:
        return FormatError(self.line, self.column, cause)

    def unplaced(self) -> FormatError:
        return self.error(message("file-unplaced", cell=self.excerpt))

    def require_square(self) -> None:
        if self.word != SQUARE:
            raise self.error(message("file-not-a-square", cell=self.excerpt))

    def mark(self, size: int, between: Border) -> Mark | None:
        """The mark on this border, or None for a dash."""
        if self.word == UNMARKED:
            return None
        if self.word == SQUARE:
            raise self.error(message("file-square-for-mark"))
        match = self.vocabulary.mark.fullmatch(self.word)
        if match is None:
            raise self.error(message("file-not-a-mark", cell=self.excerpt))
        crossed, total, color = match.groups()
        value = int(total) if total else self.vocabulary.colors[color]
        if value in mark_values(size):
            return Mark(between, value, crossed is not None)
        if total:
            raise self.error(message("file-no-such-sum", size=size, sum=value))
        raise self.error(message("file-no-such-mix", size=size, color=message(f"color-{value}")))


def border_at(row: int, column: int) -> Border:
    """The border at a position of the layout, in which squares have two even coordinates."""
    return (row // 2, column // 2), ((row + 1) // 2, (column + 1) // 2)
