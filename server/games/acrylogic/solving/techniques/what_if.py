"""Suppose something of one square, follow it a short way, and run into a dead end."""

from collections.abc import Iterator

from server.games.acrylogic.solving.budget import Budget
from server.games.acrylogic.solving.candidates import Paints, Sheet, aspects, each, is_single
from server.games.acrylogic.solving.techniques.deduction import (
    DeadEnd,
    Deduction,
    Fact,
    Refutation,
    trace,
)
from server.games.acrylogic.solving.techniques.marks import known_neighbor, narrowing
from server.games.acrylogic.solving.techniques.pairs import counting, last_place, used_pairs

SHORT_CHAIN = 4
"""How many deductions a person can be asked to follow without painting them."""

_FOLLOWING = (known_neighbor, narrowing, used_pairs, last_place, counting)


def what_if(sheet: Sheet, budget: Budget, longest: int = SHORT_CHAIN) -> Deduction | None:
    """Rule out a supposition that fails soonest, by a chain of at most `longest` deductions."""
    trials = [_Trial(sheet, fact) for fact in _suppositions(sheet)]
    for waves in range(1, longest + 1):
        refutations = []
        for trial in trials:
            budget.spend(6 * len(sheet.candidates))
            found = trial.advance()
            if found and len(found.chain) <= waves:  # one deduction a wave cannot be bettered
                return _conclude(found)
            if found and len(found.chain) <= longest:
                refutations.append(found)
        if refutations:
            return _conclude(min(refutations, key=lambda found: len(found.chain)))
        trials = [trial for trial in trials if not trial.is_over]
    return None


def _suppositions(sheet: Sheet) -> Iterator[Fact]:
    """Each number and each color that a square could have, and each pair where few are left."""
    used = sum(set(filter(is_single, sheet.candidates)))
    for square, paints in enumerate(sheet.candidates):
        options = [family for aspect in aspects(sheet.size) for family in aspect.families]
        if (paints & ~used).bit_count() <= sheet.size:
            options += each(paints & ~used)
        seen = {0, paints}
        for option in options:
            if paints & option not in seen:
                seen.add(paints & option)
                yield Fact(square, option)


class _Trial:
    """One supposition, followed a wave of deductions at a time so that short chains come first."""

    def __init__(self, sheet: Sheet, supposition: Fact) -> None:
        self._supposition = supposition
        self._start = sheet.copy()
        self._start.candidates[supposition.square] &= supposition.paints
        self._sheet = self._start.copy()
        self._log: list[Deduction] = []
        self.is_over = False

    def advance(self) -> Refutation | None:
        wave = [deduction for technique in _FOLLOWING for deduction in technique(self._sheet)]
        for deduction in wave:
            deduction.apply(self._sheet)
        self._log += wave
        refutations = [
            Refutation(
                self._supposition,
                tuple(trace(self._start, self._log, dead_end.premises).values()),
                dead_end,
            )
            for dead_end in _dead_ends(self._sheet)
        ]
        self.is_over = bool(refutations) or not wave
        return min(refutations, key=lambda found: len(found.chain), default=None)


def _dead_ends(sheet: Sheet) -> Iterator[DeadEnd]:
    holders: dict[Paints, int] = {}
    for square, paints in enumerate(sheet.candidates):
        if not paints:
            yield DeadEnd("nothing fits", (Fact(square, 0),))
        elif is_single(paints) and holders.setdefault(paints, square) != square:
            yield DeadEnd(
                "used twice", (Fact(holders[paints], paints), Fact(square, paints)), paints
            )
    for paint in each(sheet.with_no_place()):
        nowhere = tuple(Fact(square, ~paint) for square in range(len(sheet.candidates)))
        yield DeadEnd("no place", nowhere, paint)
    for aspect in aspects(sheet.size):
        widened = [aspect.widen(paints) for paints in sheet.candidates]
        for family in aspect.families:
            if widened.count(family) > sheet.size:
                members = [Fact(at, family) for at, held in enumerate(widened) if held == family]
                yield DeadEnd("too many", tuple(members[: sheet.size + 1]), family)


def _conclude(refutation: Refutation) -> Deduction:
    """The premises are whatever the chain takes for granted and does not itself establish."""
    square, supposed = refutation.supposition
    established = {square: supposed}
    premises: list[Fact] = []

    def take_for_granted(facts: tuple[Fact, ...]) -> None:
        premises.extend(Fact(at, paints | ~established.get(at, -1)) for at, paints in facts)

    for deduction in refutation.chain:
        take_for_granted(deduction.premises)
        for at, paints in deduction.conclusions:
            established[at] = established.get(at, -1) & paints
    take_for_granted(refutation.dead_end.premises)
    return Deduction("what-if", tuple(premises), (Fact(square, ~supposed),), refutation=refutation)
