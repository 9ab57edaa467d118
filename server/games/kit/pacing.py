"""The paces that a host picks from in place of single settings, and how long a game will take.

A pace is nothing but a few settings. Nothing stores its name: a room is at a pace for as long as
its settings agree with it. Whether it is rated is left to the rules, as for any other settings.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import ceil, floor
from typing import Generic, Literal, NamedTuple

from server.games.kit.contract import Json, SettingsT, Strength

Pace = Literal["relaxed", "standard", "quick"]
Paces = Mapping[Pace, Json]

FOR_NEWCOMERS: Pace = "relaxed"
"""In every game this one is short and easy, with clocks that a first-timer can keep."""

_LUCK = 0.1
"""How far a single game commonly is from the mean of many."""
_EXACT_MINUTES = 20
_ROUGH_STEP_MINUTES = 5


class Duration(NamedTuple):
    """In seconds, for a room of practiced players and for one of slow ones."""

    least: float
    most: float

    @property
    def minutes(self) -> tuple[int, int]:
        """Rounded outwards, and coarsely when long, so that it claims no more than is known."""
        least, most = self.least / 60, self.most / 60
        step = _ROUGH_STEP_MINUTES if least > _EXACT_MINUTES else 1
        return max(step * floor(least / step), 1), step * ceil(most / step)


def total(durations: Iterable[Duration | None]) -> Duration | None:
    """None if any is unknown, since the sum of the rest would promise too little."""
    least = most = 0.0
    for one in durations:
        if one is None:
            return None
        least, most = least + one.least, most + one.most
    return Duration(least, most)


@dataclass(frozen=True, kw_only=True)
class Pacing(Generic[SettingsT]):
    """What a game declares about its paces. The defaults suit one that has none."""

    paces: Callable[[SettingsT], Paces] = lambda _: {}
    """Those of the variation in these settings. Each sets the same few settings."""
    seconds: Callable[[SettingsT, int, Strength], float | None] = lambda *_: None
    """The mean time that so many players take, who are as quick as that bot. None if unknown."""
    length: Callable[[SettingsT, int], float] = lambda *_: 1
    """The `Result.length` that so many players get by playing it out, before it is cut to 1."""

    def pace_of(self, settings: SettingsT) -> Pace | None:
        chosen = settings.model_dump().items()
        paces = self.paces(settings).items()
        return next((pace for pace, wanted in paces if wanted.items() <= chosen), None)

    def at(self, pace: Pace, settings: SettingsT) -> SettingsT:
        """They stay as they are if their variation has no such pace."""
        return settings.model_copy(update=self.paces(settings).get(pace))

    def duration(self, settings: SettingsT, players: int) -> Duration | None:
        least = self.seconds(settings, players, "medium")
        most = self.seconds(settings, players, "easy")
        if least is None or most is None:
            return None
        return Duration(least * (1 - _LUCK), most * (1 + _LUCK))
