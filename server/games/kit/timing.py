"""Time as the rules see it: whole milliseconds on the room's own clock, which never goes back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

Ms = int

AT_ONCE: Ms = 0
"""The deadline of something that follows from the state alone, such as the end of a round."""

CLOSE_CALL: Ms = 500
"""Whoever loses a race by less than this is told by how much."""

EventT_co = TypeVar("EventT_co", covariant=True)


def ms(seconds: float) -> Ms:
    return round(seconds * 1000)


def margin(gap: Ms) -> str:
    """Such as " by 0.04 s", or nothing when it was not close."""
    return f" by {max(gap, 10) / 1000:.2f} s" if gap < CLOSE_CALL else ""


@dataclass(frozen=True, slots=True)
class Deadline(Generic[EventT_co]):
    """Something that happens by itself. The event is worked out only when its time has come."""

    at: Ms
    event: Callable[[], EventT_co]


def earliest(*deadlines: Deadline[EventT_co] | None) -> Deadline[EventT_co] | None:
    """The first to fall due; of several at the same moment, the first given."""
    return min(filter(None, deadlines), key=lambda deadline: deadline.at, default=None)


@dataclass(frozen=True, slots=True)
class Timer:
    """A deadline in a view. It is sent as the time left, so a running clock is not a change."""

    ends_at: Ms

    def reading(self, now: Ms) -> Ms:
        return max(0, self.ends_at - now)


@dataclass(frozen=True, slots=True)
class Stopwatch:
    """Like a Timer, but sent as the time that has passed."""

    started_at: Ms

    def reading(self, now: Ms) -> Ms:
        return max(0, now - self.started_at)


def timer(ends_at: Ms | None) -> Timer | None:
    return None if ends_at is None else Timer(ends_at)
