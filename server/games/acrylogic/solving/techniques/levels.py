"""The techniques from easiest to hardest. A grid's level is the highest rung that it needs."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from server.games.acrylogic.grid import Grid
from server.games.acrylogic.magazine import LEVELS, Level
from server.games.acrylogic.solving.budget import Budget
from server.games.acrylogic.solving.candidates import Sheet
from server.games.acrylogic.solving.techniques import marks, pairs
from server.games.acrylogic.solving.techniques.deduction import Deduction, Technique
from server.games.acrylogic.solving.techniques.what_if import what_if

LEVEL_OF: Mapping[Technique, Level] = {
    "known neighbor": "beginner",
    "used pairs": "beginner",
    "lone mark": "beginner",
    "narrowing": "easy",
    "last place": "medium",
    "counting": "medium",
    "shared pairs": "hard",
    "shared places": "hard",
    "what-if": "expert",
}

_Finder = Callable[[Sheet], Iterator[Deduction]]

_BASICS: tuple[_Finder, ...] = (marks.known_neighbor, pairs.used_pairs, marks.lone_mark)
_RUNGS: tuple[tuple[Level, _Finder], ...] = (
    ("easy", marks.narrowing),
    ("medium", pairs.last_place),
    ("medium", pairs.counting),
    ("hard", pairs.shared_pairs),
    ("hard", pairs.shared_places),
)


def grade(grid: Grid, budget: Budget | None = None) -> Level | None:
    """The level of a grid, or None if the ladder does not lead to one solution.

    Raises TooHardError if the budget runs out first.
    """
    sheet = Sheet.blank(grid)
    level = hardest(deduce(sheet, budget or Budget()))
    return level if sheet.is_solved() and _is_consistent(sheet) else None


def hardest(deductions: Iterable[Deduction]) -> Level:
    levels = {LEVEL_OF[deduction.technique] for deduction in deductions}
    return max(levels, key=LEVELS.index, default="beginner")


def deduce(sheet: Sheet, budget: Budget, up_to: Level = "expert") -> Iterator[Deduction]:
    """Narrow the sheet until it is solved or stuck, yielding each deduction once it is applied.

    A technique is used only when every easier one has nothing left to say.
    """
    rungs = [find for level, find in _RUNGS if LEVELS.index(level) <= LEVELS.index(up_to)]
    while True:
        yield from _exhaust_basics(sheet, budget)
        if sheet.is_solved() or not _is_consistent(sheet):
            return
        deduction = next((found for find in rungs for found in find(sheet)), None)
        if deduction is None and up_to == "expert":
            deduction = what_if(sheet, budget)
        if deduction is None:
            return
        deduction.apply(sheet)
        yield deduction


def _exhaust_basics(sheet: Sheet, budget: Budget) -> Iterator[Deduction]:
    before = None
    while sheet.candidates != before:
        budget.spend(3 * len(sheet.candidates))
        before = sheet.candidates.copy()
        for find in _BASICS:
            for deduction in find(sheet):
                deduction.apply(sheet)
                yield deduction


def _is_consistent(sheet: Sheet) -> bool:
    return all(sheet.candidates) and not sheet.with_no_place()
