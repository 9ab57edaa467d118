"""More time for everyone, which a host can give while a game's clock is running."""

from dataclasses import dataclass
from typing import Literal

from server.games.kit.timing import Ms

MOST_EXTENSIONS = 5
"""Of any one clock, so that no game waits without limit."""


@dataclass(frozen=True, slots=True)
class TimeAdded:
    added_ms: Ms
    type: Literal["time-added"] = "time-added"


def extension(step: Ms, added_so_far: Ms) -> TimeAdded | None:
    return TimeAdded(step) if added_so_far < MOST_EXTENSIONS * step else None
