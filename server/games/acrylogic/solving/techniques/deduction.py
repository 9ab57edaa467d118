"""One inference, with what it rests on, so that an argument can be cut down to what it needs."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from server.games.acrylogic.solving.candidates import Link, Paints, Sheet

Technique = Literal[
    "known neighbor",
    "used pairs",
    "lone mark",
    "narrowing",
    "last place",
    "counting",
    "shared pairs",
    "shared places",
    "what-if",
    "trial and error",
]


class Fact(NamedTuple):
    """This square holds one of these paints."""

    square: int
    paints: Paints


class Deduction(NamedTuple):
    technique: Technique
    premises: tuple[Fact, ...]
    conclusions: tuple[Fact, ...]
    link: Link | None = None
    """The mark that it reads."""
    group: tuple[int, ...] = ()
    """The squares that between them must hold the paints of `subject`."""
    subject: Paints = 0
    refutation: "Refutation | None" = None

    def apply(self, sheet: Sheet) -> None:
        for square, paints in self.conclusions:
            sheet.candidates[square] &= paints


class DeadEnd(NamedTuple):
    kind: Literal["nothing fits", "used twice", "no place", "too many"]
    premises: tuple[Fact, ...]
    subject: Paints = 0


class Refutation(NamedTuple):
    """A supposition, what would follow from it, and why that cannot be."""

    supposition: Fact
    chain: tuple[Deduction, ...]
    dead_end: DeadEnd


def trace(start: Sheet, log: Sequence[Deduction], goals: Iterable[Fact]) -> dict[int, Deduction]:
    """The part of `log` that leads from `start` to `goals`, in order and keyed by place in `log`.

    Each deduction keeps only the conclusions that are used.
    """
    sheet = start.copy()
    before = []
    for deduction in log:
        before.append(sheet.candidates.copy())
        deduction.apply(sheet)

    owed = [0] * len(start.candidates)  # the paints that an earlier deduction has to rule out

    def require(facts: Iterable[Fact]) -> None:
        for square, paints in facts:
            owed[square] |= start.candidates[square] & ~paints

    require(goals)
    needed = {}
    for index, deduction in reversed(list(enumerate(log))):
        used = tuple(
            fact
            for fact in deduction.conclusions
            if owed[fact.square] & before[index][fact.square] & ~fact.paints
        )
        if used:
            needed[index] = deduction._replace(conclusions=used)
            for square, paints in used:
                owed[square] &= paints
            require(deduction.premises)
    return dict(reversed(needed.items()))
