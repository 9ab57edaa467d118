"""Whether there is enough paint to go around.

Six green marks that share no square need six yellows, and a 5×5 has five. Plain search learns
that only by trying every arrangement of the yellows. These checks count instead. They never
reject a sheet that has a solution, but may pass one that has none.
"""

from functools import cache

from server.games.acrylogic.solving.budget import Budget
from server.games.acrylogic.solving.candidates import Aspect, Paints, Sheet, aspects, each


def has_enough_paint(sheet: Sheet, budget: Budget) -> bool:
    return _each_square_can_have_its_own(sheet) and all(
        _families_suffice(sheet, aspect, budget) for aspect in aspects(sheet.size)
    )


def _each_square_can_have_its_own(sheet: Sheet) -> bool:
    """Ignoring the marks: a perfect matching of squares and paints, by augmenting paths."""
    holders: dict[Paints, int] = {}
    taken = asked = 0

    def serve(square: int) -> bool:
        nonlocal taken, asked
        if free := sheet.candidates[square] & ~taken:
            paint = next(each(free))
            taken |= paint
            holders[paint] = square
            return True
        wanted = sheet.candidates[square] & ~asked
        asked |= wanted
        for paint in each(wanted):
            if serve(holders[paint]):
                holders[paint] = square
                return True
        return False

    for square in range(len(sheet.candidates)):
        asked = 0
        if not serve(square):
            return False
    return True


def _families_suffice(sheet: Sheet, aspect: Aspect, budget: Budget) -> bool:
    """Ignoring the other aspect: can the marks be met with only `size` of each number or color?"""
    links = [[link for link in around if link.aspect is aspect] for around in sheet.links]
    options = [aspect.widen(paints) for paints in sheet.candidates]
    stock = tuple(sheet.size - options.count(family) for family in aspect.families)
    order = _walk(sheet, aspect)
    position = {square: index for index, square in enumerate(order)}

    # Only how many of each family are left matters, not who took them, so the cache folds
    # countless arrangements into one.
    @cache
    def can_finish(rest: tuple[Paints, ...], stock: tuple[int, ...]) -> bool:
        if not rest:
            return True
        budget.spend(5)
        here = len(order) - len(rest)
        for index, family in enumerate(aspect.families):
            if family & rest[0] and stock[index]:
                later = list(rest[1:])
                for link in links[order[here]]:
                    if (ahead := position.get(link.neighbor, here) - here) > 0:
                        later[ahead - 1] &= link.partners[family]
                left = (*stock[:index], stock[index] - 1, *stock[index + 1 :])
                if all(later) and can_finish(tuple(later), left):
                    return True
        return False

    return can_finish(tuple(options[square] for square in order), stock)


def _walk(sheet: Sheet, aspect: Aspect) -> list[int]:
    """The undecided squares that this aspect's marks touch, with linked ones kept together."""
    order: list[int] = []

    def visit(square: int) -> None:
        links = [link for link in sheet.links[square] if link.aspect is aspect]
        if links and square not in order and not aspect.is_known(sheet.candidates[square]):
            order.append(square)
            for link in links:
                if not link.mark.crossed:  # a crossed mark ties its squares only loosely
                    visit(link.neighbor)

    # The squares with the least choice come first, since they fail soonest.
    squares = range(len(sheet.candidates))
    for square in sorted(squares, key=lambda at: aspect.widen(sheet.candidates[at]).bit_count()):
        visit(square)
    return order
