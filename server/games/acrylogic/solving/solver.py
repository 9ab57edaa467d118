"""Finds a grid's solutions by search, as fast as it can and without giving reasons."""

from collections.abc import Iterable, Iterator
from itertools import islice

from server.games.acrylogic.grid import Grid, Solution
from server.games.acrylogic.solving.budget import Budget
from server.games.acrylogic.solving.candidates import Aspect, Sheet, aspects, each, is_single
from server.games.acrylogic.solving.supply import has_enough_paint

_DEAD_ENDS_BEFORE_COUNTING = 20
"""Checking the supply of paint costs more than it saves on all but awkward grids."""


def solutions(grid: Grid, limit: int = 2, budget: Budget | None = None) -> list[Solution]:
    """Up to `limit` solutions. Raises TooHardError if the budget runs out first."""
    sheet = Sheet.blank(grid)
    return list(islice(_Search(sheet, budget or Budget()).solve(sheet), limit))


def propagate(sheet: Sheet, changed: Iterable[int]) -> bool:
    """Narrow the sheet by all that plainly follows from `changed` squares. False at a dead end."""
    candidates, waiting = sheet.candidates, set(changed)
    while waiting:
        square = waiting.pop()
        paints = candidates[square]
        if not paints:
            return False
        for _, neighbor, aspect, partners, _ in sheet.links[square]:
            allowed = partners[aspect.widen(paints)]
            if candidates[neighbor] & ~allowed:
                candidates[neighbor] &= allowed
                waiting.add(neighbor)
        if is_single(paints):
            for other, theirs in enumerate(candidates):
                if theirs & paints and other != square:
                    candidates[other] ^= paints
                    waiting.add(other)
        if not waiting:
            cornered = sheet.with_one_place()
            for other, theirs in enumerate(candidates):
                if theirs & cornered and not is_single(theirs):
                    candidates[other] = next(each(theirs & cornered))
                    waiting.add(other)
    return not sheet.with_no_place()


class _Search:
    """Depth-first search that guesses one number or one color at a time.

    It settles first what the marks speak of. After that only the pairing is left, in which
    `has_enough_paint` misses no dead end.
    """

    def __init__(self, sheet: Sheet, budget: Budget) -> None:
        self._budget = budget
        self._dead_ends = 0
        # A guess is the more urgent the more marks and dead ends it has met. Otherwise a
        # contradiction in one corner is found again for every way of painting the rest.
        self._urgency = {
            (square, aspect): sum(link.aspect is aspect for link in links)
            for square, links in enumerate(sheet.links)
            for aspect in aspects(sheet.size)
        }

    def solve(self, sheet: Sheet) -> Iterator[Solution]:
        if self._is_alive(sheet, range(len(sheet.candidates))):
            yield from self._complete(sheet)

    def _is_alive(self, sheet: Sheet, changed: Iterable[int]) -> bool:
        self._budget.spend(6 * len(sheet.candidates))
        is_alive = propagate(sheet, changed) and (
            self._dead_ends < _DEAD_ENDS_BEFORE_COUNTING or has_enough_paint(sheet, self._budget)
        )
        self._dead_ends += not is_alive
        return is_alive

    def _complete(self, sheet: Sheet) -> Iterator[Solution]:
        if sheet.is_solved():
            yield sheet.solution()
            return
        square, aspect = self._next_guess(sheet)
        for family in aspect.families:
            if family & sheet.candidates[square]:
                guess = sheet.copy()
                guess.candidates[square] &= family
                if self._is_alive(guess, [square]):
                    yield from self._complete(guess)
                elif self._urgency[square, aspect]:
                    self._urgency[square, aspect] += 1

    def _next_guess(self, sheet: Sheet) -> tuple[int, Aspect]:
        """The most urgent for the number of its options."""
        scores = {
            (square, aspect): urgency / options.bit_count()
            for (square, aspect), urgency in self._urgency.items()
            if (options := aspect.widen(sheet.candidates[square])) not in aspect.families
        }
        return max(scores, key=scores.__getitem__)
