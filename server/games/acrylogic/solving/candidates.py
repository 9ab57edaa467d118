"""What each square could still hold: a solver's pencil marks.

A set of paints is an int whose bit i stands for `palette(size)[i]`, and a square is its index in
reading order. Candidates only ever shrink.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple, Self

from server.games.acrylogic.grid import Grid, Mark, Solution, Square
from server.games.acrylogic.paints import Mix, Paint, colors, numbers, palette

Paints = int


def is_single(paints: Paints) -> bool:
    return paints.bit_count() == 1


def each(paints: Paints) -> Iterator[Paints]:
    """The members of a set, each as a set of one."""
    while paints:
        lowest = paints & -paints
        yield lowest
        paints ^= lowest


def every_paint(size: int) -> Paints:
    return (1 << size * size) - 1


def paints_where(size: int, wanted: Callable[[Paint], bool]) -> Paints:
    return sum(1 << bit for bit, paint in enumerate(palette(size)) if wanted(paint))


def listed(size: int, paints: Paints) -> list[Paint]:
    return [palette(size)[paint.bit_length() - 1] for paint in each(paints)]


class Aspect:
    """The numbers or the colors. A mark speaks of one aspect and says nothing of the other."""

    def __init__(self, families: tuple[Paints, ...]) -> None:
        self.families = families
        """All the 1s, all the 2s and so on; or all the yellows, all the blues and so on."""
        self.widen = lru_cache(maxsize=1 << 14)(self._widen)

    def _widen(self, paints: Paints) -> Paints:
        """The whole of each family that has a member in `paints`."""
        return sum(family for family in self.families if family & paints)

    def is_known(self, paints: Paints) -> bool:
        return self.widen(paints) in self.families


class Aspects(NamedTuple):
    number: Aspect
    color: Aspect


@cache
def aspects(size: int) -> Aspects:
    by_number = dict.fromkeys(numbers(size), 0)
    by_color = dict.fromkeys(colors(size), 0)
    for bit, (number, color) in enumerate(palette(size)):
        by_number[number] |= 1 << bit
        by_color[color] |= 1 << bit
    return Aspects(Aspect(tuple(by_number.values())), Aspect(tuple(by_color.values())))


class Link(NamedTuple):
    """A mark as seen from one of its two squares."""

    square: int
    neighbor: int
    aspect: Aspect
    partners: Mapping[Paints, Paints]
    """From the widened candidates of one square to what the mark lets the other hold."""
    mark: Mark


@lru_cache(maxsize=4096)
def _links(size: int, mark: Mark) -> tuple[Link, Link]:
    first, second = (row * size + column for row, column in mark.between)
    rule = _rule(size, mark.value, mark.crossed)
    return Link(first, second, *rule, mark), Link(second, first, *rule, mark)


@lru_cache(maxsize=256)
def _rule(size: int, value: int | Mix, crossed: bool) -> tuple[Aspect, Mapping[Paints, Paints]]:
    aspect = aspects(size).number if isinstance(value, int) else aspects(size).color
    mark = Mark(((0, 0), (0, 1)), value, crossed)
    sample = {family: listed(size, family)[0] for family in aspect.families}
    partners = {
        sum(held): sum(
            other
            for other in aspect.families
            if any(mark.allows(sample[family], sample[other]) for family in held)
        )
        for count in range(size + 1)
        for held in combinations(aspect.families, count)
    }
    return aspect, partners


@dataclass(slots=True)
class Sheet:
    """A grid being worked on."""

    size: int
    links: list[list[Link]]
    """For each square, the marks around it."""
    candidates: list[Paints]

    @classmethod
    def blank(cls, grid: Grid) -> Self:
        links: list[list[Link]] = [[] for _ in range(grid.size**2)]
        for mark in grid.marks:
            for link in _links(grid.size, mark):
                links[link.square].append(link)
        return cls(grid.size, links, [every_paint(grid.size)] * len(links))

    def copy(self) -> Self:
        return replace(self, candidates=self.candidates.copy())

    def is_solved(self) -> bool:
        return all(map(is_single, self.candidates))

    def solution(self) -> Solution:
        paints = [listed(self.size, paints)[0] for paints in self.candidates]
        starts = range(0, len(paints), self.size)
        return tuple(tuple(paints[start : start + self.size]) for start in starts)

    def place(self, square: int) -> Square:
        return divmod(square, self.size)

    def with_one_place(self) -> Paints:
        """The paints that exactly one square could hold."""
        once = twice = 0
        for paints in self.candidates:
            twice |= once & paints
            once |= paints
        return once & ~twice

    def with_no_place(self) -> Paints:
        missing = every_paint(self.size)
        for paints in self.candidates:
            missing &= ~paints
        return missing
