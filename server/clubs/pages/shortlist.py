"""The part of a long list that a club's page shows."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Shortlist(NamedTuple, Generic[T]):
    leaders: Sequence[T]
    own: Sequence[T]
    """The viewer's row, if some that come before it are left out."""
    total: int

    @property
    def rows(self) -> list[T]:
        return [*self.leaders, *self.own]

    @property
    def is_cut(self) -> bool:
        return len(self.rows) < self.total


def shortlist(
    rows: Sequence[T], size: int, is_own: Callable[[T], bool] = lambda _: False
) -> Shortlist[T]:
    """One row too many is shown, since a link to the rest would take as much room."""
    if len(rows) <= size + 1:
        return whole(rows)
    if is_own(rows[size]):
        return Shortlist(rows[: size + 1], [], len(rows))
    return Shortlist(rows[:size], [row for row in rows[size:] if is_own(row)][:1], len(rows))


def whole(rows: Sequence[T]) -> Shortlist[T]:
    return Shortlist(rows, [], len(rows))
