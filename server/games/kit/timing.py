"""Time as the rules see it: whole milliseconds on the room's own clock, which never goes back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from pydantic import Field, GetCoreSchemaHandler
from typing_extensions import TypeAliasType

Ms = int

AT_ONCE: Ms = 0
"""The deadline of something that follows from the state alone, such as the end of a round."""

CLOSE_CALL: Ms = 500
"""Whoever loses a race by less than this is told by how much."""

EventT_co = TypeVar("EventT_co", covariant=True)


def ms(seconds: float) -> Ms:
    return round(seconds * 1000)


def sooner(first: Ms | None, second: Ms | None) -> Ms | None:
    """The earlier of two moments, of which None is never."""
    return first if second is None or (first is not None and first <= second) else second


def margin(gap: Ms) -> dict[str, bool | float]:
    """The values for a message that may say by how many seconds a race was lost."""
    return {"close": gap < CLOSE_CALL, "gap": round(max(gap, 10) / 1000, 2)}


class Deadline(NamedTuple, Generic[EventT_co]):
    """Something that happens by itself. The event is worked out only when its time has come."""

    at: Ms
    event: Callable[[], EventT_co]


def earliest(*deadlines: Deadline[EventT_co] | None) -> Deadline[EventT_co] | None:
    """The first to fall due; of several at the same moment, the first given."""
    return min(filter(None, deadlines), key=lambda deadline: deadline.at, default=None)


TimeLeft = TypeAliasType(
    "TimeLeft", Annotated[Ms, Field(ge=0, description="Milliseconds left, as of this message.")]
)
TimePassed = TypeAliasType(
    "TimePassed", Annotated[Ms, Field(ge=0, description="Milliseconds passed, as of this message.")]
)


@dataclass(frozen=True, slots=True)
class Timer:
    """A deadline in a view. It is sent as the time left, so a running clock is not a change.

    The name of its field ends in `_in_ms`, by which clients know it.
    """

    ends_at: Ms

    def reading(self, now: Ms) -> Ms:
        return max(0, self.ends_at - now)

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: GetCoreSchemaHandler) -> Any:
        return handler.generate_schema(TimeLeft)


@dataclass(frozen=True, slots=True)
class Stopwatch:
    """Like a Timer, but sent as the time that has passed, in a field called `running_ms`."""

    started_at: Ms

    def reading(self, now: Ms) -> Ms:
        return max(0, now - self.started_at)

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: GetCoreSchemaHandler) -> Any:
        return handler.generate_schema(TimePassed)


def timer(ends_at: Ms | None) -> Timer | None:
    return None if ends_at is None else Timer(ends_at)
