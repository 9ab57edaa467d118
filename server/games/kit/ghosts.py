"""How a finished game is raced again, against recordings of its players.

A ghost takes a seat, and its person's moves are part of the new game's deal. Each is a `Step`: an
ordinary event, and how long after the grid or tile was shown it came. The rules' `deadline` plays
the steps, so a race is as pure as any game, and survives a restart and replays in the same way.

A ghost never ends a round and never holds one up. When the people are done, its remaining steps
come at once. Its times are therefore read from its steps, and not from the clock.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeVar

from typing_extensions import TypedDict

from server.games.kit.seats import PlayerId
from server.games.kit.timing import Deadline, Ms

SettingsT = TypeVar("SettingsT")
DealT = TypeVar("DealT")
StateT = TypeVar("StateT")
EventT = TypeVar("EventT")

Cast = Mapping[PlayerId, PlayerId]
"""For each seat that is to be raced, the id of its ghost."""

History = Iterable[tuple[object, Ms]]
"""A finished game's events, each with its moment in the game's time."""


@dataclass(frozen=True, slots=True)
class Step(Generic[EventT]):
    """It is stored by these names."""

    after_ms: Ms
    event: EventT


class Leg(TypedDict):
    """What one player made of one grid or tile."""

    took_ms: Ms | None
    """None if they did not finish it."""
    errors: int
    """The wrong squares of an announced grid, or else the wrong tries."""
    is_right: bool


class Run(TypedDict):
    player: PlayerId
    legs: list[Leg]
    total_ms: Ms | None
    """None if a leg is unfinished, unless the rules count a time for that."""


class Runs(TypedDict):
    leg: Literal["grid", "tile"]
    runs: list[Run]
    """In seat order."""


@dataclass(frozen=True, kw_only=True)
class Ghosts(Generic[SettingsT, DealT, StateT]):
    """What rules declare so that their games can be raced. A race is played by the same rules."""

    settings: Callable[[SettingsT], SettingsT]
    """Those of a race, from those of the game that is raced."""
    deal: Callable[[StateT, History, Cast], DealT]
    """From a game's first state and its events. It has only the grids or tiles that were shown."""
    runs: Callable[[StateT], Runs]
    """Of a finished game, with or without ghosts."""


def recast(steps: Iterable[Step[Any]], cast: Cast) -> tuple[Step[Any], ...]:
    """The cast's steps as its ghosts' own, in order. A tie goes the way that it went before."""
    return tuple(
        Step(step.after_ms, replace(step.event, player=cast[step.event.player]))
        for step in sorted(steps, key=lambda step: step.after_ms)
        if step.event.player in cast
    )


def steps_before(
    ending: Deadline[EventT] | None,
    steps: Sequence[Step[Any]],
    shown_at: Ms,
    next_event: Callable[[], EventT],
) -> Deadline[EventT] | None:
    """The next step, at its own moment or else just before the round's ending."""
    if not steps:
        return ending
    due = shown_at + steps[0].after_ms
    return Deadline(min(due, ending.at) if ending else due, next_event)
