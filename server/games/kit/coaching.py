"""What a game provides so that a player can be told, afterwards, how to play it better."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms

StateT = TypeVar("StateT")
NotesT = TypeVar("NotesT")


class Moment(NamedTuple, Generic[StateT]):
    """One event of a finished game, with the states on either side of it."""

    at: Ms
    """In the game's time, which stands still during a pause."""
    event: object
    before: StateT
    after: StateT


@dataclass(frozen=True, kw_only=True)
class Coach(Generic[StateT, NotesT]):
    observe: Callable[[Iterable[Moment[StateT]], PlayerId], NotesT]
    """What there is to note of one player's game. It costs about as much as the fold."""
    advise: Callable[[NotesT, Sequence[NotesT], int], object]
    """From the notes of a game and of earlier ones, and the number of the part that was asked for.

    With 0, or a number that the game lacks, the coach chooses. Its cost has a bound.
    """
    template: str
    """It extends coach/page.html, and is given the `advice`."""
    earlier_games: int = 0
    """How many of the player's earlier games with this same coach it can use."""


AnyCoach = Coach[Any, Any]
