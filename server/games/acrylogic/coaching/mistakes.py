"""Wrong strokes: what on the grid showed each to be wrong, and how long it stood."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from server.games.acrylogic.canvas import Canvas, SquareContents, is_wrong
from server.games.acrylogic.coaching.notes import Brushstroke, Work
from server.games.acrylogic.grid import Mark, Square
from server.games.acrylogic.magazine import Puzzle
from server.games.acrylogic.paints import Paint, palette
from server.games.acrylogic.solving.techniques.deduction import Technique
from server.games.kit.timing import Ms

LONGEST_SLIP: Ms = 4000
"""A stroke that is taken back within this long was a slip of the finger, and not of the mind."""

Sign = Literal["mark-alone", "mark-and-neighbor", "pair-used", "mark-later", "none"]
"""What showed a stroke to be wrong, plainest first.

The first two break a mark there and then. With `mark-later` nothing clashed yet, but a mark rules
the stroke out once the square across it is right.
"""

_SKILLS: Mapping[Sign, Technique] = {
    "mark-alone": "lone mark",
    "mark-and-neighbor": "known neighbor",
    "pair-used": "used pairs",
    "mark-later": "narrowing",
    "none": "last place",
}


class Clue(NamedTuple):
    sign: Sign
    mark: Mark | None = None
    other: Square | None = None
    """The square across the mark, or the one that held the same pair."""


@dataclass(frozen=True, slots=True)
class Mistake:
    square: Square
    canvas: Canvas
    """Just after the stroke."""
    clue: Clue
    stood_for: Ms | None
    """None if the square was never mended."""

    @property
    def is_slip(self) -> bool:
        return _is_slip(self.stood_for)

    @property
    def skill(self) -> Technique:
        return _SKILLS[self.clue.sign]


class Mistakes(NamedTuple):
    slip: Mistake | None
    """The first wrong stroke, if it was a slip."""
    error: Mistake | None
    """The first that was not."""


def first_mistakes(work: Work) -> Mistakes:
    slip = None
    for stroke, stood_for in _wrong_strokes(work):
        if not _is_slip(stood_for):
            return Mistakes(slip, _mistake(work.round.puzzle, stroke, stood_for))
        slip = slip or _mistake(work.round.puzzle, stroke, stood_for)
    return Mistakes(slip, None)


def _is_slip(stood_for: Ms | None) -> bool:
    return stood_for is not None and stood_for <= LONGEST_SLIP


def _wrong_strokes(work: Work) -> list[tuple[Brushstroke, Ms | None]]:
    """Each stroke that made a square wrong, in order, with how long the square stayed so."""
    spoiled_by: dict[Square, int] = {}
    stood_for: dict[int, Ms | None] = {}
    for index, stroke in enumerate(work.strokes):
        row, column = stroke.square
        if is_wrong(
            stroke.after[row][column], work.round.puzzle.solution[row][column], so_far=True
        ):
            stood_for[spoiled_by.setdefault(stroke.square, index)] = None
        elif (first := spoiled_by.pop(stroke.square, None)) is not None:
            stood_for[first] = stroke.at - work.strokes[first].at
    return [(work.strokes[index], time) for index, time in stood_for.items()]


def _mistake(puzzle: Puzzle, stroke: Brushstroke, stood_for: Ms | None) -> Mistake:
    clue = next(_clues(puzzle, stroke.square, stroke.after), Clue("none"))
    return Mistake(stroke.square, stroke.after, clue, stood_for)


def _clues(puzzle: Puzzle, square: Square, canvas: Canvas) -> Iterator[Clue]:
    """Plainest first."""
    size, (row, column) = puzzle.grid.size, square
    painted, answer = canvas[row][column], puzzle.solution[row][column]
    # Only the wrong part is put to the marks, or a neighbor's error could be laid at this door.
    suspect = Paint(
        answer.number if painted.number is None else painted.number, painted.color or answer.color
    )
    around = [
        (mark, other)
        for mark in puzzle.grid.marks
        if square in mark.between and _read_by(mark, suspect) != _read_by(mark, answer)
        for other in mark.between
        if other != square
    ]
    for mark, _ in around:
        if not any(mark.allows(suspect, paint) for paint in palette(size)):
            yield Clue("mark-alone", mark)
    for mark, other in around:
        held = _read_by(mark, canvas[other[0]][other[1]])
        alike = [paint for paint in palette(size) if _read_by(mark, paint) == held]
        if alike and not mark.allows(suspect, alike[0]):
            yield Clue("mark-and-neighbor", mark, other)
    for other in (divmod(index, size) for index in range(size**2)):
        if other != square and painted[:2] == suspect == canvas[other[0]][other[1]][:2]:
            yield Clue("pair-used", other=other)
    for mark, other in around:
        if not mark.allows(suspect, puzzle.solution[other[0]][other[1]]):
            yield Clue("mark-later", mark, other)


def _read_by(mark: Mark, contents: Paint | SquareContents) -> int | str | None:
    """A sum reads a square's number, and a mix its color."""
    return contents.number if isinstance(mark.value, int) else contents.color
