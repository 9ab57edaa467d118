"""Finds the grids on a sheet, wherever they lie.

A grid with one solution has a mark beside every square but at most one, since two squares with none
could swap their paint. Few frames pass that test, so the grids are found by covering the sheet's
marks with such frames. Words that lie outside every frame are titles and notes.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from server.games.acrylogic.grid import Grid
from server.games.acrylogic.solving.budget import Budget, TooHardError
from server.games.acrylogic.solving.solver import solutions
from server.i18n.message import message
from server.magazines.file_format.cells import Cell
from server.magazines.file_format.checking import MAX_GRIDS, ParsedGrid
from server.magazines.file_format.errors import FormatError
from server.magazines.file_format.frames import Frame, Position, frames_around
from server.magazines.file_format.sheet import MOST_CELLS, Sheet

_MOST_TRIES = 3 * MAX_GRIDS
"""This also keeps the search within Python's limit on recursion."""
_SOLVER_STEPS = 300_000


class Placement:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        filled = (
            ((row, cell.column), cell) for row in sheet.used_rows for cell in sheet.filled(row)
        )
        self._cells = dict(islice(filled, MOST_CELLS + 1))
        headings = sheet.possible_headings()
        self._to_cover = [
            at for at, cell in self._cells.items() if at[0] not in headings and cell.is_grid_word()
        ]
        self._needs_cover = frozenset(self._to_cover)
        self._candidates: dict[Position, list[Frame]] = {}
        self._tries = 0
        self._furthest = 0
        self._budget = Budget(_SOLVER_STEPS)
        can_be_covered = self._to_cover and len(self._cells) <= MOST_CELLS
        self.frames = (self._cover([], set(), 0) if can_be_covered else None) or []
        """Empty if the sheet is not made up of complete grids."""

    def grids(self) -> Iterator[ParsedGrid]:
        for frame in _in_reading_order([self._settled(frame) for frame in self.frames]):
            row, cell = self._inside(frame)[0]
            yield ParsedGrid(self._read(frame), cell.line - (row - frame.top))

    def fault(self, from_first_column: FormatError) -> FormatError:
        """Why no grids were found, given what is wrong if they start in the first column."""
        if self.frames or not self._to_cover:
            return from_first_column
        row, _ = stuck_at = self._to_cover[self._furthest]
        stuck = self._cells[stuck_at]
        if frame := max(self._complete_frames(stuck_at), key=self._fit, default=None):
            try:
                self._read(frame)
            except FormatError as error:
                return error
        starts_at_left = any((near, 1) in self._cells for near in range(row - 1, row + 2))
        if starts_at_left and from_first_column.line >= stuck.line:
            return from_first_column
        return stuck.unplaced()

    def _cover(self, placed: list[Frame], taken: set[Position], index: int) -> list[Frame] | None:
        """Adds frames for the cells from `index` on, going back on a choice that leads nowhere."""
        while index < len(self._to_cover) and self._to_cover[index] in taken:
            index += 1
        if index == len(self._to_cover):
            return placed
        self._furthest = max(self._furthest, index)
        for frame in self._candidates_for(self._to_cover[index]):
            if self._tries < _MOST_TRIES and taken.isdisjoint(frame.positions()):
                self._tries += 1
                taken.update(frame.positions())
                if found := self._cover([*placed, frame], taken, index):
                    return found
                taken.difference_update(frame.positions())
        return None

    def _candidates_for(self, at: Position) -> list[Frame]:
        """The likeliest first, which is one whose pattern of marks does not go on outside it."""

        def unlikeliness(frame: Frame) -> tuple[int, ...]:
            beyond = self._needs_cover.intersection(frame.borders_beyond())
            return len(beyond), -len(self._inside(frame)), frame.left

        if at not in self._candidates:
            frames = filter(self._holds_its_cells, self._complete_frames(at))
            self._candidates[at] = sorted(frames, key=unlikeliness)
        return self._candidates[at]

    def _complete_frames(self, at: Position) -> Iterator[Frame]:
        for frame in frames_around(at[0], self._cells[at]):
            bare = (square for square in frame.squares() if self._is_bare(frame, square))
            if len(list(islice(bare, 2))) < 2 and not self._sheet.ends_before(frame.rows):
                yield frame

    def _is_bare(self, frame: Frame, square: Position) -> bool:
        row, column = square
        near = (square, (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
        return not any(at in self._cells and at in frame for at in near)

    def _settled(self, frame: Frame) -> Frame:
        """The right one among the frames that hold the same marks.

        With two adjoining edges bare, marks fit a frame one step along the diagonal just as well.
        The grid that was meant is then the one that can be solved.
        """
        marks = self._needs_cover.intersection(frame.positions())
        rivals = [
            other
            for other in self._candidates_for(min(marks))
            if self._needs_cover.intersection(other.positions()) == marks
        ]
        if len(rivals) > 1:
            rivals = [other for other in rivals if self._may_have_one_solution(other)] or rivals
        fullest = max(len(self._inside(other)) for other in rivals)
        rivals = [other for other in rivals if len(self._inside(other)) == fullest]
        rivals = [other for other in rivals if other.left == 1] or rivals
        if len(rivals) > 1:
            raise self._cells[min(marks)].error(message("file-two-readings"))
        return rivals[0]

    def _may_have_one_solution(self, frame: Frame) -> bool:
        try:
            return len(solutions(self._read(frame), budget=self._budget)) == 1
        except FormatError:
            return False
        except TooHardError:
            return True

    def _inside(self, frame: Frame) -> list[tuple[int, Cell]]:
        return [(at[0], self._cells[at]) for at in frame.positions() if at in self._cells]

    def _holds_its_cells(self, frame: Frame) -> bool:
        return all(frame.holds(row, cell) for row, cell in self._inside(frame))

    def _fit(self, frame: Frame) -> int:
        return sum(1 if frame.holds(row, cell) else -2 for row, cell in self._inside(frame))

    def _read(self, frame: Frame) -> Grid:
        return frame.read(self._inside(frame))


def _in_reading_order(frames: Sequence[Frame]) -> Iterator[Frame]:
    """Grids that stand side by side go from left to right, even if their tops are not level."""
    rest = sorted(frames, key=lambda frame: frame.top)
    while rest:
        beside = [frame for frame in rest if frame.top in rest[0].rows]
        yield from sorted(beside, key=lambda frame: frame.left)
        rest = rest[len(beside) :]
