"""Techniques that follow from each pair of number and color appearing exactly once."""

from collections.abc import Iterator, Mapping

from server.games.acrylogic.solving.candidates import (
    Paints,
    Sheet,
    aspects,
    each,
    every_paint,
    is_single,
)
from server.games.acrylogic.solving.techniques.deduction import Deduction, Fact, Technique

LARGEST_GROUP = 4


def used_pairs(sheet: Sheet) -> Iterator[Deduction]:
    """A square cannot hold what a finished square holds.

    Nobody crosses a used pair off in every other square, so this speaks up only where that rules
    out a whole number or color.
    """
    number, color = aspects(sheet.size)
    finished = _finished(sheet)
    used = sum(finished)
    for square, paints in enumerate(sheet.candidates):
        if paints & used and not is_single(paints):
            left = paints & ~used
            if paints & ~(number.widen(left) & color.widen(left)):
                premises = tuple(finished[paint] for paint in each(paints & used))
                yield Deduction("used pairs", premises, (Fact(square, ~(paints & used)),))


def last_place(sheet: Sheet) -> Iterator[Deduction]:
    """A pair that fits only one square goes there."""
    for paint in each(sheet.with_one_place() & ~sum(_finished(sheet))):
        yield from _fill(sheet, "last place", _places(sheet, paint), paint)


def counting(sheet: Sheet) -> Iterator[Deduction]:
    """A 4×4 has four reds. If four squares are red, no other is; if only four can be, all are."""
    for aspect in aspects(sheet.size):
        for family in aspect.families:
            places = _places(sheet, family)
            certain = tuple(at for at in places if not sheet.candidates[at] & ~family)
            if len(certain) == sheet.size:
                premises = tuple(Fact(square, family) for square in certain)
                yield from _reserve(sheet, "counting", certain, family, premises)
            elif len(places) == sheet.size:
                yield from _fill(sheet, "counting", places, family)


def shared_pairs(sheet: Sheet) -> Iterator[Deduction]:
    """Two squares with the same two pairs left use up both; likewise for larger groups."""
    finished = _finished(sheet)
    used = sum(finished)
    unused = {at: paints & ~used for at, paints in enumerate(sheet.candidates) if paints & ~used}
    for group, shared in _tight_groups(unused):
        premises = [Fact(square, sheet.candidates[square]) for square in group]
        for square in group:
            premises += [finished[paint] for paint in each(sheet.candidates[square] & used)]
        yield from _reserve(sheet, "shared pairs", group, shared, tuple(premises))


def shared_places(sheet: Sheet) -> Iterator[Deduction]:
    """Two pairs that fit only the same two squares fill both; likewise for larger groups."""
    unused = every_paint(sheet.size) & ~sum(_finished(sheet))
    places = {paint: sum(1 << at for at in _places(sheet, paint)) for paint in each(unused)}
    for group, _ in _tight_groups(places):
        yield from _fill(sheet, "shared places", _places(sheet, sum(group)), sum(group))


def _finished(sheet: Sheet) -> dict[Paints, Fact]:
    return {
        paints: Fact(square, paints)
        for square, paints in enumerate(sheet.candidates)
        if is_single(paints)
    }


def _places(sheet: Sheet, paints: Paints) -> tuple[int, ...]:
    return tuple(square for square, held in enumerate(sheet.candidates) if held & paints)


def _reserve(
    sheet: Sheet,
    technique: Technique,
    group: tuple[int, ...],
    paints: Paints,
    premises: tuple[Fact, ...],
) -> Iterator[Deduction]:
    """The group uses up these paints, so no other square has one."""
    others = tuple(Fact(at, ~paints) for at in _places(sheet, paints) if at not in group)
    if others:
        yield Deduction(technique, premises, others, group=group, subject=paints)


def _fill(
    sheet: Sheet, technique: Technique, group: tuple[int, ...], paints: Paints
) -> Iterator[Deduction]:
    """These paints fit nowhere else, so the group has room for nothing more."""
    crowded = tuple(Fact(at, paints) for at in group if sheet.candidates[at] & ~paints)
    if crowded:
        elsewhere = (at for at in range(len(sheet.candidates)) if at not in group)
        premises = tuple(Fact(square, ~paints) for square in elsewhere)
        yield Deduction(technique, premises, crowded, group=group, subject=paints)


def _tight_groups(options: Mapping[int, int]) -> Iterator[tuple[tuple[int, ...], int]]:
    """Groups of keys with only as many options as members, and those options. Smallest first."""
    groups: list[tuple[tuple[int, ...], int]] = [((), 0)]
    few = {key: own for key, own in options.items() if own.bit_count() <= LARGEST_GROUP}
    for count in range(1, LARGEST_GROUP + 1):
        groups = [
            ((*group, key), shared | own)
            for group, shared in groups
            for key, own in few.items()
            if (not group or key > group[-1]) and (shared | own).bit_count() <= LARGEST_GROUP
        ]
        yield from ((group, shared) for group, shared in groups if shared.bit_count() == count > 1)
