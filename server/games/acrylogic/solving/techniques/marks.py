"""Techniques that read one mark. They differ in how much must be known of the other square."""

from collections.abc import Iterator

from server.games.acrylogic.solving.candidates import Sheet, every_paint
from server.games.acrylogic.solving.techniques.deduction import Deduction, Fact, Technique


def lone_mark(sheet: Sheet) -> Iterator[Deduction]:
    """Some marks speak for themselves: green takes a yellow and a blue, whichever way around."""
    anything, candidates = every_paint(sheet.size), sheet.candidates
    for links in sheet.links:
        for link in links:
            square, neighbor, allowed = link.square, link.neighbor, link.partners[anything]
            if square < neighbor and (candidates[square] | candidates[neighbor]) & ~allowed:
                conclusions = (Fact(square, allowed), Fact(neighbor, allowed))
                yield Deduction("lone mark", (), conclusions, link)


def known_neighbor(sheet: Sheet) -> Iterator[Deduction]:
    """Across a 5 from a 2 lies a 3."""
    return _across_marks(sheet, "known neighbor", from_known=True)


def narrowing(sheet: Sheet) -> Iterator[Deduction]:
    """Across a 5 from a square that is 1 or 2 lies a 3 or a 4."""
    return _across_marks(sheet, "narrowing", from_known=False)


def _across_marks(sheet: Sheet, technique: Technique, from_known: bool) -> Iterator[Deduction]:
    candidates = sheet.candidates
    for links in sheet.links:
        for link in links:
            square, neighbor, aspect, partners, _ = link
            held = aspect.widen(candidates[square])
            allowed = partners[held]
            if candidates[neighbor] & ~allowed and (held in aspect.families) == from_known:
                yield Deduction(technique, (Fact(square, held),), (Fact(neighbor, allowed),), link)
