"""A file that has been read, but whose grids have not been checked."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from server.games.acrylogic.grid import Grid
from server.games.acrylogic.magazine import UNTITLED, Magazine, Puzzle
from server.games.acrylogic.solving.budget import MAGAZINE_STEPS, Budget, TooHardError
from server.games.acrylogic.solving.diagnosis import as_puzzle
from server.games.acrylogic.solving.solver import solutions
from server.i18n.message import Message, message
from server.magazines.file_format.errors import MagazineError

MAX_GRIDS = 200


class ParsedGrid(NamedTuple):
    grid: Grid
    line: int
    """Where it begins in the file, from 1."""


@dataclass(frozen=True, slots=True)
class ParsedMagazine:
    title: str | None
    grids: tuple[ParsedGrid, ...]


class Verdict(NamedTuple):
    name: Message
    """Such as "Grid 2 (line 9)"."""
    solutions: int
    """0, 1, or 2 for several."""
    puzzle: Puzzle | None
    """Present when there is one solution."""

    @property
    def sentence(self) -> Message:
        return message("file-solutions", grid=self.name, count=self.solutions)


def check(parsed: ParsedMagazine, *, with_lines: bool = True) -> Iterator[Verdict]:
    """Solve and grade each grid. Raises MagazineError if one, or all together, take too long."""
    whole = Budget(MAGAZINE_STEPS)
    for number, (grid, line) in enumerate(parsed.grids, start=1):
        name, puzzle = message("file-grid", number=number), None
        if with_lines:
            name = message("file-grid-at-line", number=number, line=line)
        try:
            found = solutions(grid, budget=Budget(within=whole))
        except TooHardError:
            if not whole.is_spent:
                raise MagazineError(message("file-grid-too-hard", grid=name)) from None
        else:
            puzzle = as_puzzle(grid, found[0], whole) if len(found) == 1 else None
        if whole.is_spent:
            raise MagazineError(message("file-out-of-time", grid=name))
        yield Verdict(name, len(found), puzzle)


def to_magazine(
    parsed: ParsedMagazine, untitled: str = UNTITLED, *, with_lines: bool = True
) -> Magazine:
    """Raises MagazineError, naming the grid and its line, unless each has exactly one solution."""
    puzzles = []
    for verdict in check(parsed, with_lines=with_lines):
        if verdict.puzzle is None:
            raise MagazineError(verdict.sentence)
        puzzles.append(verdict.puzzle)
    return Magazine(parsed.title or untitled, tuple(puzzles))
