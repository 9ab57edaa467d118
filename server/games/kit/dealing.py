"""How a game whose deal takes real work is dealt: in parts, each only when it is next.

A game begins as soon as its first part is made. Each later part comes as an event, so the journal
still holds all of the game's randomness. A part is made by trial and error in another process, and
between two attempts other rooms have their turn.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Generic, Protocol, TypeVar

from server.games.kit.timing import Ms

SettingsT = TypeVar("SettingsT")
DealT = TypeVar("DealT")
StateT = TypeVar("StateT")
EventT = TypeVar("EventT")
MadeT_co = TypeVar("MadeT_co", covariant=True)


class Order(Protocol[MadeT_co]):
    """One part to be made. It is picklable, and equal orders ask for the same thing."""

    @property
    def effort(self) -> Ms:
        """Roughly how long an attempt takes. Small orders are served first."""

    def attempt(self, rng: Random) -> MadeT_co | None:
        """Takes a fraction of a second, and gives None if it must be tried again."""


@dataclass(frozen=True, kw_only=True)
class SlowDeal(Generic[SettingsT, DealT, StateT, EventT]):
    first: Callable[[SettingsT], Order[DealT]]
    following: Callable[[StateT], Order[EventT] | None]
    """The part that play will need next, if it is not dealt yet."""
    is_due: Callable[[StateT], bool]
    """Whether play cannot go on without that part."""
    so_far: Callable[[StateT], DealT]


class NotDealtYet(Exception):
    """A command must wait for a part of the deal. The room judges it again when that is made."""


def attempt(order: Order[DealT], rng: Random) -> tuple[DealT | None, Random]:
    """For another process, from which the generator must come back as it was left."""
    return order.attempt(rng), rng
