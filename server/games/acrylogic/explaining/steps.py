"""Deductions as steps that a person can follow on the grid, each in one short sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from server.games.acrylogic.explaining.sentences import (
    consequence_sentence,
    dead_end_sentence,
    sentence,
    supposition_sentence,
)
from server.games.acrylogic.grid import Border, Square
from server.games.acrylogic.paints import Color, colors
from server.games.acrylogic.solving.candidates import Sheet, aspects, listed
from server.games.acrylogic.solving.techniques.deduction import (
    Deduction,
    Fact,
    Refutation,
    Technique,
)
from server.i18n.message import Message, Text


class Settled(NamedTuple):
    """What can now be painted in a square. A part that this step does not settle is None."""

    square: Square
    number: int | None
    color: Color | None


class Options(NamedTuple):
    """What a square could still hold, as pencil marks. A part that is wide open has none."""

    square: Square
    numbers: tuple[int, ...]
    colors: tuple[Color, ...]


@dataclass(frozen=True, slots=True)
class Step:
    """Hints are stored with their steps, so these fields are for good."""

    technique: Technique
    squares: tuple[Square, ...]
    """The squares that the step learns something about."""
    because: tuple[Square, ...]
    """The other squares that its reason rests on."""
    borders: tuple[Border, ...]
    """The marks that it reads."""
    sentence: Text
    """Its keys and values are for good too. In older hints it is a string, in English."""
    settles: tuple[Settled, ...] = ()
    """Empty when the step only rules something out for a later one."""
    options: tuple[Options, ...] = ()
    """What is left, after the step, for each square that it points at or rests on."""


def as_steps(start: Sheet, log: Sequence[Deduction]) -> Iterator[Step]:
    sheet = start.copy()
    for logged in log:
        before, settled = sheet.copy(), advance(sheet, logged)
        changed = tuple(
            fact for fact in logged.conclusions if before.candidates[fact.square] & ~fact.paints
        )
        if not changed:
            continue
        deduction = logged._replace(conclusions=changed)
        if refutation := deduction.refutation:
            yield from _supposing(before, refutation)
            yield _step(
                sheet,
                _refuted(deduction, refutation),
                dead_end_sentence(before, refutation),
                settled,
            )
        else:
            yield _step(sheet, deduction, sentence(before, deduction), settled)


def advance(sheet: Sheet, deduction: Deduction) -> list[Fact]:
    """Apply a deduction, and return each number and color that it settles."""
    before = sheet.candidates.copy()
    deduction.apply(sheet)
    return [
        Fact(square, aspect.widen(sheet.candidates[square]))
        for square, _ in deduction.conclusions
        for aspect in aspects(sheet.size)
        if aspect.is_known(sheet.candidates[square]) and not aspect.is_known(before[square])
    ]


def _supposing(before: Sheet, refutation: Refutation) -> Iterator[Step]:
    """A what-if up to its dead end. None of it is true, so it settles nothing."""
    sheet, supposing = before.copy(), Deduction("what-if", (), (refutation.supposition,))
    supposing.apply(sheet)
    yield _step(sheet, supposing, supposition_sentence(sheet, refutation.supposition))
    for link in refutation.chain:
        earlier = sheet.copy()
        link.apply(sheet)
        # A square that is left with nothing is the dead end, which has a step of its own.
        open_ended = tuple(
            fact
            for fact in link.conclusions
            if 0 != sheet.candidates[fact.square] != earlier.candidates[fact.square]
        )
        if open_ended:
            consequence = link._replace(conclusions=open_ended)
            words = consequence_sentence(earlier, consequence)
            yield _step(sheet, consequence._replace(technique="what-if"), words)


def _refuted(what_if: Deduction, refutation: Refutation) -> Deduction:
    """Its last step points at the dead end, and not at all that the chain took for granted."""
    kind, premises, _ = refutation.dead_end
    link = refutation.chain[-1].link if refutation.chain and kind == "nothing fits" else None
    return what_if._replace(premises=() if kind == "no place" else premises, link=link)


def _step(after: Sheet, deduction: Deduction, words: Message, settled: Sequence[Fact] = ()) -> Step:
    squares = [fact.square for fact in deduction.conclusions]
    looked_at = deduction.group or [fact.square for fact in deduction.premises]
    because = sorted(set(looked_at).difference(squares))
    return Step(
        deduction.technique,
        squares=tuple(map(after.place, squares)),
        because=tuple(map(after.place, because)),
        borders=(deduction.link.mark.between,) if deduction.link else (),
        sentence=words,
        settles=tuple(_settled(after, settled)),
        options=tuple(_options(after, square) for square in (*squares, *because)),
    )


def _options(sheet: Sheet, square: int) -> Options:
    paints = listed(sheet.size, sheet.candidates[square])
    numbers = tuple(sorted({paint.number for paint in paints}))
    left = {paint.color for paint in paints}
    in_order = tuple(color for color in colors(sheet.size) if color in left)
    return Options(
        sheet.place(square),
        numbers if len(numbers) < sheet.size else (),
        in_order if len(in_order) < sheet.size else (),
    )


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
