"""Which of the people who have just asked go into which room.

Having someone to play comes before having someone of your own strength. So ratings part people
only when they would not all fit in the rooms that are gathering.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from server.games.kit.seats import PlayerId

FULL = 8
OVERFULL = 12
"""A full room grows to this rather than leave one person with nobody to play."""


class Asker(NamedTuple):
    rating: int
    id: PlayerId


@dataclass
class Group:
    code: str | None
    """None for one that has no room yet."""
    people: list[Asker] = field(default_factory=list)

    def distance(self, asker: Asker) -> float:
        return abs(asker.rating - fmean(one.rating for one in self.people))


def grouped(askers: Iterable[Asker], gathering: Iterable[Group]) -> list[Group]:
    """The groups that are gathering, none of which may be empty, and any new ones."""
    groups, waiting = [Group(one.code, [*one.people]) for one in gathering], sorted(askers)
    for group in groups:
        if waiting and len(group.people) == 1:
            nearest = min(waiting, key=group.distance)
            waiting.remove(nearest)
            group.people.append(nearest)
    size = OVERFULL if len(waiting) == 1 and not _spare_seats(groups, FULL) else FULL
    if len(waiting) > _spare_seats(groups, size):
        return groups + [Group(None, [*part]) for part in _split(waiting)]
    for asker in waiting:
        with_space = (group for group in groups if len(group.people) < size)
        min(with_space, key=lambda group: group.distance(asker)).people.append(asker)
    return groups


def _spare_seats(groups: Iterable[Group], size: int) -> int:
    return sum(max(0, size - len(group.people)) for group in groups)


def _split(by_rating: Sequence[Asker]) -> list[Sequence[Asker]]:
    """At the widest gaps between ratings, or else evenly, and never so that one is left alone."""
    count = len(by_rating)
    if count <= FULL:
        return [by_rating]

    def merit(cut: int) -> tuple[int, int]:
        return by_rating[cut].rating - by_rating[cut - 1].rating, -abs(count - 2 * cut)

    # Neither part of a crowd is tiny, which also keeps the recursion shallow.
    least = max(2, count // 4)
    cut = max(range(least, count - least + 1), key=merit)
    return _split(by_rating[:cut]) + _split(by_rating[cut:])
