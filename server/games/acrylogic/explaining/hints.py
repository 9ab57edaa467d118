"""The ladder's reasoning as steps for a person: a hint during play, or a whole walk-through."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from server.games.acrylogic.explaining.sentences import conclusion_sentence, mistake_sentence
from server.games.acrylogic.explaining.steps import Step, advance, as_steps
from server.games.acrylogic.grid import Grid, Solution, Square
from server.games.acrylogic.paints import Color
from server.games.acrylogic.solving.budget import Budget, TooHardError
from server.games.acrylogic.solving.candidates import Paints, Sheet, paints_where
from server.games.acrylogic.solving.solver import solutions
from server.games.acrylogic.solving.techniques.deduction import Deduction, Fact, trace
from server.games.acrylogic.solving.techniques.levels import deduce
from server.games.acrylogic.solving.techniques.what_if import SHORT_CHAIN, what_if
from server.i18n.message import Message

Painted = Sequence[Sequence[tuple[int | None, Color | None]]]
"""Rows of squares as a player has painted them so far."""


class Hint(NamedTuple):
    where: tuple[Square, ...]
    conclusion: Message
    steps: tuple[Step, ...] = ()
    """The way to the conclusion. Only the last step settles anything, and a mistake needs none."""


def explain(grid: Grid) -> list[Step]:
    """The way from a blank grid to its solution, or no steps unless it has exactly one."""
    found = solutions(grid)
    if len(found) != 1:
        return []
    start, answers = Sheet.blank(grid), _facts(grid.size, found[0])
    log = list(trace(start, list(_reason(start.copy(), answers, Budget())), answers).values())
    return list(as_steps(start, _merge_used_pairs(_just_in_time(start, log))))


def hint(
    grid: Grid, solution: Solution, squares: Painted, budget: Budget | None = None
) -> Hint | None:
    """The first wrong square, or else something new to paint. A finished grid has neither."""
    start, answers = Sheet.blank(grid), _facts(grid.size, solution)
    for (square, painted), (_, answer) in zip(_facts(grid.size, squares), answers, strict=True):
        if not painted & answer:
            return _mistake(start.place(square), solution, squares)
        start.candidates[square] = painted

    way, goals = next_to_paint(start, _reason(start.copy(), answers, budget or Budget()))
    if not goals:
        return None
    steps = tuple(as_steps(start, way))
    where = tuple(settled.square for settled in steps[-1].settles)
    return Hint(where, conclusion_sentence(grid.size, goals), steps)


def next_to_paint(
    start: Sheet, deductions: Iterable[Deduction]
) -> tuple[list[Deduction], list[Fact]]:
    """The way to the first numbers or colors that the deductions settle, and those, if any."""
    sheet, log = start.copy(), []
    for deduction in deductions:
        log.append(deduction)
        if goals := advance(sheet, deduction):
            return list(trace(start, log, goals).values()), goals
    return [], []


def _facts(size: int, squares: Painted) -> list[Fact]:
    def matching(number: int | None, color: Color | None) -> Paints:
        return paints_where(
            size, lambda paint: number in (None, paint.number) and color in (None, paint.color)
        )

    parts = (part for row in squares for part in row)
    return [Fact(square, matching(*part)) for square, part in enumerate(parts)]


def _mistake(square: Square, solution: Solution, squares: Painted) -> Hint:
    row, column = square
    text = mistake_sentence(square, squares[row][column], solution[row][column])
    return Hint((square,), text)


def _reason(sheet: Sheet, answers: Sequence[Fact], budget: Budget) -> Iterator[Deduction]:
    """Climb the ladder to the end. Past its top, try a longer what-if, then give a square away."""
    while not sheet.is_solved():
        try:
            yield from deduce(sheet, budget)
            deduction = what_if(sheet, budget, longest=2 * SHORT_CHAIN)
        except TooHardError:
            yield from deduce(sheet, Budget(), up_to="hard")
            deduction = None
        undecided = [fact for fact in answers if sheet.candidates[fact.square] != fact.paints]
        if undecided:
            closest = min(undecided, key=lambda fact: sheet.candidates[fact.square].bit_count())
            deduction = deduction or Deduction("trial and error", (), (closest,))
            deduction.apply(sheet)
            yield deduction


def _just_in_time(start: Sheet, log: list[Deduction]) -> list[Deduction]:
    """Move each deduction that only rules things out to just before the one that first uses it."""
    sheet, order = start.copy(), dict[int, Deduction]()
    for deduction in log:
        if goals := advance(sheet, deduction):
            order |= {index: log[index] for index in trace(start, log, goals)}
    return list(order.values())


def _merge_used_pairs(log: Sequence[Deduction]) -> list[Deduction]:
    """Check a square against the used pairs in one go, unless a step in between needs it."""
    merged: list[Deduction] = []
    unread: dict[int, Deduction] = {}
    for deduction in log:
        if deduction.technique == "used pairs":
            [(square, allowed)] = deduction.conclusions
            if earlier := unread.pop(square, None):
                merged.remove(earlier)
                both = Fact(square, allowed & earlier.conclusions[0].paints)
                deduction = Deduction("used pairs", earlier.premises + deduction.premises, (both,))
        for square, _ in (*deduction.premises, *deduction.conclusions):
            unread.pop(square, None)
        if deduction.technique == "used pairs":
            unread[deduction.conclusions[0].square] = deduction
        merged.append(deduction)
    return merged
