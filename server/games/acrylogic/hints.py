"""The ladder's reasoning as steps for a person: a hint during play, or a whole walk-through."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from server.games.acrylogic.budget import Budget, TooHardError
from server.games.acrylogic.candidates import Paints, Sheet, aspects, listed, paints_where
from server.games.acrylogic.grid import Border, Grid, Solution, Square
from server.games.acrylogic.paints import Color
from server.games.acrylogic.solver import solutions
from server.games.acrylogic.techniques.deduction import Deduction, Fact, Technique, trace
from server.games.acrylogic.techniques.ladder import climb
from server.games.acrylogic.techniques.what_if import SHORT_CHAIN, what_if
from server.games.acrylogic.wording.sentences import mistake_sentence, sentence

Painted = Sequence[Sequence[tuple[int | None, Color | None]]]
"""Rows of squares as a player has painted them so far."""


class Settled(NamedTuple):
    """What can now be painted in a square. A part that this step does not settle is None."""

    square: Square
    number: int | None
    color: Color | None


@dataclass(frozen=True, slots=True)
class Step:
    technique: Technique | Literal["mistake"]
    squares: tuple[Square, ...]
    """The squares that the step learns something about."""
    because: tuple[Square, ...]
    """The other squares that its reason rests on."""
    borders: tuple[Border, ...]
    """The marks that it reads."""
    sentence: str
    settles: tuple[Settled, ...]
    """Empty when the step only rules something out for a later one."""


def explain(grid: Grid) -> list[Step]:
    """The way from a blank grid to its solution, or no steps unless it has exactly one."""
    found = solutions(grid)
    if len(found) != 1:
        return []
    start, answers = Sheet.blank(grid), _facts(grid.size, found[0])
    log = list(trace(start, list(_reason(start.copy(), answers)), answers).values())
    return _steps(start, _merge_used_pairs(_just_in_time(start, log)))


def hint(grid: Grid, solution: Solution, squares: Painted) -> list[Step]:
    """The first wrong square, or else the steps that lead to something new to paint.

    Only the last step settles anything. There are no steps when the grid is finished.
    """
    start, answers = Sheet.blank(grid), _facts(grid.size, solution)
    for (square, painted), (_, answer) in zip(_facts(grid.size, squares), answers, strict=True):
        if not painted & answer:
            return [_mistake(start.place(square), solution, squares)]
        start.candidates[square] = painted

    sheet, log = start.copy(), []
    for deduction in _reason(start.copy(), answers):
        log.append(deduction)
        if goals := _advance(sheet, deduction):
            return _steps(start, list(trace(start, log, goals).values()))
    return []


def _facts(size: int, squares: Painted) -> list[Fact]:
    def matching(number: int | None, color: Color | None) -> Paints:
        return paints_where(
            size, lambda paint: number in (None, paint.number) and color in (None, paint.color)
        )

    parts = (part for row in squares for part in row)
    return [Fact(square, matching(*part)) for square, part in enumerate(parts)]


def _mistake(square: Square, solution: Solution, squares: Painted) -> Step:
    row, column = square
    text = mistake_sentence(square, squares[row][column], solution[row][column])
    return Step("mistake", (square,), (), (), text, ())


def _reason(sheet: Sheet, answers: Sequence[Fact]) -> Iterator[Deduction]:
    """Climb the ladder to the end. Past its top, try a longer what-if, then give a square away."""
    budget = Budget()
    while not sheet.is_solved():
        try:
            yield from climb(sheet, budget)
            deduction = what_if(sheet, budget, longest=2 * SHORT_CHAIN)
        except TooHardError:
            yield from climb(sheet, Budget(), up_to="hard")
            deduction = None
        undecided = [fact for fact in answers if sheet.candidates[fact.square] != fact.paints]
        if undecided:
            closest = min(undecided, key=lambda fact: sheet.candidates[fact.square].bit_count())
            deduction = deduction or Deduction("trial and error", (), (closest,))
            deduction.apply(sheet)
            yield deduction


def _advance(sheet: Sheet, deduction: Deduction) -> list[Fact]:
    """Apply a deduction, and return each number and color that it settles."""
    before = sheet.candidates.copy()
    deduction.apply(sheet)
    return [
        Fact(square, aspect.widen(sheet.candidates[square]))
        for square, _ in deduction.conclusions
        for aspect in aspects(sheet.size)
        if aspect.is_known(sheet.candidates[square]) and not aspect.is_known(before[square])
    ]


def _just_in_time(start: Sheet, log: list[Deduction]) -> list[Deduction]:
    """Move each deduction that only rules things out to just before the one that first uses it."""
    sheet, order = start.copy(), dict[int, Deduction]()
    for deduction in log:
        if goals := _advance(sheet, deduction):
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


def _steps(start: Sheet, log: Sequence[Deduction]) -> list[Step]:
    sheet, steps = start.copy(), []
    for deduction in log:
        before = sheet.copy()
        settled = _advance(sheet, deduction)
        changed = tuple(
            fact for fact in deduction.conclusions if before.candidates[fact.square] & ~fact.paints
        )
        if changed:
            steps.append(_step(before, deduction._replace(conclusions=changed), settled))
    return steps


def _step(before: Sheet, deduction: Deduction, settled: Sequence[Fact]) -> Step:
    chain = deduction.refutation.chain if deduction.refutation else ()
    squares = [fact.square for fact in deduction.conclusions]
    others = {square for part in (deduction, *chain) for square in _looked_at(part)}
    return Step(
        deduction.technique,
        squares=tuple(map(before.place, squares)),
        because=tuple(map(before.place, sorted(others.difference(squares)))),
        borders=tuple(
            sorted({part.link.mark.between for part in (deduction, *chain) if part.link})
        ),
        sentence=sentence(before, deduction),
        settles=tuple(_settled(before, settled)),
    )


def _looked_at(deduction: Deduction) -> Sequence[int]:
    if deduction.refutation:
        return ()  # its chain says where to look
    if deduction.group:
        return deduction.group
    return [fact.square for fact in (*deduction.premises, *deduction.conclusions)]


def _settled(sheet: Sheet, facts: Sequence[Fact]) -> Iterator[Settled]:
    numbers, _ = aspects(sheet.size)
    for square in dict.fromkeys(fact.square for fact in facts):
        number, color = None, None
        for family in (fact.paints for fact in facts if fact.square == square):
            member = listed(sheet.size, family)[0]
            if family in numbers.families:
                number = member.number
            else:
                color = member.color
        yield Settled(sheet.place(square), number, color)
